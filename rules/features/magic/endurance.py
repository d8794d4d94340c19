"""The hit points of bear's endurance."""

from vambrace.rules.features.hit_point_shifts import shift_hit_points
from vambrace.rules.kit.basics import Component, Rule
from vambrace.rules.kit.conditions import CONDITION_ENDED, CONDITION_GAINED, ConditionChange
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.measures import Count

_CONDITION = "bears-endurance"


class EnduranceHitPoints(Component, frozen=True, tag="endurance-hit-points"):
    gained: int


class BearsEndurance(Rule, frozen=True):
    """Bear's endurance brings 2 hit points a level. They are not lost first, and go as it ends."""

    id = "core.bears-endurance"
    ruling = "One with no Constitution gains none."

    per_level: Count = 2

    @CONDITION_GAINED.reacts(when=_CONDITION, unless_actor="lacks:con")
    def swell(self, change: ConditionChange) -> None:
        gained = self.per_level * max(1, change.actor[Creature].level)
        change.actor.set(EnduranceHitPoints(gained))
        shift_hit_points(change.actor, gained)

    @CONDITION_ENDED.reacts(when=_CONDITION, actor=EnduranceHitPoints)
    def fade(self, change: ConditionChange) -> None:
        gained = change.actor[EnduranceHitPoints].gained
        change.actor.remove(EnduranceHitPoints)
        shift_hit_points(change.actor, -gained)
