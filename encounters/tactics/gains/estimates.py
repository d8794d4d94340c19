"""What a command is expected to gain, from a few even throws of the dice."""

from itertools import pairwise
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from vambrace.components.events import AttackRolled
from vambrace.components.grid.place import Position
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action
from vambrace.ecs.rolling.dice import OWN_ACTION
from vambrace.ecs.rolling.notation import Dice
from vambrace.encounters.tactics.gains.dice import THROWS, chance_of
from vambrace.encounters.tactics.gains.sparring import ACTOR, Sparring
from vambrace.encounters.tactics.gains.valuing import Valuer

_NEAR_BEST, _GOOD_LUCK = 0.92, 0.68
"""For a glance: an attack roll that hits if any does short of a critical, and the other rolls."""


class Glance(NamedTuple):
    """One lucky try, which shows whether a command is legal and whether it has promise."""

    command: Action
    first: Action | None
    chance: float | None
    """That its first attack roll hits. None if it makes none."""
    promise: float
    left: Turn
    """What it leaves of the turn."""
    moves: bool
    rolls: int


class Estimate(NamedTuple):
    glance: Glance
    throws: list[float]
    """The gain in each throw, with hits and misses weighed by their chances."""
    if_missed: float

    @property
    def gain(self) -> float:
        return fmean(self.throws)

    def beats(self, other: "Estimate") -> bool:
        """Whether it gains more, by more than luck in these few throws could account for."""
        gaps = [own - theirs for own, theirs in zip(self.throws, other.throws, strict=True)]
        # The throws are spread evenly, so they err far less than as many random ones would.
        spread = sum((one - two) ** 2 for one, two in pairwise(sorted(gaps)))
        noise = sqrt(spread / (2 * THROWS * (THROWS - 1)))
        return fmean(gaps) > max(noise, 0.03 * abs(other.gain), 1e-4)


class Estimator:
    def __init__(self, sparring: Sparring) -> None:
        self.sparring = sparring
        self._valuer = Valuer(sparring)

    def glance(self, command: Action, first: Action | None = None) -> Glance | None:
        """None if it is not legal."""
        sparring, found = self.sparring, None
        mark, here = sparring.mark, sparring.actor[Position]
        sparring.dice.start(None, _NEAR_BEST, _GOOD_LUCK)
        if (first is None or sparring.accepts(first)) and sparring.accepts(command):
            chance, rolls = self._first_chance(), len(sparring.dice.rolls)
            left, moves = sparring.fight.scene[Turn], sparring.actor[Position] != here
            promise = self._valuer.gain() * (chance or 1)
            found = Glance(command, first, chance, promise, left, moves, rolls)
        sparring.go_back(mark)
        return found

    def estimate(self, glance: Glance) -> Estimate:
        """The first attack roll is tried as a hit and as a miss, since its chance is known."""
        throws, chance = range(THROWS), glance.chance
        if chance is None or chance == 1:
            count = THROWS if glance.rolls or glance.first else 1
            gains = [self._throw(glance, each, None) for each in range(count)] * (THROWS // count)
            return Estimate(glance, gains, fmean(gains))
        hits = [self._throw(glance, each, 1 - chance * (each + 0.5) / THROWS) for each in throws]
        misses = [self._throw(glance, 0, (1 - chance) / 2)]
        if len(self.sparring.dice.rolls) > 1:
            misses += [self._throw(glance, each, (1 - chance) / 2) for each in throws[1:]]
        misses *= THROWS // len(misses)
        gains = [chance * hit + (1 - chance) * miss for hit, miss in zip(hits, misses, strict=True)]
        return Estimate(glance, gains, fmean([min(each, min(hits), 0.0) for each in misses]))

    def _throw(self, glance: Glance, throw: int, opening: float | None) -> float:
        sparring = self.sparring
        mark = sparring.mark
        sparring.dice.start(throw, opening)
        legal = glance.first is None or sparring.accepts(glance.first)
        gain = self._valuer.gain() if legal and sparring.accepts(glance.command) else 0
        sparring.go_back(mark)
        return gain

    def _first_chance(self) -> float | None:
        for event in self.sparring.fight.events:
            if isinstance(event, AttackRolled) and (event.actor, event.cause) == (
                ACTOR,
                OWN_ACTION,
            ):
                bonus = event.total - Dice(event.dice).total(event.faces)
                return chance_of(event.dice, event.defense - bonus)
        return None
