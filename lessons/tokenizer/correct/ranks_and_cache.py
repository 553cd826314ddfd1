"""Counters and tuples throughout; the constructor prepares ranks and a cache of words."""

import json
import re
from collections import Counter
from itertools import chain, pairwise

SPECIAL_TOKENS = ("<|end|>", "<|user|>", "<|assistant|>", "<|pad|>")


def split_words(text):
    return re.findall(r" ?\w+| ?[^\w\s]+|\s+(?!\S)|\s", text)


def to_bytes(text):
    return [*text.encode()]


def from_bytes(values):
    return str(bytearray(values), "utf-8", "replace")


def count_words(text):
    return Counter(tuple(to_bytes(text=word)) for word in split_words(text))


def count_pairs(words):
    counts = Counter()
    for word, n in words.items():
        counts.update({pair: n * times for pair, times in Counter(pairwise(word)).items()})
    return counts


def merge(ids, pair, new_id):
    out = []
    for token in ids:
        if out and (out[-1], token) == pair:
            out[-1] = new_id
        else:
            out.append(token)
    return out


def learn_merges(text, n_merges):
    words = count_words(text)
    done = 0
    while done < n_merges and (counts := count_pairs(words)):
        best = min(counts, key=lambda pair: (-counts[pair], pair))
        words = {
            tuple(merge(w, pair=best, new_id=256 + done)): n for w, n in words.items() if len(w) > 1
        }
        done += 1
        yield best


class Tokenizer:
    def __init__(self, merges, special_tokens=SPECIAL_TOKENS):
        self.merges = [tuple(pair) for pair in merges]
        self.special_tokens = tuple(special_tokens)
        self.ranks = {pair: rank for rank, pair in enumerate(self.merges)}
        self._cache = {}
        self.vocabulary = [i.to_bytes(1, "big") for i in range(256)]
        for pair in self.merges:
            self.vocabulary += [b"".join(self.vocabulary[half] for half in pair)]
        self.special_ids = {s: i for i, s in enumerate(self.special_tokens, self.vocab_size)}
        self.vocabulary += [s.encode() for s in self.special_tokens]

    @property
    def vocab_size(self):
        return len(self.vocabulary)

    def _word(self, word):
        if word not in self._cache:
            ids = tuple(to_bytes(word))
            while len(ids) > 1:
                pair = min(pairwise(ids), key=lambda p: self.ranks.get(p, float("inf")))
                if pair not in self.ranks:
                    break
                ids = tuple(merge(ids, pair, 256 + self.ranks[pair]))
            self._cache[word] = ids
        return self._cache[word]

    def encode(self, text):
        return list(chain.from_iterable(map(self._word, split_words(text))))

    def decode(self, ids):
        return from_bytes(chain.from_iterable(self.vocabulary[i] for i in ids))


def train(text, vocab_size=1024, special_tokens=SPECIAL_TOKENS):
    room = vocab_size - Tokenizer([], special_tokens).vocab_size
    if room < 0:
        raise ValueError(f"{-room} ids are missing")
    return Tokenizer(merges=learn_merges(text, n_merges=room), special_tokens=special_tokens)


def save(tokenizer, path):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_text(json.dumps([tokenizer.merges, tokenizer.special_tokens]))


def load(path):
    return Tokenizer(*json.loads(path.read_text()))
