"""Exact fractions as figures for people. What is small but possible never prints as zero."""

from fractions import Fraction
from functools import lru_cache
from math import ceil


def decimal(value: Fraction, places: int = 2) -> str:
    """Return the value rounded to `places`, without trailing zeros."""
    text = f"{float(round(value, places)):.{places}f}"
    return text.rstrip("0").removesuffix(".") if places else text


@lru_cache(maxsize=1000)
def percent(chance: Fraction) -> str:
    """Return a chance as a percentage, which is 0% or 100% only if that is exact."""
    if 0 < chance < Fraction(1, 10_000):
        return "<0.01%"
    if 0 < 1 - chance < Fraction(1, 10_000):
        return ">99.99%"
    return f"{decimal(chance * 100)}%"


def points(error: Fraction) -> str:
    """Return an error in percentage points, rounded up so that "at most" stays true."""
    return decimal(Fraction(ceil(error * 10_000), 100))
