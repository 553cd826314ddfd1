"""In nanoGPT's manner, with attention, GELU, the norm and the loss written out."""

import copy
import math
from dataclasses import dataclass

import torch
import torch.nn as nn
from torch.nn import functional as F


@dataclass
class GPTConfig:
    vocab_size: int = 6289
    block_size: int = 128  # the longest sequence
    n_embd: int = 128
    n_head: int = 4
    n_layer: int = 4  # how many blocks
    dropout: float = 0.0


class CharVocabulary:
    def __init__(self, text):
        self.chars = [chr(point) for point in sorted({ord(c) for c in text})]

    def encode(self, text):
        return [self.chars.index(c) for c in text]

    def decode(self, ids):
        text = ""
        for i in ids:
            text += self.chars[i]
        return text


class LayerCache:
    def __init__(self):
        self.keys = self.values = None

    def extend(self, k, v):
        if self.keys is None:
            self.keys, self.values = k, v
        else:
            self.keys = torch.concat((self.keys, k), axis=2)
            self.values = torch.concat((self.values, v), axis=2)
        return self.keys, self.values


class TanhGelu(nn.Module):
    def forward(self, x):
        return 0.5 * x * (1 + torch.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))


class Norm(nn.Module):
    def __init__(self, ndim):
        super().__init__()
        self.weight = nn.Parameter(torch.ones(ndim))
        self.bias = nn.Parameter(torch.zeros(ndim))

    def forward(self, x):
        var, mean = torch.var_mean(x, -1, unbiased=False, keepdim=True)
        return self.weight * (x - mean) / torch.sqrt(var + 1e-5) + self.bias


class SelfAttention(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.nh, rest = config.n_head, config.n_embd % config.n_head
        if rest:
            raise ValueError("heads")
        self.proj = nn.Linear(config.n_embd, config.n_embd)
        self.qkv = nn.Linear(config.n_embd, config.n_embd * 3)
        self.attn_drop = nn.Dropout(config.dropout)
        self.resid_drop = nn.Dropout(config.dropout)
        self.register_buffer("tril", torch.tril(torch.ones(config.block_size, config.block_size)))

    def forward(self, x, cache=None):
        B, T, C = x.size()
        q, k, v = self.qkv(x).chunk(3, dim=2)
        q = q.view(B, T, self.nh, C // self.nh).transpose(1, 2)
        k = k.view(B, T, self.nh, C // self.nh).transpose(1, 2)
        v = v.view(B, T, self.nh, C // self.nh).transpose(1, 2)
        if cache:
            k, v = cache.extend(k, v)
        S = k.shape[2]
        att = (q @ k.transpose(-2, -1)) * (1.0 / math.sqrt(k.size(-1)))
        att = att.masked_fill(self.tril[S - T : S, :S] == 0, float("-inf"))
        y = self.attn_drop(F.softmax(att, dim=-1)) @ v
        return self.resid_drop(self.proj(y.transpose(1, 2).contiguous().view(B, T, C)))


class Block(nn.Module):
    def __init__(self, config):
        super().__init__()
        C = config.n_embd
        self.attn = SelfAttention(config)
        self.mlp = nn.Sequential(nn.Linear(C, 4 * C), TanhGelu(), nn.Linear(4 * C, C))
        self.mlp.append(nn.Dropout(config.dropout))
        self.ln1, self.ln2 = Norm(C), Norm(C)

    def forward(self, x, cache=None):
        a = self.attn(self.ln1(x), cache)
        m = self.mlp(self.ln2(x + a))
        return x + a + m


class GPT(nn.Module):
    def __init__(self, config):
        super().__init__()
        V, C = config.vocab_size, config.n_embd
        self.config, self.block_size = config, config.block_size
        self.head = nn.Linear(C, V, bias=False)
        self.pos_emb, self.tok_emb = nn.Embedding(self.block_size, C), nn.Embedding(V, C)
        self.drop = nn.Dropout(config.dropout)
        self.blocks = nn.ModuleList([Block(config) for _ in range(config.n_layer)])
        self.ln_f = Norm(C)
        self.tok_emb.weight = self.head.weight
        self.apply(self._init_weights)

    def _init_weights(self, module):
        if isinstance(module, nn.Linear):
            torch.nn.init.normal_(module.weight, mean=0.0, std=0.02)
            if module.bias is not None:
                torch.nn.init.zeros_(module.bias)
        elif isinstance(module, nn.Embedding):
            torch.nn.init.normal_(module.weight, mean=0.0, std=0.02)

    def forward(self, idx, targets=None, caches=None, start=0):
        T = idx.shape[1]
        if start + T > self.block_size:
            raise ValueError(f"cannot forward a sequence of length {start + T}")
        pos = start + torch.arange(T, dtype=torch.long, device=idx.device)
        x = self.drop(self.tok_emb(idx) + self.pos_emb(pos)[None])
        for i in range(len(self.blocks)):
            x = self.blocks[i](x, caches[i]) if caches is not None else self.blocks[i](x)
        x = self.ln_f(x)
        logits, loss = self.head(x), None
        if targets is not None:
            kept = targets != -100
            loss = -logits.log_softmax(-1)[kept].gather(1, targets[kept][:, None]).mean()
        return logits, loss


def expected_parameters(config):
    w = config.n_embd
    return w * (config.vocab_size + config.block_size + 2 + config.n_layer * (12 * w + 13))


class PlainBlock(Block):
    def forward(self, x, cache=None):
        x = self.ln1(x)
        x = self.attn(x, cache)
        x = self.ln2(x)
        return self.mlp(x)


def without_residuals(model):
    twin = copy.deepcopy(model)
    for i, block in enumerate(model.blocks):
        twin.blocks[i] = PlainBlock(model.config)
        twin.blocks[i].load_state_dict(block.state_dict())
    return twin


def with_untied_head(model):
    twin = copy.deepcopy(model)
    twin.head.weight = nn.Parameter(model.head.weight.data.clone())
    return twin


def config_from_gpt2(settings):
    args = {k: v for k, v in settings.items() if k in ("n_layer", "n_head", "n_embd")}
    args["vocab_size"] = settings["vocab_size"]
    args["block_size"] = settings["n_positions"]
    return GPTConfig(**args)


def gpt2_name(name):
    name = name.replace("tok_emb", "wte").replace("pos_emb", "wpe").replace("head", "wte")
    name = name.replace("blocks.", "h.").replace("ln1", "ln_1").replace("ln2", "ln_2")
    name = name.replace("attn.qkv", "attn.c_attn").replace("attn.proj", "attn.c_proj")
    return name.replace("mlp.0", "mlp.c_fc").replace("mlp.2", "mlp.c_proj")


def load_gpt2(settings, checkpoint):
    model = GPT(config_from_gpt2(settings))
    sd = model.state_dict()
    flipped = ("qkv.weight", "proj.weight", "mlp.0.weight", "mlp.2.weight")
    for k in [k for k in sd if not k.endswith(".tril")]:
        if k.endswith(flipped):
            sd[k].copy_(checkpoint[gpt2_name(k)].t())
        else:
            sd[k].copy_(checkpoint[gpt2_name(k)])
    model.eval()
    return model
