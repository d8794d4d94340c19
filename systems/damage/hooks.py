"""The hook points of damage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vambrace.ecs.dispatch.hooks import Mechanic, Moment, Situation, Tally
from vambrace.ecs.world import Entity

if TYPE_CHECKING:
    from vambrace.systems.attack.hooks import Strike


class Harm(Situation, eq=False):
    """Damage on its way to `target`. With no attacker, `actor` is the target too.

    Traits: its strike's, or its type. "to-hit-points" passes by any pool in front of them.
    """

    amount: int
    """What is left of it at this point."""
    type: str = "untyped"
    part: Entity | None = None
    strike: Strike | None = None
    source: str | None = None
    """The rule that caused it, if no attack did."""
    rolled: int = 0
    """The amount before armor."""
    dr: int = 0
    """The armor's DR that applied."""
    nonlethal: int = 0
    """What a rule has taken out of `amount` to bruise or stun the target instead."""


class PoolShift(Situation, eq=False):
    """`actor` has lost or regained `amount` of a pool."""

    amount: int


DAMAGE_TAKEN = Tally[Harm](
    "damage-taken", "Changes to damage that is past the armor.", ("natural", "scale")
)
DAMAGE_ARRIVING = Moment[Harm](
    "damage-arriving", "Before the pools. A rule may divert it by lowering `amount`."
)
DAMAGE_POOLS = Mechanic[Harm, None]("damage-pools", "Takes damage from the creature's pools.")
PART_HURT = Moment[Harm]("part-hurt", "Damage has reached a part of the body.")
HIT_POINTS_LOST = Moment[PoolShift]("hit-points-lost", "For whatever reason.")
