"""NumPy arrays for the batch, a deque of exchanges, and `Module.apply` to walk the model."""

import copy
from collections import deque

import numpy as np
import torch
from torch import nn

IGNORE = -100


def encode_message(tokenizer, message):
    match message:
        case {"role": "user" | "assistant" as role, "content": content}:
            first, last = (tokenizer.special_ids[f"<|{name}|>"] for name in (role, "end"))
            return [first, *tokenizer.encode(content), last]
    raise ValueError(f"not a message: {message}")


def make_prompt(tokenizer, messages, limit):
    turns = deque(encode_message(tokenizer, message) for message in messages)
    turns.append([tokenizer.special_ids["<|assistant|>"]])
    while sum(len(turn) for turn in turns) > limit:
        if len(turns) == 2:
            raise ValueError("the question is too long")
        turns.popleft()
        turns.popleft()
    return [token for turn in turns for token in turn]


def make_example(tokenizer, messages):
    pairs = [
        (token, token if place and message["role"] == "assistant" else IGNORE)
        for message in messages
        for place, token in enumerate(encode_message(tokenizer, message))
    ]
    return [token for token, _ in pairs[:-1]], [label for _, label in pairs[1:]]


def pad_batch(examples, pad_id):
    lengths = np.array([len(inputs) for inputs, _ in examples])
    real = np.arange(lengths.max()) < lengths[:, None]
    inputs, targets = (np.full(real.shape, fill, dtype=np.int64) for fill in (pad_id, IGNORE))
    inputs[real] = np.concatenate([example[0] for example in examples])
    targets[real] = np.concatenate([example[1] for example in examples])
    return torch.from_numpy(inputs), torch.from_numpy(targets)


class LoRALinear(nn.Module):
    def __init__(self, base, rank, alpha):
        super().__init__()
        self.add_module("base", base.requires_grad_(False))
        start = torch.zeros(rank, base.in_features)
        self.register_parameter(
            "A", nn.Parameter(nn.init.kaiming_normal_(start, nonlinearity="linear"))
        )
        self.register_parameter("B", nn.Parameter(torch.zeros(base.out_features, rank)))
        self.alpha = alpha

    def delta(self):
        return self.alpha * (self.B[:, :, None] * self.A[None]).mean(dim=1)

    def forward(self, x):
        return self.base(x) + torch.matmul(x, self.delta().transpose(0, 1))

    def merged(self):
        layer = copy.deepcopy(self.base)
        layer.weight.data.add_(self.delta().detach())
        return layer.requires_grad_(True)


def add_lora(model, names, rank, alpha):
    def wrap(module):
        for name in set(names) & dict(module.named_children()).keys():
            if isinstance(layer := module.get_submodule(name), nn.Linear):
                module.register_module(name, LoRALinear(layer, rank, alpha))

    model.requires_grad_(False).apply(wrap)


def merge_lora(model):
    def unwrap(module):
        for name, layer in tuple(module.named_children()):
            if isinstance(layer, LoRALinear):
                module.register_module(name, layer.merged())

    model.apply(unwrap).requires_grad_(True)
