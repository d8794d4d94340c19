"""The figures of each combatant, and the counting of fights into them."""

from collections import defaultdict
from collections.abc import Mapping
from math import inf

from msgspec import Struct

from vambrace.simulation.estimates import Estimate, Sums
from vambrace.simulation.ledger import Fate
from vambrace.simulation.supplies import SupplyKind

RATES = ("dropped", "died", "fled", "surrendered")
MEANS = ("damage_dealt", "damage_taken", "nonlethal_taken")


class Supply(Struct, frozen=True):
    kind: SupplyKind
    name: str
    start: float
    mean: Estimate
    """What is left when the fight ends."""


class CombatantFigures(Struct, frozen=True):
    side: str
    fights: int
    """Those that it took part in, which its figures are of. A newcomer may miss some."""
    dropped: Estimate
    died: Estimate
    fled: Estimate
    surrendered: Estimate
    damage_dealt: Estimate
    damage_taken: Estimate
    nonlethal_taken: Estimate
    """The part of `damage_taken` that cost no pool."""
    left: list[Supply]


class CombatantCounter:
    """Counts one combatant's fights, or its differences within pairs, and keeps none."""

    def __init__(self, side: str, paired: bool) -> None:
        self._side, self._paired = side, paired
        self._sums = {figure: Sums() for figure in (*RATES, *MEANS)}
        self._start: defaultdict[tuple[SupplyKind, str], Sums] = defaultdict(Sums)
        self._left: defaultdict[tuple[SupplyKind, str], Sums] = defaultdict(Sums)

    def add(self, fate: Fate, less: Fate) -> None:
        for figure, sums in self._sums.items():
            sums.add(getattr(fate, figure) - getattr(less, figure))
        for key, start in fate.start.items():
            if key in less.start or not self._paired:
                self._start[key].add(start - less.start.get(key, 0))
                self._left[key].add(fate.left.get(key, 0) - less.left.get(key, 0))

    def figures(self) -> CombatantFigures:
        sums, floor = self._sums, -inf if self._paired else 0.0
        rates = {each: sums[each].rate(self._paired) for each in RATES}
        means = {each: sums[each].mean(floor) for each in MEANS}
        left = [
            Supply(*key, self._start[key].mean().value, self._left[key].mean(floor))
            for key in sorted(self._left, key=lambda key: (key[0] != "pool", key))
        ]
        return CombatantFigures(self._side, sums["died"].count, left=left, **rates, **means)


class CombatantsCounter:
    """A difference is of the pairs in which the combatant took part in both fights."""

    def __init__(self, paired: bool) -> None:
        self._paired = paired
        self._each: dict[str, CombatantCounter] = {}

    def add(self, fates: Mapping[str, Fate], less: Mapping[str, Fate]) -> None:
        nothing = Fate("", {})
        for name, fate in fates.items():
            if name in less or not self._paired:
                if name not in self._each:
                    self._each[name] = CombatantCounter(fate.side, self._paired)
                self._each[name].add(fate, less.get(name, nothing))

    def figures(self) -> dict[str, CombatantFigures]:
        return {name: counter.figures() for name, counter in self._each.items()}
