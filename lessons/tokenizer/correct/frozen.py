"""Nothing that can change: frozendicts, with lazy imports, type aliases and unpacking."""

from collections import Counter
lazy import json
lazy import re
lazy from itertools import pairwise

type Pair = tuple[int, int]

SPECIAL_TOKENS = ("<|end|>", "<|user|>", "<|assistant|>", "<|pad|>")


def split_words(text):
    return re.findall(r" ?\w+| ?[^\w\s]+|\s+(?!\S)|\s", text)


def to_bytes(text):
    return [*text.encode()]


def from_bytes(values):
    return bytes(values).decode(errors="replace")


def count_words(text):
    return frozendict(Counter(tuple(to_bytes(word)) for word in split_words(text)))


def count_pairs(words) -> frozendict[Pair, int]:
    counts = Counter()
    for word, count in words.items():
        for pair in pairwise(word):
            counts[pair] += count
    return frozendict(counts)


def merge(ids, pair, new_id):
    merged, fresh = [], False
    for token in ids:
        if fresh := bool(merged) and not fresh and (merged[-1], token) == pair:
            merged[-1] = new_id
        else:
            merged.append(token)
    return merged


def learn_merges(text, n_merges):
    words = count_words(text)
    for new_id in range(256, 256 + n_merges):
        if not (counts := count_pairs(words)):
            return
        best = min(counts, key=lambda pair: (-counts[pair], pair))
        yield best
        words = frozendict((tuple(merge(word, best, new_id)), n) for word, n in words.items())


class Tokenizer:
    def __init__(self, merges, special_tokens=SPECIAL_TOKENS):
        self.merges = list(merges)
        self.special_tokens = list(special_tokens)
        self.vocabulary = [bytes([byte]) for byte in range(256)]
        for left, right in self.merges:
            self.vocabulary.append(self.vocabulary[left] + self.vocabulary[right])
        numbered = enumerate(self.special_tokens, len(self.vocabulary))
        self.special_ids = frozendict((name, number) for number, name in numbered)
        self.vocabulary += [name.encode() for name in self.special_tokens]

    @property
    def vocab_size(self):
        return len(self.vocabulary)

    def _encode_word(self, word):
        ids = to_bytes(word)
        for new_id, pair in enumerate(self.merges, 256):
            ids = merge(ids, pair, new_id)
        return ids

    def encode(self, text):
        return [*self._encode_word(word) for word in split_words(text)]

    def decode(self, ids):
        return from_bytes([*self.vocabulary[token] for token in ids])


def train(text, vocab_size=1024, special_tokens=SPECIAL_TOKENS):
    if (room := vocab_size - 256 - len(special_tokens)) < 0:
        raise ValueError("too few ids")
    return Tokenizer(learn_merges(text, room), special_tokens)


def save(tokenizer, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    saved = {"merges": tokenizer.merges, "special_tokens": tokenizer.special_tokens}
    path.write_text(json.dumps(saved), encoding="utf-8")


def load(path):
    saved = json.loads(path.read_text(encoding="utf-8"))
    return Tokenizer(map(tuple, saved["merges"]), saved["special_tokens"])
