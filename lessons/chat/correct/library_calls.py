"""pad_sequence, F.linear on the whole corrected weight, and layers replaced by dotted paths."""

from itertools import chain

import torch
import torch.nn.functional as F
from torch import nn
from torch.nn.utils.rnn import pad_sequence

IGNORE = -100
OPENINGS = {"user": "<|user|>", "assistant": "<|assistant|>"}


def encode_message(tokenizer, message):
    try:
        opening = OPENINGS[message["role"]]
    except KeyError as error:
        raise ValueError(message["role"]) from error
    special = tokenizer.special_ids
    return [special[opening], *tokenizer.encode(text=message["content"]), special["<|end|>"]]


def make_prompt(tokenizer, messages, limit):
    turns = [encode_message(tokenizer, m) for m in messages]
    while turns and sum(map(len, turns)) + 1 > limit:
        del turns[:2]
    if not turns:
        raise ValueError("no room")
    return list(chain(*turns, [tokenizer.special_ids["<|assistant|>"]]))


def make_example(tokenizer, messages):
    turns = [encode_message(tokenizer, m) for m in messages]
    ids = torch.tensor(list(chain(*turns)))
    taught = torch.tensor(
        [n % 2 == 1 and i > 0 for n, t in enumerate(turns) for i in range(len(t))]
    )
    return ids[:-1].tolist(), ids.masked_fill(~taught, IGNORE)[1:].tolist()


def pad_batch(examples, pad_id):
    columns = zip(zip(*examples, strict=True), (pad_id, IGNORE), strict=True)
    return tuple(
        pad_sequence([torch.tensor(r) for r in rows], True, fill) for rows, fill in columns
    )


class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        rows, columns = base.weight.shape
        self.B = nn.Parameter(base.weight.new_zeros(rows, rank))
        self.A = nn.Parameter(torch.normal(0, columns**-0.5, (rank, columns)))
        self.register_buffer("scaling", torch.tensor(alpha / rank))
        self.base = base
        self.base.requires_grad_(False)

    @property
    def weight(self):
        return self.base.weight + self.scaling * torch.mm(self.B, self.A)

    def forward(self, x):
        return F.linear(x, self.weight, self.base.bias)

    def merged(self):
        layer = nn.Linear(self.A.size(1), self.B.size(0), bias=self.base.bias is not None)
        layer.load_state_dict(self.base.state_dict() | {"weight": self.weight.detach()})
        return layer


def add_lora(model, names, rank, alpha):
    model.requires_grad_(False)
    for path, module in dict(model.named_modules()).items():
        if type(module) is nn.Linear and path.split(".")[-1] in names:
            model.set_submodule(path, LoRALinear(module, rank, alpha))


def merge_lora(model):
    for path, module in dict(model.named_modules()).items():
        if isinstance(module, LoRALinear):
            model.set_submodule(path, module.merged())
    model.requires_grad_()
