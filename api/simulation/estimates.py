"""Rates, means and paired differences with their confidence intervals, worked from counts."""

from collections import Counter
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(Struct, frozen=True):
    """A value and its interval. The mean of one fight has none."""

    value: float
    low: float | None = None
    high: float | None = None

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


def rate(count: int, total: int) -> Estimate:
    """With Wilson's score interval."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    margin = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    low, high = centre - margin if count else 0.0, centre + margin if count < total else 1.0
    return Estimate(count / total, low, high)


def mean(counts: Counter[int], floor: float = -inf) -> Estimate:
    """With the normal interval. `counts` says how often each value came up."""
    value = fmean(counts.keys(), counts.values())
    if counts.total() < 2:
        return Estimate(value)
    margin = _Z * stdev(counts.elements()) / sqrt(counts.total())
    return Estimate(value, max(value - margin, floor), value + margin)


def rate_difference(gained: int, lost: int, total: int) -> Estimate:
    """With Agresti and Min's interval for pairs, which keeps a width when no pair differs."""
    padded = total + 2
    centre = (gained - lost) / padded
    margin = _Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return Estimate((gained - lost) / total, max(centre - margin, -1.0), min(centre + margin, 1.0))
