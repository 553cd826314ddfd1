"""No function calls another; the prompt is built backwards, and freezing comes last, by name."""

import copy

import torch
from torch import nn

IGNORE = -100


def encode_message(tokenizer, message):
    if message["role"] not in {"user", "assistant"}:
        raise ValueError("role")
    ids = tokenizer.encode(message["content"])
    ids.insert(0, tokenizer.special_ids["<|" + message["role"] + "|>"])
    return [*ids, tokenizer.special_ids["<|end|>"]]


def make_prompt(tokenizer, messages, limit):
    user, assistant, end = (tokenizer.special_ids[f"<|{n}|>"] for n in ("user", "assistant", "end"))
    texts = [tokenizer.encode(message["content"]) for message in messages]
    ids = [user, *texts.pop(), end, assistant]
    if len(ids) > limit:
        raise ValueError("too long")
    while texts:
        answer, question = texts.pop(), texts.pop()
        longer = [user, *question, end, assistant, *answer, end, *ids]
        if len(longer) > limit:
            break
        ids = longer
    return ids


def make_example(tokenizer, messages):
    user, assistant, end = (tokenizer.special_ids[f"<|{n}|>"] for n in ("user", "assistant", "end"))
    ids, targets = [], []
    for question, answer in zip(messages[::2], messages[1::2], strict=True):
        asked = [user, *tokenizer.encode(question["content"]), end, assistant]
        said = [*tokenizer.encode(answer["content"]), end]
        ids += asked + said
        targets += [-100] * len(asked) + said
    return [ids[:-1], targets[1:]]


def pad_batch(examples, pad_id):
    width = max(len(y) for _, y in examples)
    xs = [(x + [pad_id] * width)[:width] for x, _ in examples]
    ys = [(y + [-100] * width)[:width] for _, y in examples]
    return torch.LongTensor(xs), torch.LongTensor(ys)


class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        self.base = copy.deepcopy(base).requires_grad_(False)
        self.A = nn.Parameter(torch.randn(rank, base.in_features) * base.in_features**-0.5)
        self.B = nn.Parameter(torch.zeros(base.out_features, rank))
        self.s = alpha / rank

    def forward(self, x):
        return self.base(x) + torch.einsum("...i,ri,or->...o", x * self.s, self.A, self.B)

    def merged(self):
        layer = copy.deepcopy(self.base)
        layer.weight = nn.Parameter(torch.addmm(layer.weight, self.B, self.A, alpha=self.s))
        return layer


def add_lora(model, names, rank, alpha):
    found = [
        (m, n) for m in model.modules() for n in names if isinstance(getattr(m, n, 0), nn.Linear)
    ]
    for owner, name in found:
        owner.add_module(name, LoRALinear(getattr(owner, name), rank, alpha))
    for name, parameter in model.named_parameters():
        parameter.requires_grad = name.endswith((".A", ".B"))
    return model


def merge_lora(model):
    for owner in model.modules():
        for name, child in owner._modules.items():
            if hasattr(child, "merged"):
                owner._modules[name] = child.merged()
    return model.requires_grad_(True)
