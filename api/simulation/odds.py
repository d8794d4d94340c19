"""What a simulation finds, and the counting of fights into it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from vambrace.simulation.combatants import CombatantFigures, CombatantsCounter
from vambrace.simulation.comparing import Changes
from vambrace.simulation.estimates import Estimate, mean, rate, rate_difference
from vambrace.simulation.ledger import Fate
from vambrace.simulation.precision import Precision, is_settled, stopped_difference, stopped_rate

LOSSES = ("deaths", "injuries", "broken_armor")


class Ending(Struct, frozen=True):
    """How one fight came out."""

    winner: str | None
    rounds: int
    losses: dict[tuple[str, str], int]
    """By kind and side."""
    fates: dict[str, Fate] = {}
    fired: frozenset[str] = frozenset()
    differs: bool = False
    """It did not go as the first fight of its pair did."""

    def measures(self, sides: Sequence[str]) -> dict[tuple[str, str | None], int]:
        """Each number of the fight, by kind and side. The side None is the whole fight."""
        numbers: dict[tuple[str, str | None], int] = {("rounds", None): self.rounds}
        for kind in LOSSES:
            each = [self.losses.get((kind, side), 0) for side in sides]
            numbers.update(zip(((kind, side) for side in sides), each, strict=True))
            numbers[kind, None] = sum(each)
        return numbers


class Rate(Struct, frozen=True):
    fights: int
    rate: Estimate
    example: int | None
    """The number of the first such fight."""


class Bar(Struct, frozen=True):
    value: int
    fights: int
    example: int
    """The number of the first fight with this value."""


class Measure(Struct, frozen=True):
    """A number for each fight."""

    mean: Estimate
    histogram: list[Bar]
    """The values that came up, lowest first."""
    by_side: dict[str, Estimate]
    """The mean that each side suffered. Rounds have none."""


class Odds(Struct, frozen=True):
    """The fights under one ruleset. In a difference, a number is one of a pair less the other."""

    wins: dict[str, Rate]
    draws: Rate
    rounds: Measure
    deaths: Measure
    injuries: Measure
    broken_armor: Measure
    combatants: dict[str, CombatantFigures] = {}

    @property
    def half_width(self) -> float:
        """Of the widest interval of the wins and draws."""
        return max(each.rate.half_width for each in (*self.wins.values(), self.draws))

    @property
    def measures(self) -> dict[str, Measure]:
        return {kind: getattr(self, kind) for kind in ("rounds", *LOSSES)}


class Simulation(Struct, frozen=True):
    name: str
    fights: int
    seed: str
    confidence: float
    note: str
    """Which tactics the odds reflect."""
    odds: Odds
    against: Odds | None = None
    difference: Odds | None = None
    """`odds` less `against`, pair by pair. Its counts of wins are net."""
    changes: Changes | None = None
    """All that differs between the two rulesets."""
    fired: dict[str, int] = {}
    """For each rule and feature in play, in how many fights it fired."""
    fired_against: dict[str, int] | None = None
    compared: list[str] | None = None
    """The rules that only one ruleset has, or that the two set differently."""
    unused: list[str] | None = None
    """The compared rules that never fired, so that the difference says nothing of them."""
    differing: int | None = None
    """How many pairs of fights did not go alike."""
    precision: Precision | None = None


class OddsCounter:
    """Counts fights, or the differences within pairs of them, and keeps none."""

    def __init__(self, sides: Sequence[str], paired: bool = False) -> None:
        self._sides = sides
        self._paired = paired
        self._counts: defaultdict[tuple[str, str | None], Counter[int]] = defaultdict(Counter)
        self._first: dict[tuple[str, str | None, int], int] = {}
        self._combatants = CombatantsCounter(paired)

    def add(self, number: int, ending: Ending, less: Ending | None = None) -> None:
        other = self._numbers(less) if less else {}
        for key, own in self._numbers(ending).items():
            value = own - other.get(key, 0)
            self._counts[key][value] += 1
            self._first.setdefault((*key, value), number)
        self._combatants.add(ending.fates, less.fates if less else {})

    def is_settled(self, half_width: float) -> bool:
        """Whether the wins and draws are known to this precision."""
        outcomes = (self._counts["wins", side] for side in (*self._sides, None))
        return all(
            is_settled(counts[1], counts[-1], counts.total(), half_width, self._paired)
            for counts in outcomes
        )

    def odds(self, stopped: bool = False) -> Odds:
        """`stopped` says that the number of fights was left to the stopping rule."""
        wins = {side: self._rate(side, stopped) for side in self._sides}
        measures = {kind: self._measure(kind) for kind in ("rounds", *LOSSES)}
        draws, combatants = self._rate(None, stopped), self._combatants.figures()
        return Odds(wins, draws, combatants=combatants, **measures)

    def _numbers(self, ending: Ending) -> dict[tuple[str, str | None], int]:
        wins = {("wins", side): int(side == ending.winner) for side in (*self._sides, None)}
        return wins | ending.measures(self._sides)

    def _rate(self, side: str | None, stopped: bool) -> Rate:
        counts = self._counts["wins", side]
        won, lost, total = counts[1], counts[-1], counts.total()
        if self._paired:
            estimate = (stopped_difference if stopped else rate_difference)(won, lost, total)
        else:
            estimate = (stopped_rate if stopped else rate)(won, total)
        return Rate(won - lost, estimate, self._first.get(("wins", side, 1)))

    def _measure(self, kind: str) -> Measure:
        counts = self._counts[kind, None]
        bars = [Bar(each, counts[each], self._first[kind, None, each]) for each in sorted(counts)]
        sides = self._sides if kind in LOSSES else ()
        estimate = mean if self._paired else partial(mean, floor=0.0)
        by_side = {side: estimate(self._counts[kind, side]) for side in sides}
        return Measure(estimate(counts), bars, by_side)
