"""Looks along a noisy curve of win rates for where it meets a target.

It assumes neither that the curve rises nor that it has no steps. Values go by their positions.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations, pairwise
from math import isqrt
from typing import NamedTuple

from vambrace.simulation.estimates import Estimate

NEAR = 0.05
"""Whole numbers move the odds in steps, so a value beside the crossing may be this far off."""
MAX_MORE_TRIES = 24
_PEAK_TRIES = 6
_PARTS = 4
"""An end of the interval is settled to within one of this many parts of its width."""


class Stretch(NamedTuple):
    """Values between which the curve may meet the target."""

    low: int | None
    """The last one before it that is surely off the target, if there is one."""
    high: int | None
    best: int
    crosses: bool
    """Whether the curve is surely on one side at `low`, and on the other at `high`."""
    meets: bool
    """Whether `best` gives the target. If not, the curve jumps over it."""


class Curve:
    """The rates that are known, by position."""

    def __init__(self, rates: Mapping[int, Estimate], target: float) -> None:
        self.rates, self._target = dict(rates), target

    def search(self, rate_at: Callable[[int], Estimate]) -> None:
        """Try more positions between those that are known, until it would tell no more."""
        for tries in range(MAX_MORE_TRIES):
            gaps = [gap for each in self.stretches() for gap in self._loose_gaps(each)]
            if not self.stretches() and tries < _PEAK_TRIES:
                gaps = sorted(self._beside_the_peak(), key=lambda gap: gap[0] - gap[1])
            if not gaps:
                return
            position = _between(*gaps[0])
            self.rates[position] = rate_at(position)

    def stretches(self) -> list[Stretch]:
        """The most telling first."""
        found, tried = [], sorted(self.rates)
        sure = [each for each in tried if not self.fits(each)]
        for low, high in pairwise([None, *sure, None]):
            within = _from_to(tried, low, high)
            crosses = low is not None and high is not None and self._parts(low, high)
            if crosses or any(map(self.fits, within)):
                best = self.nearest(within)
                meets = self.fits(best) or self.is_near(best)
                found.append(Stretch(low, high, best, crosses, meets))
        return sorted(found, key=lambda each: (not each.meets, not each.crosses))

    def nearest(self, positions: Iterable[int]) -> int:
        return min(positions, key=lambda each: abs(self._miss(each)))

    def fits(self, position: int) -> bool:
        """Whether the fights cannot tell its rate from the target."""
        return holds(self.rates[position], self._target)

    def is_near(self, position: int) -> bool:
        return round(abs(self._miss(position)), 9) <= NEAR

    def turns(self) -> bool:
        """Whether it surely rises in one place and falls in another."""
        pairs = list(combinations((self.rates[each] for each in sorted(self.rates)), 2))
        return any(_below(a, b) for a, b in pairs) and any(_below(b, a) for a, b in pairs)

    def _miss(self, position: int) -> float:
        return self.rates[position].value - self._target

    def _parts(self, one: int, other: int) -> bool:
        return (self._miss(one) < 0) != (self._miss(other) < 0)

    def _loose_gaps(self, stretch: Stretch) -> Iterator[tuple[int, int]]:
        """The gap where the curve crosses, then those in which the stretch's ends lie."""
        within = _from_to(sorted(self.rates), stretch.low, stretch.high)
        for one, other in pairwise(within):
            # Between two rates that the fights barely tell apart, a third is no better.
            rate = self.rates[one]
            noise = ((rate.high or 0) - (rate.low or 0)) / 4
            apart = abs(self._miss(one) - self._miss(other)) > noise
            if other - one > 1 and self._parts(one, other) and apart:
                yield one, other
        least = max(1, (within[-1] - within[0]) // _PARTS)
        for one, other in pairwise(within):
            if other - one > least and (one == stretch.low or other == stretch.high):
                yield one, other

    def _beside_the_peak(self) -> Iterator[tuple[int, int]]:
        """A curve that turns back may reach the target between the values that were tried."""
        tried = sorted(self.rates)
        best = self.nearest(tried)
        rate, ends = self.rates[best], (self.rates[tried[0]], self.rates[tried[-1]])
        if all(_below(rate, end) or _below(end, rate) for end in ends):
            yield from (gap for gap in pairwise(tried) if best in gap and gap[1] - gap[0] > 1)


def holds(rate: Estimate, target: float) -> bool:
    return (rate.low or 0.0) <= target <= (rate.high or 0.0)


def _below(one: Estimate, other: Estimate) -> bool:
    return (one.high or 0.0) < (other.low or 0.0)


def _from_to(tried: list[int], low: int | None, high: int | None) -> list[int]:
    return tried[
        0 if low is None else tried.index(low) : None if high is None else tried.index(high) + 1
    ]


def _between(low: int, high: int) -> int:
    # In a range such as 1..100000, what matters is nearly always at the low end.
    return isqrt((low + 1) * high) if high > 16 * (low + 1) else (low + high) // 2
