"""One thing that a combatant could do to a foe, and what it is expected to gain."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action

_FACE = 0.05


class Cost(NamedTuple):
    standard: int = 0
    move: int = 0
    swift: int = 0

    def plus(self, *others: "Cost") -> "Cost":
        return Cost(*map(sum, zip(self, *others, strict=True)))

    def less(self, other: "Cost") -> "Cost":
        return Cost(*(max(0, own - theirs) for own, theirs in zip(self, other, strict=True)))


class Preparation(NamedTuple):
    """What an action such as taking aim does, before the attack that it serves."""

    marks: frozenset[Hashable]
    """Those that the actor gains."""
    cost: Cost
    takes_a_turn: bool


class Play(Struct, frozen=True):
    command: Action
    gain: float
    """The share of a fresh foe that it takes out of the fight, less what it costs the actor."""
    cost: Cost
    """With that of `first`."""
    weapon: str | None = None
    first: Action | None = None
    """What must be sent before it, such as a draw. Ask for the plays again after that."""
    ranged: bool = False
    moves: bool = False
    """It moves the actor, as a charge does."""
    chance: float | None = None
    """That its first attack roll hits, if it makes one."""
    if_missed: float = 0
    """The part of its gain that no bonus changes, such as the loss from an opening."""
    inflicts: frozenset[str] = frozenset()
    """The conditions that it is meant to give the foe, if it is no attack."""
    preparation: Preparation | None = None
    shots: int = 0

    def once_prepared(self) -> "Play":
        """What is left of it when its preparation has been made."""
        assert self.preparation
        _, cost, takes_a_turn = self.preparation
        if takes_a_turn:
            return replace(self, first=None, gain=2 * self.gain, cost=Cost(1))
        return replace(self, first=None, cost=self.cost.less(cost))

    def gain_with(self, bonus: int) -> float:
        """With this much more to hit, as from flanking, or less, as against cover."""
        if not (bonus and self.chance):
            return self.gain
        gain = (self.gain - self.if_missed) * _shifted(self.chance, bonus) / self.chance
        return self.if_missed + min(1, gain)

    def with_bonus(self, bonus: int) -> "Play":
        if not (bonus and self.chance):
            return self
        return replace(self, gain=self.gain_with(bonus), chance=_shifted(self.chance, bonus))

    def fits(self, turn: Turn) -> bool:
        """Whether the turn has the actions for it. A larger action can stand for a smaller."""
        standard, move, swift = self.cost
        if turn.single and standard + move > 1:
            return False
        spare = turn.standard - standard
        return spare >= 0 and spare + turn.move - move >= max(0, swift - turn.swift)


def _shifted(chance: float, bonus: int) -> float:
    return min(1 - _FACE, max(_FACE, chance + _FACE * bonus))
