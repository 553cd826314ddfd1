"""A byte-level BPE with plain loops, written from the lessons and the stub alone."""

import json
import re
from itertools import pairwise
from pathlib import Path

SPECIAL_TOKENS = ("<|end|>", "<|user|>", "<|assistant|>", "<|pad|>")


def split_words(text):
    return re.findall(r" ?\w+| ?[^\w\s]+|\s+(?!\S)|\s", text)


def to_bytes(text):
    return list(text.encode("utf-8"))


def from_bytes(values):
    return bytes(values).decode("utf-8", errors="replace")


def count_words(text):
    counts = {}
    for word in split_words(text):
        key = tuple(to_bytes(word))
        counts[key] = counts.get(key, 0) + 1
    return counts


def count_pairs(words):
    pairs = {}
    for word, count in words.items():
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            pairs[pair] = pairs.get(pair, 0) + count
    return pairs


def merge(ids, pair, new_id):
    out = []
    i = 0
    while i < len(ids):
        if i + 1 < len(ids) and ids[i] == pair[0] and ids[i + 1] == pair[1]:
            out.append(new_id)
            i += 2
        else:
            out.append(ids[i])
            i += 1
    return out


def learn_merges(text, n_merges):
    words = count_words(text)
    for step in range(n_merges):
        pairs = count_pairs(words)
        if not pairs:
            return
        top = max(pairs.values())
        best = min(p for p in pairs if pairs[p] == top)
        yield best
        words = {tuple(merge(w, best, 256 + step)): c for w, c in words.items()}


class Tokenizer:
    def __init__(self, merges, special_tokens=SPECIAL_TOKENS):
        self.merges = list(merges)
        self.special_tokens = list(special_tokens)
        self.vocabulary = [bytes([b]) for b in range(256)]
        for left, right in self.merges:
            self.vocabulary.append(self.vocabulary[left] + self.vocabulary[right])
        self.special_ids = {}
        for name in self.special_tokens:
            self.special_ids[name] = len(self.vocabulary)
            self.vocabulary.append(name.encode("utf-8"))
        self.ranks = {pair: rank for rank, pair in enumerate(self.merges)}

    @property
    def vocab_size(self):
        return len(self.vocabulary)

    def encode_word(self, word):
        ids = to_bytes(word)
        while len(ids) > 1:
            known = [p for p in pairwise(ids) if p in self.ranks]
            if not known:
                break
            first = min(known, key=self.ranks.get)
            ids = merge(ids, first, 256 + self.ranks[first])
        return ids

    def encode(self, text):
        seen = {}
        result = []
        for word in split_words(text):
            if word not in seen:
                seen[word] = self.encode_word(word)
            result.extend(seen[word])
        return result

    def decode(self, ids):
        return from_bytes(b"".join(self.vocabulary[i] for i in ids))


def train(text, vocab_size=1024, special_tokens=SPECIAL_TOKENS):
    room = vocab_size - 256 - len(special_tokens)
    if room < 0:
        raise ValueError("vocab_size is too small")
    return Tokenizer(learn_merges(text, room), special_tokens)


def save(tokenizer, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        json.dump({"merges": tokenizer.merges, "special": tokenizer.special_tokens}, file)


def load(path):
    data = json.loads(Path(path).read_text(encoding="utf-8"))
    return Tokenizer([tuple(pair) for pair in data["merges"]], data["special"])
