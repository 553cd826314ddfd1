"""NumPy for the filters, and a cached reader that rewinds its cache to the shared beginning."""

import codecs
from dataclasses import dataclass
from itertools import islice, takewhile

import numpy as np
import torch


def greedy(logits):
    return int(np.argmax(logits.numpy()))


def distribution(logits, temperature=1.0):
    if temperature < 0:
        raise ValueError(f"bad temperature: {temperature}")
    if temperature == 0:
        return (torch.arange(len(logits)) == greedy(logits)).to(logits.dtype)
    scaled = logits / temperature
    return (scaled - torch.logsumexp(scaled, 0)).exp()


def draw(probabilities):
    weights = probabilities.numpy().astype(np.float64)
    return int(np.random.choice(len(weights), p=weights / weights.sum()))


def keep_top_k(probabilities, k):
    values = probabilities.numpy().copy()
    values[np.argsort(-values)[k:]] = 0
    return torch.from_numpy(values / values.sum())


def keep_top_p(probabilities, p):
    totals = np.cumsum(np.sort(probabilities.numpy())[::-1])
    values = probabilities.numpy().copy()
    values[np.argsort(-values)[np.searchsorted(totals, p) + 1 :]] = 0
    return torch.from_numpy(values / values.sum())


@dataclass(frozen=True)
class Sampler:
    temperature: float = 1.0
    top_k: int | None = None
    top_p: float | None = None

    def probabilities(self, logits):
        warm = distribution(logits, self.temperature)
        return keep_top_p(keep_top_k(warm, self.top_k or len(logits)), self.top_p or 1.0)

    def __call__(self, logits):
        return draw(self.probabilities(logits))


class Reader:
    def __init__(self, model):
        self.model = model
        self.window = model.config.context_length

    @torch.inference_mode()
    def next_logits(self, context):
        self.model.eval()
        return self.model(torch.from_numpy(np.array([context])))[0][-1, -1]


class CachedReader(Reader):
    def __init__(self, model, make_cache):
        super().__init__(model)
        self.cache = make_cache(model.config.n_layer)
        self.ids = []

    @torch.inference_mode()
    def next_logits(self, context):
        self.model.eval()
        pairs = zip(self.ids, context[:-1], strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        for entries in (self.cache.keys, self.cache.values):
            entries[:] = [entry[:, :, :shared] if shared else None for entry in entries]
        self.ids = context.copy()
        return self.model(torch.tensor([context[shared:]]), cache=self.cache)[0][-1, -1]


def fit_window(context, window):
    return list(context[-int(np.ceil(window / 2)) :] if len(context) > window else context)


def endless(reader, context, choose):
    while True:
        context = fit_window(context, reader.window)
        token = choose(reader.next_logits(context))
        yield token
        context = [*context, token]


def generate(reader, prompt, max_new_tokens, choose=greedy, stop_id=None):
    if not prompt:
        raise ValueError("no prompt")
    tokens = islice(endless(reader, prompt, choose), max_new_tokens)
    return takewhile(lambda token: token != stop_id, tokens)


def stream_text(tokenizer, ids):
    pending = b""
    for token in ids:
        pending += tokenizer.vocabulary[token]
        text, used = codecs.utf_8_decode(pending, "replace", False)
        pending = pending[used:]
        yield from text
    yield from pending.decode(errors="replace")
