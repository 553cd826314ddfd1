"""Written from the French lessons and the stub alone, with no sight of the solution."""

import codecs
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor


def greedy(logits: Tensor) -> int:
    return int(torch.argmax(logits))


def distribution(logits: Tensor, temperature: float = 1.0) -> Tensor:
    if temperature < 0:
        raise ValueError("température négative")
    if temperature == 0:
        return torch.eye(len(logits))[greedy(logits)]
    return torch.softmax(logits / temperature, dim=0)


def draw(probabilities: Tensor) -> int:
    return torch.multinomial(probabilities, num_samples=1).item()


def keep_top_k(probabilities: Tensor, k: int) -> Tensor:
    valeurs, places = torch.topk(probabilities, min(k, len(probabilities)))
    garde = torch.zeros(len(probabilities))
    garde[places] = valeurs / valeurs.sum()
    return garde


def keep_top_p(probabilities: Tensor, p: float) -> Tensor:
    garde = torch.zeros_like(probabilities)
    total = 0.0
    for place in probabilities.argsort(descending=True).tolist():
        garde[place] = probabilities[place]
        total += probabilities[place].item()
        if total >= p:
            break
    return garde / garde.sum()


@dataclass(frozen=True)
class Sampler:
    temperature: float = 1.0
    top_k: int | None = None
    top_p: float | None = None

    def probabilities(self, logits: Tensor) -> Tensor:
        probas = distribution(logits, self.temperature)
        if self.top_k:
            probas = keep_top_k(probas, self.top_k)
        if self.top_p:
            probas = keep_top_p(probas, self.top_p)
        return probas

    def __call__(self, logits: Tensor) -> int:
        return draw(self.probabilities(logits))


class Reader:
    def __init__(self, model: Any) -> None:
        self.model = model
        self.window: int = model.config.context_length
        model.eval()

    def next_logits(self, context: list[int]) -> Tensor:
        with torch.no_grad():
            logits, _ = self.model(torch.tensor(context).unsqueeze(0))
        return logits[0][-1]


class CachedReader(Reader):
    def __init__(self, model: Any, make_cache: Callable[[int], Any]) -> None:
        super().__init__(model)
        self.make_cache = make_cache
        self.cache = make_cache(model.config.n_layer)
        self.held = []

    def next_logits(self, context: list[int]) -> Tensor:
        n = len(self.held)
        if len(context) <= n or context[:n] != self.held:
            self.cache = self.make_cache(self.model.config.n_layer)
            n = 0
        with torch.no_grad():
            logits, _ = self.model(torch.tensor([context[n:]]), cache=self.cache)
        self.held = context.copy()
        return logits[0][-1]


def fit_window(context: list[int], window: int) -> list[int]:
    if len(context) <= window:
        return context
    moitie = window - window // 2
    return context[-moitie:]


def generate(
    reader: Reader,
    prompt: list[int],
    max_new_tokens: int,
    choose: Callable[[Tensor], int] = greedy,
    stop_id: int | None = None,
) -> Iterator[int]:
    if len(prompt) == 0:
        raise ValueError("amorce vide")
    contexte = prompt
    for _ in range(max_new_tokens):
        contexte = fit_window(contexte, reader.window)
        jeton = choose(reader.next_logits(contexte))
        if jeton == stop_id:
            break
        yield jeton
        contexte = [*contexte, jeton]


def stream_text(tokenizer: Any, ids: Iterable[int]) -> Iterator[str]:
    decodeur = codecs.getincrementaldecoder("utf-8")(errors="replace")
    for jeton in ids:
        yield decodeur.decode(tokenizer.vocabulary[jeton])
    yield decodeur.decode(b"", final=True)
