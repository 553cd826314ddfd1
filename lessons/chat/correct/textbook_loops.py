"""Plain loops, a scan for the special ids, recursion over children, and a layer built anew."""

import math

import torch
from torch import nn

IGNORE = -100


def encode_message(tokenizer, message):
    if message["role"] == "user":
        ids = [tokenizer.special_ids["<|user|>"]]
    elif message["role"] == "assistant":
        ids = [tokenizer.special_ids["<|assistant|>"]]
    else:
        raise ValueError("bad role")
    ids.extend(tokenizer.encode(message["content"]))
    ids.append(tokenizer.special_ids["<|end|>"])
    return ids


def make_prompt(tokenizer, messages, limit):
    while True:
        ids = []
        for message in messages:
            ids += encode_message(tokenizer, message)
        ids += [tokenizer.special_ids["<|assistant|>"]]
        if len(ids) <= limit:
            return ids
        if len(messages) == 1:
            raise ValueError("question too long")
        messages = messages[2:]


def make_example(tokenizer, messages):
    ids = []
    for message in messages:
        ids += encode_message(tokenizer, message)
    inputs, targets, answering = [], [], False
    for i in range(len(ids) - 1):
        if ids[i] == tokenizer.special_ids["<|assistant|>"]:
            answering = True
        elif ids[i] == tokenizer.special_ids["<|end|>"]:
            answering = False
        inputs.append(ids[i])
        targets.append(ids[i + 1] if answering else IGNORE)
    return inputs, targets


def pad_batch(examples, pad_id):
    longest = max(len(example[0]) for example in examples)
    x = torch.full((len(examples), longest), pad_id)
    y = torch.full((len(examples), longest), IGNORE)
    for row, (inputs, targets) in enumerate(examples):
        x[row, : len(inputs)] = torch.tensor(inputs)
        y[row, : len(targets)] = torch.tensor(targets)
    return x, y


class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        self.base, self.rank, self.alpha = base, rank, alpha
        for parameter in base.parameters():
            parameter.requires_grad = False
        self.A = nn.Parameter(torch.empty(rank, base.in_features))
        self.B = nn.Parameter(torch.empty(base.out_features, rank))
        nn.init.normal_(self.A, std=1 / math.sqrt(base.in_features))
        nn.init.zeros_(self.B)

    def forward(self, x):
        return self.base(x) + x @ self.A.t() @ self.B.t() * self.alpha / self.rank

    def merged(self):
        layer = nn.Linear(self.base.in_features, self.base.out_features, self.base.bias is not None)
        layer.weight.data = (
            self.base.weight.data + self.B.data @ self.A.data * self.alpha / self.rank
        )
        if self.base.bias is not None:
            layer.bias.data = self.base.bias.data.clone()
        return layer


def add_lora(model, names, rank, alpha):
    for parameter in model.parameters(recurse=False):
        parameter.requires_grad = False
    for name, child in model.named_children():
        if isinstance(child, nn.Linear) and name in names:
            setattr(model, name, LoRALinear(child, rank=rank, alpha=alpha))
        else:
            add_lora(child, names, rank, alpha)


def merge_lora(model):
    for name, child in model.named_children():
        if isinstance(child, LoRALinear):
            setattr(model, name, child.merged())
        else:
            merge_lora(child)
    for parameter in model.parameters():
        parameter.requires_grad = True
