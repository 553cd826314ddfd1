"""Plain loops and plain dictionaries: it recounts at each merge, and tries every merge."""

import json
import re

SPECIAL_TOKENS = ("<|end|>", "<|user|>", "<|assistant|>", "<|pad|>")


def split_words(text):
    return re.findall(r" ?\w+| ?[^\w\s]+|\s+(?!\S)|\s", text)


def to_bytes(text):
    result = []
    for byte in text.encode("utf-8"):
        result.append(byte)
    return result


def from_bytes(values):
    return bytes(values).decode("utf-8", "replace")


def count_words(text):
    counts = {}
    for word in split_words(text):
        key = tuple(to_bytes(word))
        counts[key] = counts.get(key, 0) + 1
    return counts


def count_pairs(words):
    counts = {}
    for word in words:
        for i in range(len(word) - 1):
            pair = (word[i], word[i + 1])
            if pair not in counts:
                counts[pair] = 0
            counts[pair] += words[word]
    return counts


def merge(ids, pair, new_id):
    result = []
    i = 0
    while i < len(ids):
        if i < len(ids) - 1 and ids[i] == pair[0] and ids[i + 1] == pair[1]:
            result.append(new_id)
            i += 2
        else:
            result.append(ids[i])
            i += 1
    return result


def learn_merges(text, n_merges):
    words = count_words(text)
    for i in range(n_merges):
        counts = count_pairs(words)
        if len(counts) == 0:
            break
        best = None
        for pair in sorted(counts):
            if best is None or counts[pair] > counts[best]:
                best = pair
        yield best
        new_words = {}
        for word in words:
            new_words[tuple(merge(word, best, 256 + i))] = words[word]
        words = new_words


class Tokenizer:
    def __init__(self, merges, special_tokens=SPECIAL_TOKENS):
        self.merges = list(merges)
        self.special_tokens = list(special_tokens)
        self.vocabulary = []
        for i in range(256):
            self.vocabulary.append(bytes([i]))
        for pair in self.merges:
            self.vocabulary.append(self.vocabulary[pair[0]] + self.vocabulary[pair[1]])
        self.special_ids = {}
        for token in self.special_tokens:
            self.vocabulary.append(bytes(to_bytes(token)))
            self.special_ids[token] = len(self.vocabulary) - 1

    @property
    def vocab_size(self):
        return len(self.vocabulary)

    def encode(self, text):
        result = []
        for word in split_words(text):
            ids = to_bytes(word)
            for i in range(len(self.merges)):
                ids = merge(ids, self.merges[i], 256 + i)
            result += ids
        return result

    def decode(self, ids):
        values = []
        for i in ids:
            values += list(self.vocabulary[i])
        return from_bytes(values)


def train(text, vocab_size=1024, special_tokens=SPECIAL_TOKENS):
    if vocab_size < 256 + len(special_tokens):
        raise ValueError("vocab_size is too small")
    merges = list(learn_merges(text, vocab_size - 256 - len(special_tokens)))
    return Tokenizer(merges, special_tokens)


def save(tokenizer, path):
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    with path.open("w") as f:
        json.dump({"merges": tokenizer.merges, "special": tokenizer.special_tokens}, f)


def load(path):
    with path.open() as f:
        data = json.load(f)
    merges = []
    for pair in data["merges"]:
        merges.append(tuple(pair))
    return Tokenizer(merges, data["special"])
