"""Hit points that come back with rest."""

from vambrace.rules.core.wounds.dying import Unaided
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.creatures import Creature, HitPoints
from vambrace.rules.kit.healing import REST_BEGUN, Resting, heal
from vambrace.rules.kit.measures import DAY, HOUR, Count, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer


class RestHealing(Rule, frozen=True):
    """Each day's rest, of at least 8 hours, heals a hit point for each level; bed rest, two."""

    id = "core.rest"
    ruling = "Bed rest heals as a night does, and the remainder when a whole day is spent in bed."

    night: Seconds = 8 * HOUR
    per_level: Count = 1
    per_level_in_bed: Count = 2

    @REST_BEGUN.reacts()
    def lie_down(self, creature: Entity) -> None:
        last = creature.get(LastSlept)
        wait = self.night if last is None else max(self.night, last.time + DAY - creature.fight.now)
        start_timer(creature, "sleep", wait, needs_rest=True)
        if creature[Resting].bed:
            start_timer(creature, "day-in-bed", DAY, needs_rest=True)

    @TIMER_DUE.entry("sleep")
    def wake(self, alarm: Alarm) -> None:
        alarm.actor.set(LastSlept(alarm.fight.now))
        self._mend(alarm, self.per_level)

    @TIMER_DUE.entry("day-in-bed")
    def keep_to_bed(self, alarm: Alarm) -> None:
        if alarm.actor[Resting].bed:
            self._mend(alarm, self.per_level_in_bed - self.per_level)

    def _mend(self, alarm: Alarm, per_level: int) -> None:
        creature = alarm.actor
        if Unaided not in creature:
            heal(creature, per_level * max(1, creature[Creature].level), "to-hit-points")
        if creature[HitPoints].current < creature[HitPoints].maximum and GONE not in creature.marks:
            start_timer(creature, alarm.timer.kind, DAY, needs_rest=True)


class LastSlept(Component, frozen=True, tag="last-slept"):
    time: int
