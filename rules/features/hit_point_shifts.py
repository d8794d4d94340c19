"""Hit points that come and go with Constitution, and take their maximum with them."""

from vambrace.rules.kit.basics import Entity, Event
from vambrace.rules.kit.conditions import Reassess
from vambrace.rules.kit.creatures import HitPoints


class HitPointsShifted(Event, tag="hit-points-shifted"):
    amount: int
    told = "{actor}'s hit points and their maximum change[ by {amount:+}]."


def shift_hit_points(creature: Entity, amount: int) -> None:
    pool = creature[HitPoints]
    creature.set(HitPoints(pool.current + amount, max(1, pool.maximum + amount)))
    creature.fight.emit(HitPointsShifted(amount, actor=creature.name))
    creature.fight.send(Reassess(creature))
