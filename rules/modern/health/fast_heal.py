"""Health that comes back by itself."""

from collections.abc import Iterator

from vambrace.rules.core.resistances.public import FastHealer
from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.conditions import COMING_ROUND, GONE, POOLS_CHANGED
from vambrace.rules.kit.measures import ROUND, Count
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, timer_of
from vambrace.rules.modern.health.breather import BREATH_CAUGHT
from vambrace.rules.modern.health.collapse import SEMI_CONSCIOUS, HealthCollapse
from vambrace.rules.modern.health.pool import heal_health


def _has_room(creature: Entity) -> bool:
    pool = creature[Health]
    return pool.floor < pool.current < pool.maximum and GONE not in creature.marks


class FastHeal(Rule, frozen=True):
    """Each point of fast heal restores a point of health a round, and two in a breather's round."""

    id = "modern.fast-heal"
    needs = ("modern.health-pool",)
    ruling = (
        "It comes at the start of the creature's turn, from the round after the damage. It works "
        "on the semi-conscious and the newly revived, but one at the floor of its health must be "
        "revived first."
    )

    breather_multiple: Count = 2

    @POOLS_CHANGED.reacts(when=(FastHealer, Health), stage="waking")
    def begin(self, creature: Entity) -> None:
        due = creature[FastHealer].fast_heal and _has_room(creature)
        if due and not timer_of(creature, "fast-heal"):
            start_timer(creature, "fast-heal", ROUND, anchor=creature)

    @TIMER_DUE.entry("fast-heal")
    def mend(self, alarm: Alarm) -> None:
        if _has_room(alarm.actor):
            heal_health(alarm.actor, alarm.actor[FastHealer].fast_heal)

    @COMING_ROUND.offers(when=(FastHealer, SEMI_CONSCIOUS.name))
    def come_round(self, creature: Entity) -> Iterator[tuple[str, int]]:
        timer, rate = timer_of(creature, "fast-heal"), creature[FastHealer].fast_heal
        if timer and rate:
            yield HealthCollapse.id, timer.due + max(0, -creature[Health].current) // rate * ROUND

    @BREATH_CAUGHT.reacts(when=FastHealer)
    def mend_faster(self, creature: Entity) -> None:
        """The round's usual healing is the first of the multiple."""
        heal_health(creature, (self.breather_multiple - 1) * creature[FastHealer].fast_heal)
