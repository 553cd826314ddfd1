"""Caesar's cipher."""

from string import ascii_lowercase


def shift(text: str, key: int) -> str:
    """Move each letter from a to z `key` places along the alphabet, which wraps around.

    Any other character stays as it is. A negative key moves backwards.
    """
    # TODO 01: Return the shifted text.
    raise NotImplementedError
