"""With the standard library."""

from statistics import fmean as mean  # noqa: F401

total = sum
