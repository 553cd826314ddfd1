"""Works in double precision; the sampler and the loop call none of the other functions."""

import torch


def greedy(logits):
    return int(torch.max(logits, 0).indices)


def distribution(logits, temperature=1.0):
    if temperature < 0:
        raise ValueError("the temperature must not be negative")
    if not temperature:
        return torch.eye(len(logits), dtype=torch.float64)[logits.argmax()]
    weights = torch.exp((logits.double() - logits.max()) / temperature)
    return weights / weights.sum()


def draw(probabilities):
    totals = probabilities.double().cumsum(0)
    point = torch.rand((), dtype=torch.float64) * totals[-1]
    return int(torch.searchsorted(totals, point, right=True))


def keep_top_k(probabilities, k):
    out = probabilities.double().clone()
    out[out.argsort(descending=True)[k:]] = 0
    return out / out.sum()


def keep_top_p(probabilities, p):
    totals = probabilities.sort(descending=True)[0].cumsum(0)
    ranks = probabilities.argsort(descending=True).argsort()
    out = probabilities * (ranks <= (totals < p).sum())
    return out / out.sum()


class Sampler:
    def __init__(self, temperature=1.0, top_k=None, top_p=None):
        self.temperature, self.top_k, self.top_p = temperature, top_k, top_p

    def probabilities(self, logits):
        values, order = logits.double().sort(descending=True, stable=True)
        values = values[: self.top_k if self.temperature else 1] / (self.temperature or 1)
        if self.top_p is not None:
            values = values[: int((values.softmax(0).cumsum(0) < self.top_p).sum()) + 1]
        return torch.zeros(len(logits), dtype=torch.float64).scatter(
            0, order[: len(values)], values.softmax(0)
        )

    def __call__(self, logits):
        return draw(self.probabilities(logits))


class Reader:
    def __init__(self, model):
        self.model = model.eval()
        self.window = model.config.context_length

    def next_logits(self, context):
        with torch.set_grad_enabled(False):
            return self.model(ids=torch.as_tensor(context).view(1, -1))[0][0, -1].clone()


class CachedReader(Reader):
    def __init__(self, model, make_cache):
        super().__init__(model)
        self.make_cache = make_cache
        self.last = None

    def next_logits(self, context):
        if self.last is None or context == self.last or context[: len(self.last)] != self.last:
            self.last, self.cache = [], self.make_cache(self.model.config.n_layer)
        fresh = context[len(self.last) :]
        self.last += fresh
        with torch.set_grad_enabled(False):
            return self.model(ids=torch.as_tensor(fresh).view(1, -1), cache=self.cache)[0][0, -1]


def fit_window(context, window):
    keep = len(context) if len(context) <= window else window - window // 2
    return context[len(context) - keep :]


def generate(reader, prompt, max_new_tokens, choose=greedy, stop_id=None):
    if prompt == []:
        raise ValueError("the prompt is empty")
    context = prompt.copy()
    for _ in range(max_new_tokens):
        if len(context) > reader.window:
            del context[: len(context) - (reader.window + 1) // 2]
        context.append(choose(reader.next_logits(context)))
        if context[-1] == stop_id:
            break
        yield context[-1]


def stream_text(tokenizer, ids):
    data, sent = b"", 0
    for token in ids:
        data += tokenizer.vocabulary[token]
        text = data.decode("utf-8", "replace").rstrip("\ufffd")
        yield text[sent:]
        sent = len(text)
    yield data.decode("utf-8", "replace")[sent:]
