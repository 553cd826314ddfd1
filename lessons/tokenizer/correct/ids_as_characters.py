"""Ids are characters of a string, so that `str.replace` merges; no function calls another."""

import json
import re
from collections import defaultdict

SPECIAL_TOKENS = ("<|end|>", "<|user|>", "<|assistant|>", "<|pad|>")


def split_words(text):
    return re.findall(r" ?\w+| ?[^\w\s]+|\s+(?!\S)|\s", text)


def _pack(ids):
    return "".join(chr(i) for i in ids)


def _unpack(packed):
    return [ord(c) for c in packed]


def to_bytes(text):
    return list(bytes(text, "utf8"))


def from_bytes(values):
    return bytearray(values).decode(errors="replace")


def count_words(text):
    words = split_words(text)
    return {tuple(word.encode()): words.count(word) for word in sorted(set(words))}


def count_pairs(words):
    counts = defaultdict(int)
    for word, n in words.items():
        for i in range(1, len(word)):
            counts[word[i - 1 : i + 1]] += n
    return counts


def merge(ids, pair, new_id):
    return _unpack(_pack(ids).replace(_pack(pair), chr(new_id)))


def learn_merges(text, n_merges):
    words = [_pack(word.encode()) for word in split_words(text)]
    for rank in range(n_merges):
        counts = defaultdict(int)
        for word in words:
            for i in range(len(word) - 1):
                counts[word[i : i + 2]] -= 1
        if not counts:
            return
        _, best = min((n, pair) for pair, n in counts.items())
        yield tuple(_unpack(best))
        words = [word.replace(best, chr(256 + rank)) for word in words]


class Tokenizer:
    def __init__(self, merges, special_tokens=SPECIAL_TOKENS):
        self.merges = list(merges)
        self.special_tokens = list(special_tokens)
        first = 256 + len(self.merges)
        self.vocabulary = [self._spell(i) for i in range(first)]
        self.vocabulary.extend(map(str.encode, self.special_tokens))
        self.special_ids = {name: first + i for i, name in enumerate(self.special_tokens)}

    def _spell(self, token):
        if token < 256:
            return bytes((token,))
        left, right = self.merges[token - 256]
        return self._spell(left) + self._spell(right)

    @property
    def vocab_size(self):
        return len(self.vocabulary)

    def encode(self, text):
        words = [_pack(word.encode()) for word in split_words(text)]
        for new_id, pair in enumerate(self.merges, start=256):
            words = [word.replace(_pack(pair), chr(new_id)) for word in words]
        return _unpack("".join(words))

    def decode(self, ids):
        return b"".join([self.vocabulary[i] for i in ids]).decode("utf-8", errors="replace")


def train(text, vocab_size=1024, special_tokens=SPECIAL_TOKENS):
    fixed = 256 + len(special_tokens)
    if fixed > vocab_size:
        raise ValueError
    return Tokenizer(learn_merges(text, vocab_size - fixed), special_tokens)


def save(tokenizer, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    data = {"merges": [f"{a} {b}" for a, b in tokenizer.merges], "ids": tokenizer.special_ids}
    path.write_bytes(json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False).encode())


def load(path):
    data = json.loads(path.read_bytes())
    merges = [tuple(map(int, line.split())) for line in data["merges"]]
    return Tokenizer(merges, sorted(data["ids"], key=data["ids"].get))
