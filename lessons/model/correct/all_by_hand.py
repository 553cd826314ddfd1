"""Softmax, GELU, layer norm, dropout and cross-entropy are all written by hand."""

import math
from dataclasses import asdict, dataclass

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


def softmax(x):
    e = torch.exp(x - x.max(dim=-1, keepdim=True).values)
    return e / e.sum(dim=-1, keepdim=True)


def gelu(x):
    return 0.5 * x * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


def cross_entropy(logits, targets):
    keep = targets != -100
    picked = logits.gather(-1, targets.clamp(min=0).unsqueeze(-1)).squeeze(-1)
    return ((torch.logsumexp(logits, -1) - picked) * keep).sum() / keep.sum()


class Dropout(nn.Module):
    def __init__(self, p):
        super().__init__()
        self.p = p

    def forward(self, x):
        if not self.training:
            return x
        return x * (torch.rand_like(x) >= self.p) / (1 - self.p)


class LayerNorm(nn.Module):
    def __init__(self, width):
        super().__init__()
        self.beta = nn.Parameter(torch.zeros(width))
        self.gamma = nn.Parameter(torch.ones(width))

    def forward(self, x):
        mean = x.mean(-1, keepdim=True)
        var = x.var(-1, keepdim=True, unbiased=False)
        return self.gamma * (x - mean) / torch.sqrt(var + 1e-5) + self.beta


class KVCache:
    def __init__(self, n_layer):
        self.keys = [None for _ in range(n_layer)]
        self.values = [None for _ in range(n_layer)]
        self.projected = 0

    @property
    def length(self):
        if self.keys[0] is None:
            return 0
        return self.keys[0].shape[-2]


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
        self.drop = Dropout(config.dropout)

    def split_heads(self, x):
        B, T, C = x.size()
        return x.view(B, T, self.n_head, C // self.n_head).transpose(1, 2)

    def forward(self, x, cache=None, layer=0):
        B, T, C = x.shape
        q, k, v = (self.split_heads(W(x)) for W in (self.W_Q, self.W_K, self.W_V))

        if cache is not None:
            if cache.keys[layer] is not None:
                k = torch.cat((cache.keys[layer], k), dim=-2)
                v = torch.cat((cache.values[layer], v), dim=-2)
            cache.keys[layer] = k
            cache.values[layer] = v
            cache.projected += T

        S = k.size(2)
        att = (q @ k.transpose(-1, -2)) * (1.0 / math.sqrt(self.d_k))
        allowed = torch.tril(torch.ones(T, S, device=x.device), diagonal=S - T)
        att = softmax(att - 1e9 * (1 - allowed))

        y = (self.drop(att) @ v).transpose(1, 2).contiguous().view(B, T, C)
        return self.drop(self.W_O(y))


class FeedForward(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.W_1 = nn.Linear(config.d_model, config.d_ff)
        self.W_2 = nn.Linear(config.d_ff, config.d_model)
        self.drop = Dropout(config.dropout)

    def forward(self, x):
        return self.drop(self.W_2(gelu(self.W_1(x))))


class Block(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.ln_1 = LayerNorm(config.d_model)
        self.ln_2 = LayerNorm(config.d_model)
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
        self.drop = Dropout(config.dropout)
        self.blocks = nn.ModuleList([Block(config) for _ in range(config.n_layer)])
        self.ln_f = LayerNorm(config.d_model)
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
        x = self.drop(self.token_embedding.weight[ids] + self.position_embedding(pos))

        for i, block in enumerate(self.blocks):
            x = block(x, cache=cache, layer=i)

        logits = F.linear(self.ln_f(x), self.token_embedding.weight)
        return logits, (None if targets is None else cross_entropy(logits, targets))


def count_parameters(module):
    return sum({id(p): p.nelement() for p in module.parameters()}.values())


def save(model, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    torch.save({"config": asdict(model.config), "state": model.state_dict()}, path)


def load(path):
    data = torch.load(path, weights_only=True)
    model = MiniLabModel(Config(**data["config"]))
    model.load_state_dict(data["state"])
    model.eval()
    return model
