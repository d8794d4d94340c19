"""The health pool, which one book fills and others read."""

from collections.abc import Mapping

from vambrace.rules.kit.basics import Component, Entity, Label, Moment
from vambrace.rules.kit.creatures import HitPoints
from vambrace.rules.kit.damage import PoolShift


class Health(Component, frozen=True, tag="health"):
    """A pool that takes damage before hit points do."""

    current: int
    maximum: int
    floor: int

    labels = (Label("health", "Health", "max_health", "{value}/{max}", gauge=True, outer=True),)

    def shown(self) -> Mapping[str, object]:
        return {"health": self.current, "max_health": self.maximum}


HEALTH_REGAINED = Moment[PoolShift](
    "health-regained", "Health has been healed by this much, or would have been if it were lower."
)


def outer_pool(creature: Entity) -> Health | HitPoints:
    """The pool that takes a blow first: its health, or else its hit points."""
    return creature.get(Health) or creature[HitPoints]
