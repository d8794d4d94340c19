"""Going up and down ledges."""

from vambrace.rules.core.defense.dodging import DODGE_ALLOWED
from vambrace.rules.core.movement.speeds import speed_for, stated_speed
from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Objection, Reason, Rule
from vambrace.rules.kit.checks import attempt, skill_check
from vambrace.rules.kit.conditions import (
    CAN_FLY,
    CANNOT_ACT,
    CLINGING,
    CONDITION_GAINED,
    ConditionChange,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.measures import Name, Positive
from vambrace.rules.kit.movement import (
    GAIT,
    GOING,
    MOVE_ALLOWED,
    MOVE_STARTED,
    SQUARE_ENTERED,
    Alight,
    Going,
    Journey,
)
from vambrace.rules.kit.space import Position, around, board_of

_CLIMBS = "speed:climb"


class Climbing(Rule, frozen=True):
    """With the gait `climb`, a full round and a Climb check take a creature up or down a ledge,
    or to an `elevation` on its face. There it clings, and cannot dodge.

    One with a `climb` speed needs no check, can dodge, and takes ledges in any move.
    """

    id = "core.climbing"
    reads = ("sheet.speeds",)
    needs_map = True
    ruling = (
        "A failure only wastes the round. One who clings and cannot act falls. A climb speed "
        "counts for no more than the speed on land, unless the gait is `climb`."
    )

    dc: int = 15
    skill: Name = "climb"
    height_times: Positive = 1
    """What each foot of height counts as. 2 is the d20 games' quarter speed for each move."""

    @GAIT.entry("climb")
    @declares(Usage("Climb, with a check, as a full-round action.", targets="square"))
    def climb(self, journey: Journey) -> None:
        journey.climbs = True
        if _CLIMBS in journey.actor.marks:
            journey.speed = speed_for(journey.actor, "climb")
        else:
            attempt(journey.actor, self.skill, self.dc)
            journey.cost, journey.allowance = "full", journey.speed

    @GOING.reacts(when="climb", unless_actor=_CLIMBS)
    def labor(self, going: Going) -> None:
        going.upward = 100 * self.height_times

    @GOING.reacts(actor=_CLIMBS, unless_actor=CAN_FLY, unless="climb")
    def scamper(self, going: Going) -> None:
        going.scales = True
        land = going.actor[Creature].speed
        going.upward = max(100, 100 * land // stated_speed(going.actor, "climb"))

    @MOVE_ALLOWED.forbids(when="climb", unless_actor=CAN_FLY)
    def needs_a_face(self, journey: Journey) -> str | None:
        board, at = board_of(journey.fight), journey.actor[Position]
        if journey.elevation is None:
            return None
        if journey.path:
            return "a climb goes to a square or to an elevation, not both"
        top = max(board.ground(square).elevation for square in around(at, 1))
        return None if journey.elevation <= top else "nothing here is that high"

    @MOVE_ALLOWED.forbids(actor=CLINGING.name, unless="climb", unless_actor=_CLIMBS)
    def holding_on(self, journey: Journey) -> Objection:
        return Reason("{actor} can only climb", actor=journey.actor)

    @MOVE_STARTED.reacts(when="climb")
    def find_holds(self, journey: Journey) -> None:
        mover = journey.actor
        journey.halted = _CLIMBS not in mover.marks and not skill_check(mover, self.skill, self.dc)
        if journey.elevation is not None and not journey.halted and CAN_FLY not in mover.marks:
            impose(mover, CLINGING)

    @SQUARE_ENTERED.reacts(actor=CLINGING.name)
    @CONDITION_GAINED.reacts(when=CANNOT_ACT, actor=CLINGING.name)
    def let_go(self, cause: Journey | ConditionChange) -> None:
        lift(cause.actor, CLINGING)
        cause.fight.send(Alight(cause.actor))

    @DODGE_ALLOWED.forbids(target=CLINGING.name, unless_target=_CLIMBS)
    def hands_full(self, strike: Strike) -> str:
        return "climbing"
