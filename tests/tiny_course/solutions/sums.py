"""Sums and means."""


def total(numbers):
    """The sum of the numbers."""
    # BEGIN 01 total
    result = 0
    for number in numbers:
        result += number
    return result
    # END


def mean(numbers):
    """The mean of the numbers."""
    # BEGIN 02 mean
    return sum(numbers) / len(numbers)
    # END
