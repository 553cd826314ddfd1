"""A reader's version, written from the lessons and the stub alone.

It builds the prompt from the newest exchange backwards, and finds parents by their path.
"""

import copy
from collections.abc import Collection, Sequence
from typing import Any

import torch
from torch import Tensor, nn

IGNORE = -100

Message = dict[str, str]
Example = tuple[list[int], list[int]]


def encode_message(tokenizer: Any, message: Message) -> list[int]:
    role = message["role"]
    if role != "user" and role != "assistant":
        raise ValueError(f"unknown role: {role}")
    ids = [tokenizer.special_ids[f"<|{role}|>"]]
    ids.extend(tokenizer.encode(message["content"]))
    ids.append(tokenizer.special_ids["<|end|>"])
    return ids


def make_prompt(tokenizer: Any, messages: Sequence[Message], limit: int) -> list[int]:
    turns = [encode_message(tokenizer, m) for m in messages]
    prompt = [*turns.pop(), tokenizer.special_ids["<|assistant|>"]]
    if len(prompt) > limit:
        raise ValueError("the question is too long")
    while turns:
        answer = turns.pop()
        question = turns.pop()
        if len(question) + len(answer) + len(prompt) > limit:
            break
        prompt = question + answer + prompt
    return prompt


def make_example(tokenizer: Any, messages: Sequence[Message]) -> Example:
    ids: list[int] = []
    taught: list[bool] = []
    for message in messages:
        turn = encode_message(tokenizer, message)
        ids += turn
        taught += [False] + [message["role"] == "assistant"] * (len(turn) - 1)
    labels = [i if keep else IGNORE for i, keep in zip(ids, taught, strict=True)]
    return ids[:-1], labels[1:]


def pad_batch(examples: Sequence[Example], pad_id: int) -> tuple[Tensor, Tensor]:
    width = max(len(x) for x, _ in examples)
    inputs = torch.full((len(examples), width), pad_id)
    targets = torch.full((len(examples), width), IGNORE)
    for row, (x, y) in enumerate(examples):
        inputs[row, : len(x)] = torch.tensor(x)
        targets[row, : len(y)] = torch.tensor(y)
    return inputs, targets


class LoRALinear(nn.Module):
    def __init__(self, base: nn.Linear, rank: int, alpha: float) -> None:
        super().__init__()
        self.base = base
        for p in base.parameters():
            p.requires_grad = False
        self.A = nn.Parameter(torch.empty(rank, base.in_features))
        nn.init.normal_(self.A, std=base.in_features**-0.5)
        self.B = nn.Parameter(torch.zeros(base.out_features, rank))
        self.scale = alpha / rank

    def forward(self, x: Tensor) -> Tensor:
        low = torch.einsum("...i,ri->...r", x, self.A)
        return self.base(x) + self.scale * nn.functional.linear(low, self.B)

    def merged(self) -> nn.Linear:
        layer = copy.deepcopy(self.base)
        layer.weight = nn.Parameter((self.base.weight + self.scale * self.B @ self.A).detach())
        return layer


def add_lora(model: nn.Module, names: Collection[str], rank: int, alpha: float) -> None:
    model.requires_grad_(False)
    for path, layer in list(model.named_modules()):
        parent, _, name = path.rpartition(".")
        if name in names and isinstance(layer, nn.Linear):
            setattr(model.get_submodule(parent), name, LoRALinear(layer, rank, alpha))


def merge_lora(model: nn.Module) -> None:
    for name, child in model.named_children():
        if isinstance(child, LoRALinear):
            setattr(model, name, child.merged())
        else:
            merge_lora(child)
    model.requires_grad_(True)
