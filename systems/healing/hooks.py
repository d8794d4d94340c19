"""The hook points of healing and rest."""

from vambrace.ecs.dispatch.hooks import Mechanic, Moment, Situation
from vambrace.ecs.world import Entity
from vambrace.systems.damage.hooks import PoolShift

TEMPORARY = "temporary"
"""The trait of healing that restores hit points in the field."""


class Healing(Situation, eq=False):
    """Healing on its way to `target`. With the trait "to-hit-points" it heals those."""

    amount: int
    source: str | None = None


class Regained(PoolShift, eq=False):
    """`actor` is healed by `amount`, of which its hit points had room for `gained`."""

    gained: int


HEALING_POOLS = Mechanic[Healing, None]("healing-pools", "Adds healing to the creature's pools.")
HIT_POINTS_REGAINED = Moment[Regained]("hit-points-regained", "Traits: the healing's.")
REST_BEGUN = Moment[Entity](
    "rest-begun", "A rest begins, or its terms change. Rules start timers that need rest."
)
