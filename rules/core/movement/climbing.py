"""Going up and down ledges."""

from vambrace.rules.kit.actions import Usage, declares
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import attempt, skill_check
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.movement import GAIT, MOVE_STARTED, Journey


class Climbing(Rule, frozen=True):
    """With the gait `climb`, a full round and a Climb check take a creature up or down a ledge."""

    id = "core.climbing"
    ruling = "Height counts as distance, up to the speed. A failure only wastes the round."

    dc: int = 15
    skill: Name = "climb"

    @GAIT.entry("climb")
    @declares(Usage("Climb, with a check, as a full-round action.", targets="square"))
    def climb(self, journey: Journey) -> None:
        attempt(journey.actor, self.skill, self.dc)
        journey.cost, journey.allowance, journey.climbs = "full", journey.speed, True

    @MOVE_STARTED.reacts(when="climb")
    def find_holds(self, journey: Journey) -> None:
        journey.halted = not skill_check(journey.actor, self.skill, self.dc)
