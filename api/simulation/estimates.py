"""Rates, means and paired differences with their confidence intervals, worked from counts."""

from collections import Counter
from math import inf, sqrt
from statistics import NormalDist

from msgspec import Struct

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(Struct, frozen=True):
    """A value and its interval. The mean of one fight has none."""

    value: float
    low: float | None = None
    high: float | None = None

    @property
    def bounds(self) -> tuple[float, float]:
        return -inf if self.low is None else self.low, inf if self.high is None else self.high

    @property
    def half_width(self) -> float:
        low, high = self.bounds
        return (high - low) / 2

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


def rate(count: float, total: int) -> Estimate:
    """With Wilson's score interval."""
    centre = (count + Z**2 / 2) / (total + Z**2)
    margin = Z * sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
    low, high = centre - margin if count else 0.0, centre + margin if count < total else 1.0
    return Estimate(count / total, low, high)


def mean(counts: Counter[int], floor: float = -inf) -> Estimate:
    """With the normal interval. `counts` says how often each value came up."""
    sums = Sums()
    for value, times in counts.items():
        sums.add(value, times)
    return sums.mean(floor)


def rate_difference(gained: int, lost: int, total: int) -> Estimate:
    """With Agresti and Min's interval for pairs, which keeps a width when no pair differs."""
    padded = total + 2
    centre = (gained - lost) / padded
    margin = Z * sqrt(gained + lost + 1 - (gained - lost) ** 2 / padded) / padded
    return Estimate((gained - lost) / total, max(centre - margin, -1.0), min(centre + margin, 1.0))


class Sums(Struct):
    """All that an estimate needs of any number of whole numbers."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, value: int, times: int = 1) -> None:
        self.count += times
        if value:
            self.total += value * times
            self.squares += value * value * times

    def mean(self, floor: float = -inf) -> Estimate:
        count, value = self.count, self.total / self.count
        if count < 2:
            return Estimate(value)
        margin = Z * sqrt((count * self.squares - self.total**2) / (count - 1)) / count
        return Estimate(value, max(value - margin, floor), value + margin)

    def rate(self, paired: bool) -> Estimate:
        """Of values that are 0 or 1 or, in pairs, the differences of such."""
        gained = (self.squares + self.total) // 2
        if paired:
            return rate_difference(gained, self.squares - gained, self.count)
        return rate(gained, self.count)
