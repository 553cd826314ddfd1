"""NumPy integers, named tuples, recursion, prints, a list for a generator, and a script."""

import json
import re
from collections import OrderedDict, namedtuple
from pathlib import Path

import numpy as np

SPECIAL_TOKENS = ("<|end|>", "<|user|>", "<|assistant|>", "<|pad|>")


def split_words(text):
    return re.findall(r" ?\w+| ?[^\w\s]+|\s+(?!\S)|\s", text)


Pair = namedtuple("Pair", "left right")


def to_bytes(text):
    return np.frombuffer(text.encode("utf-8"), dtype=np.uint8).tolist()


def from_bytes(values):
    return np.array(list(values), dtype=np.uint8).tobytes().decode("utf-8", "replace")


def count_words(text):
    counts = OrderedDict()
    for word in reversed(split_words(text)):
        key = tuple(to_bytes(word))
        counts.setdefault(key, np.int64(0))
        counts[key] += 1
    return counts


def count_pairs(words):
    counts = {}
    for word, n in words.items():
        for pair in map(Pair, word, word[1:], strict=False):
            counts[pair] = n + counts.get(pair, 0)
    return counts


def merge(ids, pair, new_id):
    if not ids:
        return []
    if tuple(ids[:2]) == tuple(pair):
        return [new_id, *merge(ids[2:], pair, new_id)]
    return [ids[0], *merge(ids[1:], pair, new_id)]


def learn_merges(text, n_merges):
    words, learned = count_words(text), []
    while len(learned) < n_merges:
        counts = count_pairs(words)
        if not counts:
            break
        pairs = sorted(counts)
        best = pairs[np.argmax([counts[pair] for pair in pairs])]
        words = {tuple(merge(w, best, 256 + len(learned))): n for w, n in words.items()}
        learned.append(best)
    return learned


class Tokenizer:
    def __init__(self, merges, special_tokens=SPECIAL_TOKENS):
        self.merges = list(merges)
        self.special_tokens = list(special_tokens)
        vocabulary = [bytes(range(256))[i : i + 1] for i in range(256)]
        for a, b in self.merges:
            vocabulary = [*vocabulary, vocabulary[a] + vocabulary[b]]
        self.special_ids = OrderedDict(
            (name, len(vocabulary) + i) for i, name in enumerate(self.special_tokens)
        )
        self.vocabulary = vocabulary + [name.encode("utf-8") for name in self.special_tokens]

    @property
    def vocab_size(self):
        return len(self.vocabulary)

    def encode(self, text):
        def finish(ids):
            present = count_pairs({tuple(ids): 1})
            for rank, pair in enumerate(self.merges):
                if pair in present:
                    return finish(merge(ids, pair, 256 + rank))
            return ids

        return [i for word in split_words(text) for i in finish(to_bytes(word))]

    def decode(self, ids):
        return from_bytes([byte for i in ids for byte in self.vocabulary[i]])


def train(text, vocab_size=1024, special_tokens=SPECIAL_TOKENS):
    n_merges = vocab_size - (256 + len(special_tokens))
    if n_merges < 0:
        raise ValueError("too small")
    print("learning", n_merges, "merges")
    return Tokenizer(learn_merges(text, n_merges) if n_merges else [], special_tokens)


def save(tokenizer, path):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    data = {"merges": tokenizer.merges, "special_tokens": list(tokenizer.special_ids)}
    data["readable"] = [from_bytes(piece) for piece in tokenizer.vocabulary]
    path.write_text(json.dumps(data), encoding="utf-8")


def load(path):
    data = json.loads(Path(path).read_text(encoding="utf-8"))
    return Tokenizer([Pair(*pair) for pair in data["merges"]], data["special_tokens"])


if __name__ == "__main__":
    print(train(input("Text? ")).merges)
