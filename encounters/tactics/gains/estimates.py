"""What a command is expected to gain, from a few even throws of the dice."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple

from vambrace.components.conditions import OUT, Conditions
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
_JACKPOT, _BATCHES = 0.3, 4
_LEAST_MARGIN = 0.02
_PRICE_OF_A_USE = 0.15
"""Of the gain: what is limited must be plainly better than what is not."""
_STRESS = 0.1
"""Of the chance to hit: 2 on a d20."""
_EVENNESS = 0.6
"""Even throws err by about this share of what as many random ones would."""


class Glance(NamedTuple):
    """One lucky try, which shows whether a command is legal and whether it has promise."""

    command: Action
    first: Action | None
    turns: int
    """2 if `first` takes a turn of its own. Gains are those of one turn."""
    chance: float | None
    """That its first attack roll hits. None if it makes none."""
    needed: int
    """What the dice of that roll must show."""
    hit: bool
    gain: float
    left: Turn
    """What it leaves of the turn."""
    moves: bool
    rolls: int
    inflicts: frozenset[str]
    """The foe's new conditions."""
    shots: int
    spends_a_use: bool
    is_one_blow: bool
    """It made one attack, and left the foe standing for a second."""

    @property
    def promise(self) -> float:
        return self.gain * (self.chance or 1)


class Estimate(NamedTuple):
    glance: Glance
    hits: list[float]
    """The gain in each throw whose first attack roll hits, or that has none."""
    misses: list[float]
    doubt: float = 0
    """Taken from its gain, so that a few lucky throws do not make a play."""

    @property
    def throws(self) -> list[float]:
        chance = self.glance.chance or 1
        pairs = zip(self.hits, self.misses, strict=True)
        return [chance * hit + (1 - chance) * miss for hit, miss in pairs]

    @property
    def gain(self) -> float:
        return fmean(self.throws) - self.doubt

    @property
    def loss(self) -> float:
        """What it costs the actor whether it hits or not. It is never above 0."""
        return fmean([min(0, *pair) for pair in zip(self.hits, self.misses, strict=True)])

    def against(self, other: "Estimate") -> "Estimate":
        """The same, with the doubt that luck and a real fight cast on the gap between them."""
        gaps = [own - theirs for own, theirs in zip(self.throws, other.throws, strict=True)]
        mean = fmean(gaps)
        spread = sum((each - mean) ** 2 for each in gaps) / (THROWS - 1)
        # A long shot suffers most from the wounds and cover that sparring leaves out.
        kept = _kept_under_stress(self.glance.chance) / _kept_under_stress(other.glance.chance)
        stress = max(0, fmean(self.throws)) * max(0, 1 - kept)
        is_dearer = self.glance.spends_a_use and not other.glance.spends_a_use
        price = _PRICE_OF_A_USE * max(0, fmean(self.throws)) * is_dearer
        return self._replace(doubt=_EVENNESS * sqrt(spread / THROWS) + stress + price)

    def beats(self, other: "Estimate") -> bool:
        return self.gain - other.gain > max(_LEAST_MARGIN * abs(other.gain), 1e-4)


class Estimator:
    def __init__(self, sparring: Sparring) -> None:
        self.sparring = sparring
        self._valuer = Valuer(sparring)

    def glance(self, command: Action, first: Action | None = None) -> Glance | None:
        """None if it is not legal."""
        sparring, foe = self.sparring, self.sparring.foe
        here, marks = sparring.actor[Position], foe.marks
        loaded = sparring.rounds_loaded
        sparring.dice.start(None, _NEAR_BEST, _GOOD_LUCK)
        with sparring.supposing():
            if not (turns := self._play_out(command, first)):
                return None
            rolled, rolls = self._first_attack(), len(sparring.dice.rolls)
            left, moves = sparring.fight.scene[Turn], sparring.actor[Position] != here
            inflicts = frozenset(foe[Conditions].names if Conditions in foe else ()) - marks
            spent = loaded - sparring.rounds_loaded, self._valuer.has_spent_a_use()
            is_one = sum(1 for _ in self._own_attacks()) == 1 and OUT not in foe.marks
            gain = self._valuer.gain() / turns
            return Glance(
                command, first, turns, *rolled, gain, left, moves, rolls, inflicts, *spent, is_one
            )

    def estimate(self, glance: Glance) -> Estimate:
        """The first attack roll is tried as a hit and as a miss, since its chance is known."""
        hits = self._hits(glance, 0) if glance.rolls else _filled([glance.gain])
        if glance.chance is None:
            return Estimate(glance, hits, hits)
        miss = (1 - glance.chance) / 2
        misses = [self._throw(glance, 0, miss)]
        if len(self.sparring.dice.rolls) > 1:
            misses += [self._throw(glance, each, miss) for each in range(1, THROWS)]
        return Estimate(glance, hits, _filled(misses))

    def confirmed(self, estimate: Estimate) -> Estimate:
        """With more batches of throws, if it rests on a few great ones such as a knockout."""
        glance, hits = estimate.glance, estimate.hits
        if max(hits) - median(hits) < _JACKPOT:
            return estimate
        batches = [hits, *(self._hits(glance, batch) for batch in range(1, _BATCHES))]
        hits = [fmean(each) for each in zip(*batches, strict=True)]
        return Estimate(glance, hits, estimate.misses if glance.chance else hits)

    def _hits(self, glance: Glance, batch: int) -> list[float]:
        chance = glance.chance
        return [
            self._throw(
                glance, batch * THROWS + each, chance and 1 - chance * (each + 0.5) / THROWS
            )
            for each in range(THROWS)
        ]

    def _throw(self, glance: Glance, throw: int, opening: float | None) -> float:
        self.sparring.dice.start(throw, opening)
        with self.sparring.supposing():
            turns = self._play_out(glance.command, glance.first)
            return self._valuer.gain() / turns if turns else 0

    def _play_out(self, command: Action, first: Action | None) -> int:
        """The turns that it took, or 0 if it was not legal."""
        sparring, turns = self.sparring, 1
        if first is not None:
            if not sparring.accepts(first):
                return 0
            if not sparring.can_attack:
                sparring.await_next_turn()
                turns += 1
        return turns if sparring.accepts(command) else 0

    def _first_attack(self) -> tuple[float | None, int, bool]:
        """Its chance, what the dice must show, and whether they did."""
        for event in self._own_attacks():
            needed = event.defense - event.total + Dice(event.dice).total(event.faces)
            return chance_of(event.dice, needed), needed, event.total >= event.defense
        return None, 0, False

    def _own_attacks(self) -> Iterator[AttackRolled]:
        for event in self.sparring.fight.events:
            if type(event) is AttackRolled and event.actor == ACTOR and event.cause == OWN_ACTION:
                yield event


def _kept_under_stress(chance: float | None) -> float:
    return max(chance - _STRESS, chance / 3) / chance if chance else 1


def _filled(gains: list[float]) -> list[float]:
    """One throw stands for all, where no die could make them differ."""
    return gains * (THROWS // len(gains))
