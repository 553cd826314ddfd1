"""Sums and means."""


def total(numbers):
    """The sum of the numbers."""
    # TODO 01: Add the numbers.
    raise NotImplementedError


def mean(numbers):
    """The mean of the numbers."""
    # TODO 02: Return the mean.
    raise NotImplementedError
