"""The least that anyone can move."""

from vambrace.rules.core.movement.gaits import is_one_square
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule
from vambrace.rules.kit.conditions import IMMOBILE
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import GAIT, MOVE_ALLOWED, Journey, speed_of

_DEAREST_STEP = 8 * SQUARE
"""A diagonal into water."""


def _is_slow(creature: Entity) -> bool:
    """Whether some step might cost more than two moves buy."""
    return 2 * speed_of(creature) < _DEAREST_STEP


class MinimumMovement(Rule, frozen=True):
    """With the gait `struggle`, a full round buys one square, however slow the creature or hard
    the ground. It provokes as any move does, and is only for a speed under 20 ft.
    """

    id = "core.minimum-movement"

    @GAIT.entry("struggle")
    @declares(
        Usage(
            "Spend the round to move one square.", targets="square", most="adjacent", needs=_is_slow
        )
    )
    def struggle(self, journey: Journey) -> None:
        if IMMOBILE not in journey.actor.marks and journey.actor[Creature].speed:
            journey.speed = max(journey.speed, SQUARE)
        journey.cost, journey.allowance = "full", _DEAREST_STEP
        journey.feet = SQUARE

    @MOVE_ALLOWED.forbids(when="struggle")
    def one_square(self, journey: Journey) -> Objection:
        if not _is_slow(journey.actor):
            return Reason("{actor} is fast enough to walk", actor=journey.actor)
        level = journey.elevation is None
        return None if is_one_square(journey) and level else "a struggle gains one square"
