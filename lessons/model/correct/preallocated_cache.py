"""The cache owns growing buffers, and shows views of them; the file is NumPy's."""

import json
import math
from dataclasses import asdict, dataclass

import numpy as np
import torch
import torch.nn as nn
import torch.nn.functional as F


@dataclass(frozen=True)
class Config:
    vocab_size: int = 1024
    context_length: int = 128
    d_model: int = 128
    n_head: int = 4
    n_layer: int = 4
    dropout: float = 0.0

    @property
    def d_k(self):
        return self.d_model // self.n_head

    @property
    def d_ff(self):
        return self.d_model * 4


class KVCache:
    def __init__(self, n_layer):
        self.keys, self.values = [None] * n_layer, [None] * n_layer
        self.projected = 0
        self._buffers = [None] * n_layer
        self._used = [0] * n_layer

    @property
    def length(self):
        return self._used[0]

    def append(self, layer, k, v):
        start, end = self._used[layer], self._used[layer] + k.size(2)
        old = self._buffers[layer]
        if old is None or end > old.size(3):
            self._buffers[layer] = k.new_zeros(2, k.size(0), k.size(1), 2 * end, k.size(3))
            if old is not None:
                self._buffers[layer][:, :, :, :start] = old[:, :, :, :start]
        buffer = self._buffers[layer]
        buffer[0, :, :, start:end], buffer[1, :, :, start:end] = k, v
        self._used[layer] = end
        self.projected += k.size(2)
        self.keys[layer], self.values[layer] = buffer[:, :, :, :end]
        return self.keys[layer], self.values[layer]


class CausalSelfAttention(nn.Module):
    def __init__(self, config):
        super().__init__()
        if config.d_model % config.n_head:
            raise ValueError("d_model must be a multiple of n_head")
        self.n_head, self.d_k = config.n_head, config.d_k
        d = config.d_model
        self.W_Q = nn.Linear(d, d, bias=False)
        self.W_K = nn.Linear(d, d, bias=False)
        self.W_V = nn.Linear(d, d, bias=False)
        self.W_O = nn.Linear(d, d, bias=False)
        self.drop = nn.Dropout(config.dropout)

    def split_heads(self, x):
        B, T, C = x.size()
        return x.view(B, T, self.n_head, C // self.n_head).transpose(1, 2)

    def forward(self, x, cache=None, layer=0):
        B, T, C = x.shape
        q, k, v = (self.split_heads(W(x)) for W in (self.W_Q, self.W_K, self.W_V))
        if cache is not None:
            k, v = cache.append(layer, k, v)
        S = k.size(2)
        att = (q @ k.transpose(-1, -2)) * (1.0 / math.sqrt(self.d_k))
        allowed = torch.tril(torch.ones(T, S, device=x.device), diagonal=S - T)
        att = F.softmax(att.masked_fill(allowed == 0, float("-inf")), dim=-1)

        y = (self.drop(att) @ v).transpose(1, 2).contiguous().view(B, T, C)
        return self.drop(self.W_O(y))


class FeedForward(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.W_1 = nn.Linear(config.d_model, config.d_ff)
        self.W_2 = nn.Linear(config.d_ff, config.d_model)
        self.drop = nn.Dropout(config.dropout)

    def forward(self, x):
        return self.drop(self.W_2(F.gelu(self.W_1(x))))


class Block(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.ln_1 = nn.LayerNorm(config.d_model)
        self.ln_2 = nn.LayerNorm(config.d_model)
        self.attention = CausalSelfAttention(config)
        self.feed_forward = FeedForward(config)

    def forward(self, x, cache=None, layer=0):
        x = x + self.attention(self.ln_1(x), cache=cache, layer=layer)
        x = x + self.feed_forward(self.ln_2(x))
        return x


class MiniLabModel(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.config = config
        self.token_embedding = nn.Embedding(config.vocab_size, config.d_model)
        self.position_embedding = nn.Embedding(config.context_length, config.d_model)
        self.drop = nn.Dropout(config.dropout)
        self.blocks = nn.ModuleList([Block(config) for _ in range(config.n_layer)])
        self.ln_f = nn.LayerNorm(config.d_model)
        self.apply(self._init_weights)

    def _init_weights(self, m):
        if isinstance(m, (nn.Linear, nn.Embedding)):
            nn.init.normal_(m.weight, mean=0.0, std=0.02)
        if isinstance(m, nn.Linear) and m.bias is not None:
            nn.init.zeros_(m.bias)

    def forward(self, ids, targets=None, cache=None):
        T = ids.shape[1]
        past = cache.length if cache is not None else 0
        if past + T > self.config.context_length:
            raise ValueError("sequence longer than the context window")
        pos = torch.arange(past, past + T, device=ids.device)
        x = self.drop(self.token_embedding(ids) + self.position_embedding(pos))

        for i, block in enumerate(self.blocks):
            x = block(x, cache=cache, layer=i)

        logits = F.linear(self.ln_f(x), self.token_embedding.weight)

        loss = None
        if targets is not None:
            loss = F.cross_entropy(logits.view(-1, logits.size(-1)), targets.reshape(-1))
        return logits, loss


def count_parameters(module):
    return sum(p.numel() for p in module.parameters())


def save(model, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    arrays = {name: x.numpy() for name, x in model.state_dict().items()}
    with path.open("wb") as file:
        np.savez(file, config=json.dumps(asdict(model.config)), **arrays)


def load(path):
    with np.load(path) as file:
        model = MiniLabModel(Config(**json.loads(str(file["config"]))))
        model.load_state_dict({name: torch.tensor(file[name]) for name in model.state_dict()})
    model.eval()
    return model
