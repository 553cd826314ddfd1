"""A reader's version, written from the lessons and the stub alone.

Its blocks are an nn.Sequential, and its token table takes the head's weight.
"""

import copy
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn


class CharVocabulary:
    def __init__(self, text: str) -> None:
        self.chars = sorted(set(text))
        self.ids = dict(zip(self.chars, range(len(self.chars)), strict=True))

    def encode(self, text: str) -> list[int]:
        unknown = set(text) - set(self.ids)
        if unknown:
            raise ValueError(f"unknown characters: {unknown}")
        return [self.ids[c] for c in text]

    def decode(self, ids: list[int]) -> str:
        return "".join(self.chars[i] for i in ids)


@dataclass(frozen=True)
class GPTConfig:
    vocab_size: int = 6289
    block_size: int = 128
    n_embd: int = 128
    n_head: int = 4
    n_layer: int = 4
    dropout: float = 0.0


@dataclass
class LayerCache:
    keys: Tensor | None = None
    values: Tensor | None = None

    def extend(self, k: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
        self.keys = k if self.keys is None else torch.cat((self.keys, k), -2)
        self.values = v if self.values is None else torch.cat((self.values, v), -2)
        return self.keys, self.values


class SelfAttention(nn.Module):
    def __init__(self, config: GPTConfig) -> None:
        super().__init__()
        self.config = config
        if config.n_embd % config.n_head:
            raise ValueError("n_head must divide n_embd")
        self.qkv = nn.Linear(config.n_embd, 3 * config.n_embd)
        self.proj = nn.Linear(config.n_embd, config.n_embd)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, x: Tensor, cache: LayerCache | None = None) -> Tensor:
        b, t, c = x.shape
        q, k, v = self.qkv(x).reshape(b, t, 3, self.config.n_head, -1).permute(2, 0, 3, 1, 4)
        if cache is not None:
            k, v = cache.extend(k, v)
        places = torch.arange(k.size(2), device=x.device)
        mask = places[None, :] <= places[-t:, None]
        p = self.dropout.p if self.training else 0.0
        y = F.scaled_dot_product_attention(q, k, v, attn_mask=mask, dropout_p=p)
        return self.dropout(self.proj(y.transpose(1, 2).reshape(b, t, c)))


class Block(nn.Module):
    def __init__(self, config: GPTConfig) -> None:
        super().__init__()
        w = config.n_embd
        self.ln1 = nn.LayerNorm(w)
        self.attn = SelfAttention(config)
        self.ln2 = nn.LayerNorm(w)
        self.mlp = nn.Sequential(
            nn.Linear(w, 4 * w), nn.GELU("tanh"), nn.Linear(4 * w, w), nn.Dropout(config.dropout)
        )

    def forward(self, x: Tensor, cache: LayerCache | None = None) -> Tensor:
        h = x + self.attn(self.ln1(x), cache=cache)
        return h + self.mlp(self.ln2(h))


class GPT(nn.Module):
    def __init__(self, config: GPTConfig) -> None:
        super().__init__()
        self.config = config
        self.tok_emb = nn.Embedding(config.vocab_size, config.n_embd)
        self.pos_emb = nn.Embedding(config.block_size, config.n_embd)
        self.dropout = nn.Dropout(config.dropout)
        self.blocks = nn.Sequential(*(Block(config) for _ in range(config.n_layer)))
        self.ln_f = nn.LayerNorm(config.n_embd)
        self.head = nn.Linear(config.n_embd, config.vocab_size, bias=False)
        for layer in self.modules():
            if isinstance(layer, nn.Linear | nn.Embedding):
                layer.weight.data.normal_(0, 0.02)
            if isinstance(layer, nn.Linear) and layer.bias is not None:
                layer.bias.data.zero_()
        self.tok_emb.weight = self.head.weight

    def forward(
        self,
        idx: Tensor,
        targets: Tensor | None = None,
        caches: list[LayerCache] | None = None,
        start: int = 0,
    ) -> tuple[Tensor, Tensor | None]:
        end = start + idx.size(1)
        if end > self.config.block_size:
            raise ValueError("too many tokens")
        x = self.dropout(self.tok_emb(idx) + self.pos_emb.weight[start:end])
        for i, block in enumerate(self.blocks):
            x = block(x, caches[i] if caches else None)
        logits = self.head(self.ln_f(x))
        if targets is None:
            return logits, None
        return logits, F.cross_entropy(logits.transpose(1, 2), targets)


def expected_parameters(config: GPTConfig) -> int:
    w = config.n_embd
    block = 12 * w * w + 13 * w
    return (config.vocab_size + config.block_size + 2) * w + config.n_layer * block


class PlainBlock(Block):
    def forward(self, x: Tensor, cache: LayerCache | None = None) -> Tensor:
        return self.mlp(self.ln2(self.attn(self.ln1(x), cache)))


def without_residuals(model: GPT) -> GPT:
    twin = copy.deepcopy(model)
    for i in range(len(twin.blocks)):
        twin.blocks[i] = PlainBlock(model.config)
    twin.load_state_dict(model.state_dict())
    return twin


def with_untied_head(model: GPT) -> GPT:
    twin = copy.deepcopy(model)
    twin.head = copy.deepcopy(model.head)
    return twin


def config_from_gpt2(settings: Mapping[str, Any]) -> GPTConfig:
    same = {key: settings[key] for key in ("vocab_size", "n_embd", "n_head", "n_layer")}
    return GPTConfig(block_size=settings["n_positions"], **same)


def gpt2_name(name: str) -> str:
    path, kind = name.rsplit(".", 1)
    if not path.startswith("blocks."):
        top = {"tok_emb": "wte", "pos_emb": "wpe", "ln_f": "ln_f", "head": "wte"}
        return f"{top[path]}.{kind}"
    _, number, layer = path.split(".", 2)
    inside = {
        "ln1": "ln_1",
        "ln2": "ln_2",
        "attn.qkv": "attn.c_attn",
        "attn.proj": "attn.c_proj",
        "mlp.0": "mlp.c_fc",
        "mlp.2": "mlp.c_proj",
    }
    return f"h.{number}.{inside[layer]}.{kind}"


def load_gpt2(settings: Mapping[str, Any], checkpoint: Mapping[str, Tensor]) -> GPT:
    model = GPT(config_from_gpt2(settings))
    state = {}
    for name in model.state_dict():
        tensor = checkpoint[gpt2_name(name)]
        state[name] = tensor.t() if name.startswith("blocks.") else tensor
    model.load_state_dict(state)
    return model.eval()
