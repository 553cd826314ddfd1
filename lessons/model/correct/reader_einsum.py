"""Every product is an einsum. Written from the lessons and the stub alone."""

from dataclasses import asdict, dataclass

import torch
import torch.nn.functional as F
from torch import einsum, nn


@dataclass(frozen=True)
class Config:
    vocab_size: int = 1024
    context_length: int = 128
    d_model: int = 128
    n_head: int = 4
    n_layer: int = 4
    dropout: float = 0.0

    d_k = property(lambda self: self.d_model // self.n_head)
    d_ff = property(lambda self: 4 * self.d_model)


class KVCache:
    def __init__(self, n_layer):
        self.keys, self.values = [None] * n_layer, [None] * n_layer
        self.projected = 0

    @property
    def length(self):
        first = self.keys[0]
        return first.shape[2] if first is not None else 0


class CausalSelfAttention(nn.Module):
    def __init__(self, config):
        super().__init__()
        d = config.d_model
        if config.d_k * config.n_head != d:
            raise ValueError("n_head must divide d_model")
        self.h, self.p, self.scale = config.n_head, config.dropout, config.d_k**-0.5
        self.W_Q, self.W_K, self.W_V, self.W_O = (nn.Linear(d, d, bias=False) for _ in range(4))

    def split_heads(self, x):
        return einsum("bthd->bhtd", x.unflatten(-1, (self.h, -1)))

    def forward(self, x, cache=None, layer=0):
        q = self.split_heads(einsum("bti,oi->bto", x, self.W_Q.weight)) * self.scale
        k = self.split_heads(einsum("bti,oi->bto", x, self.W_K.weight))
        v = self.split_heads(einsum("bti,oi->bto", x, self.W_V.weight))
        n = x.shape[1]
        if cache is not None:
            for store, new in ((cache.keys, k), (cache.values, v)):
                store[layer] = new if store[layer] is None else torch.cat([store[layer], new], 2)
            k, v = cache.keys[layer], cache.values[layer]
            cache.projected += n
        j = torch.arange(k.shape[2], device=x.device)
        future = j[None, :] > j[-n:, None]
        sim = einsum("bhid,bhjd->bhij", q, k)
        sim = torch.where(future, torch.finfo(sim.dtype).min, sim)
        attn = F.dropout(sim.softmax(-1), self.p, self.training)
        out = einsum("bhij,bhjd->bihd", attn, v).flatten(2)
        return F.dropout(einsum("bti,oi->bto", out, self.W_O.weight), self.p, self.training)


class FeedForward(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.p = config.dropout
        self.W_1 = nn.Linear(config.d_model, config.d_ff)
        self.W_2 = nn.Linear(config.d_ff, config.d_model)

    def forward(self, x):
        h = einsum("...d,fd->...f", x, self.W_1.weight) + self.W_1.bias
        h = h * 0.5 * (1 + torch.erf(h * 2**-0.5))
        y = einsum("...f,df->...d", h, self.W_2.weight) + self.W_2.bias
        return F.dropout(y, self.p, training=self.training)


class Block(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.ln_1, self.ln_2 = nn.LayerNorm(config.d_model), nn.LayerNorm(config.d_model)
        self.attention, self.feed_forward = CausalSelfAttention(config), FeedForward(config)

    def forward(self, x, cache=None, layer=0):
        h = self.attention(self.ln_1(x), cache, layer) + x
        return self.feed_forward(self.ln_2(h)) + h


class MiniLabModel(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.config = config
        self.token_embedding = nn.Embedding(config.vocab_size, config.d_model)
        self.position_embedding = nn.Embedding(config.context_length, config.d_model)
        self.blocks = nn.ModuleList(Block(config) for _ in range(config.n_layer))
        self.ln_f = nn.LayerNorm(config.d_model)
        with torch.no_grad():
            for name, p in self.named_parameters():
                if p.ndim == 2:
                    p.normal_(0, 0.02)
                elif name.endswith("bias"):
                    p.zero_()

    def forward(self, ids, targets=None, cache=None):
        lo = 0 if cache is None else cache.length
        hi = lo + ids.shape[-1]
        if hi > self.config.context_length:
            raise ValueError(f"{hi} tokens do not fit")
        table = self.token_embedding.weight
        x = table[ids] + self.position_embedding.weight[lo:hi]
        x = F.dropout(x, self.config.dropout, self.training)
        for depth, block in enumerate(self.blocks):
            x = block(x, cache, depth)
        logits = einsum("btd,vd->btv", self.ln_f(x), table)
        if targets is None:
            return logits, None
        keep = targets != -100
        logp = logits.log_softmax(-1).gather(-1, targets.clamp(min=0)[..., None])[..., 0]
        return logits, -einsum("bt,bt->", logp, keep.to(logp.dtype)) / keep.sum()


def count_parameters(module):
    return sum(map(torch.numel, module.parameters()))


def save(model, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    torch.save((asdict(model.config), model.state_dict()), path)


def load(path):
    sizes, state = torch.load(path, weights_only=True)
    model = MiniLabModel(Config(**sizes))
    model.load_state_dict(state)
    return model.train(False)
