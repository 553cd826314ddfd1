"""UTF-8 from its bits, a heap of counts, one occurrence merged at a time, an atomic save."""

import codecs
import heapq
import json
import re
from collections import Counter
from itertools import pairwise

SPECIAL_TOKENS = ("<|end|>", "<|user|>", "<|assistant|>", "<|pad|>")


def split_words(text):
    return re.findall(r" ?\w+| ?[^\w\s]+|\s+(?!\S)|\s", text)


class VocabularyTooSmallError(ValueError):
    pass


def to_bytes(text):
    out = []
    for point in map(ord, text):
        extra = (point > 0x7F) + (point > 0x7FF) + (point > 0xFFFF)
        out.append((0, 0xC0, 0xE0, 0xF0)[extra] | point >> 6 * extra)
        out.extend(0x80 | point >> 6 * k & 0x3F for k in reversed(range(extra)))
    return out


def from_bytes(values):
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    return "".join(decoder.decode(bytes([v])) for v in values) + decoder.decode(b"", final=True)


def count_words(text):
    return dict(Counter(map(tuple, map(to_bytes, split_words(text)))))


def count_pairs(words):
    return Counter(p for word, n in words.items() for p in pairwise(word) for _ in range(n))


def merge(ids, pair, new_id):
    out = list(ids)
    i = 0
    while i < len(out):
        if out[i : i + 2] == list(pair):
            out[i : i + 2] = [new_id]
        i += 1
    return out


def learn_merges(text, n_merges):
    words = count_words(text)
    counts = Counter(count_pairs(words))
    heap = sorted((-n, pair) for pair, n in counts.items())
    new_id = 256
    while heap and new_id - 256 < n_merges:
        minus, best = heapq.heappop(heap)
        if minus == 0 or counts[best] != -minus:
            continue
        yield best
        for word in [word for word in words if best in pairwise(word)]:
            n = words.pop(word)
            merged = tuple(merge(word, best, new_id))
            words[merged] = n
            change = Counter(count_pairs({merged: n}))
            change.subtract(count_pairs({word: n}))
            for pair, delta in change.items():
                counts[pair] += delta
                heapq.heappush(heap, (-counts[pair], pair))
        new_id += 1


class Tokenizer:
    def __init__(self, merges, special_tokens=SPECIAL_TOKENS):
        self.merges = list(merges)
        self.special_tokens = list(special_tokens)
        table = {i: [i] for i in range(256)}
        for a, b in self.merges:
            table[len(table)] = table[a] + table[b]
        self.special_ids = {}
        for name in self.special_tokens:
            self.special_ids[name] = len(table)
            table[len(table)] = to_bytes(name)
        self.vocabulary = [bytes(values) for values in table.values()]

    @property
    def vocab_size(self):
        return len(self.vocabulary)

    def encode(self, text):
        out = []
        for word in split_words(text):
            ids = to_bytes(word)
            while found := [
                (self.merges.index(p), i) for i, p in enumerate(pairwise(ids)) if p in self.merges
            ]:
                rank, i = min(found)
                ids[i : i + 2] = [256 + rank]
            out.extend(ids)
        return out

    def decode(self, ids):
        buffer = bytearray()
        for token in ids:
            buffer.extend(self.vocabulary[token])
        return from_bytes(buffer)


def train(text, vocab_size=1024, special_tokens=SPECIAL_TOKENS):
    n_merges = vocab_size - len(special_tokens) - 256
    if n_merges < 0:
        raise VocabularyTooSmallError(vocab_size)
    return Tokenizer(tuple(learn_merges(text, n_merges)), tuple(special_tokens))


def save(tokenizer, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    flat = [half for pair in tokenizer.merges for half in pair]
    draft = path.with_suffix(".tmp")
    draft.write_text(json.dumps({"version": 1, "flat": flat, "names": tokenizer.special_tokens}))
    draft.replace(path)


def load(path):
    data = json.loads(path.read_text())
    return Tokenizer(zip(data["flat"][::2], data["flat"][1::2], strict=True), data["names"])
