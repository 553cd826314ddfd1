"""With character codes."""


def shift(text, key):
    return "".join(chr((ord(c) - 97 + key) % 26 + 97) if "a" <= c <= "z" else c for c in text)
