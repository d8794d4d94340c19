"""Crossing water."""

from collections.abc import Iterator

from vambrace.rules.core.movement.speeds import stated_speed
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.checks import skill_check
from vambrace.rules.kit.conditions import FLOATING
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.measures import Name, Positive
from vambrace.rules.kit.movement import (
    GOING,
    MOVE_STARTED,
    OWN_SPEED,
    Going,
    Journey,
    Router,
    going_of,
)
from vambrace.rules.kit.space import Position, board_of

_SWIMS = "speed:swim"


def _is_in_water(creature: Entity) -> bool:
    at = creature[Position]
    return board_of(creature.fight).footing(at.x, at.y, at.width).water


class Swimming(Rule, frozen=True):
    """In a zone of `water`, one with a `swim` speed moves at that. Any other goes at a quarter of
    its speed, and only if it passes a Swim check.
    """

    id = "core.swimming"
    reads = ("sheet.speeds", "zone.water")
    needs_map = True
    ruling = (
        "There is one check for each move, and a failure stops it short of the next water. Nobody "
        "sinks or drowns. A move never goes faster than the speed that it began at."
    )

    dc: int = 10
    skill: Name = "swim"
    slowed_times: Positive = 4

    @OWN_SPEED.offers(when=_SWIMS, unless=FLOATING.name, before="core.flying")
    def in_its_element(self, creature: Entity) -> Iterator[int]:
        if _is_in_water(creature):
            yield stated_speed(creature, "swim")

    @GOING.reacts()
    def stroke(self, going: Going) -> None:
        mover = going.actor
        if _SWIMS not in mover.marks:
            going.in_water = 100 * self.slowed_times
            return
        swim, land = stated_speed(mover, "swim"), mover[Creature].speed
        if _is_in_water(mover):
            going.on_land = max(100, 100 * swim // land) if land else None
        else:
            going.in_water = max(100, 100 * land // swim)

    @MOVE_STARTED.reacts(unless_actor=_SWIMS)
    def stay_afloat(self, journey: Journey) -> None:
        mover, board = journey.actor, board_of(journey.fight)
        if board.dry or journey.forced or journey.halted:
            return
        wet = [board.footing(*square, mover[Position].width).water for square in journey.path]
        swims = any(wet) and not going_of(mover, journey.gait).skims
        if swims and not skill_check(mover, self.skill, self.dc):
            journey.path = journey.path[: wet.index(True)]
            while journey.path and not Router(mover).can_stop(journey.path[-1]):
                journey.path.pop()
