"""Python lists and loops wherever they can replace tensor operations."""

import math
import random

import torch


def greedy(logits):
    scores = logits.tolist()
    return scores.index(max(scores))


def distribution(logits, temperature=1.0):
    if temperature < 0:
        raise ValueError("negative temperature")
    scores = logits.tolist()
    if temperature == 0:
        best = greedy(logits)
        return torch.tensor([1.0 if i == best else 0.0 for i in range(len(scores))])
    weights = [math.exp((score - max(scores)) / temperature) for score in scores]
    return torch.tensor([weight / sum(weights) for weight in weights])


def draw(probabilities):
    return random.choices(range(len(probabilities)), probabilities.tolist())[0]


def ranking(probabilities):
    return sorted(range(len(probabilities)), key=lambda i: -probabilities[i].item())


def keep_only(probabilities, ids):
    total = sum(probabilities[i].item() for i in ids)
    values = probabilities.tolist()
    return torch.tensor([value / total if i in ids else 0.0 for i, value in enumerate(values)])


def keep_top_k(probabilities, k):
    return keep_only(probabilities, ranking(probabilities)[:k])


def keep_top_p(probabilities, p):
    ids, total = [], 0.0
    for i in ranking(probabilities):
        ids.append(i)
        total += probabilities[i].item()
        if total >= p:
            break
    return keep_only(probabilities, ids)


class Sampler:
    def __init__(self, temperature=1.0, top_k=None, top_p=None):
        self.temperature, self.top_k, self.top_p = temperature, top_k, top_p

    def probabilities(self, logits):
        result = distribution(logits, temperature=self.temperature)
        if self.top_k:
            result = keep_top_k(result, k=self.top_k)
        if self.top_p:
            result = keep_top_p(result, p=self.top_p)
        return result

    def __call__(self, logits):
        return draw(self.probabilities(logits))


class Reader:
    def __init__(self, model):
        self.model = model
        self.window = model.config.context_length
        self.model.train(False)

    @torch.no_grad()
    def next_logits(self, context):
        return self.model.forward(torch.LongTensor([context]))[0][0][len(context) - 1]


class CachedReader(Reader):
    def __init__(self, model, make_cache):
        super().__init__(model)
        self.make_cache = make_cache
        self.cache = None
        self.seen = []

    @torch.no_grad()
    def next_logits(self, context):
        good = self.cache is not None and len(self.seen) < len(context)
        for old, new in zip(self.seen, context, strict=False):
            good = good and old == new
        if not good:
            self.cache = self.make_cache(n_layer=self.model.config.n_layer)
            self.seen = []
        for token in context[len(self.seen) :]:
            logits, _ = self.model(torch.tensor([[token]]), None, self.cache)
            self.seen.append(token)
        return logits.squeeze()


def fit_window(context, window):
    if len(context) > window:
        return context[len(context) - math.ceil(window / 2) :]
    return context[:]


def generate(reader, prompt, max_new_tokens, choose=greedy, stop_id=None):
    if len(prompt) == 0:
        raise ValueError("empty prompt")
    context, count = prompt, 0
    while count < max_new_tokens:
        context = fit_window(context, window=reader.window)
        token = choose(reader.next_logits(context))
        if stop_id is not None and token == stop_id:
            break
        context = [*context, token]
        count += 1
        yield token


def stream_text(tokenizer, ids):
    waiting = []
    for token in ids:
        waiting.append(token)
        text = tokenizer.decode(waiting)
        if not text.endswith("\ufffd"):
            waiting = []
            yield text
    if waiting:
        yield tokenizer.decode(waiting)
