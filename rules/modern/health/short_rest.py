"""Ten minutes off one's feet."""

from vambrace.rules.core.wounds.public import HEALTH_REGAINED, Health
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.conditions import CONDITION_ENDED, GONE, POOLS_CHANGED, ConditionChange
from vambrace.rules.kit.damage import PoolShift
from vambrace.rules.kit.healing import REST_BEGUN, Resting
from vambrace.rules.kit.measures import MINUTE, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, timer_of
from vambrace.rules.modern.health.collapse import GROGGY, has_collapsed
from vambrace.rules.modern.health.pool import heal_health


class ShortRest(Rule, frozen=True):
    """Ten minutes of unbroken rest restore all health."""

    id = "modern.short-rest"
    needs = ("modern.health-pool",)
    ruling = (
        "Lost hit points and injuries stay. One who is unconscious at -10 must be revived, and the "
        "ten minutes count from the end of the rest that revival calls for."
    )

    duration: Seconds = 10 * MINUTE

    @REST_BEGUN.reacts(when=Health)
    def sit_down(self, creature: Entity) -> None:
        start_timer(creature, "short-rest", self.duration, needs_rest=True)

    @HEALTH_REGAINED.reacts(actor=Resting)
    def wake_at_rest(self, gain: PoolShift) -> None:
        if has_collapsed(gain.actor):
            self.sit_down(gain.actor)

    @CONDITION_ENDED.reacts(when=GROGGY.name, actor=Resting)
    def begin_to_recover(self, change: ConditionChange) -> None:
        self.sit_down(change.actor)

    @POOLS_CHANGED.reacts(when=(Resting, Health), unless=GONE, stage="waking")
    def flag_at_rest(self, creature: Entity) -> None:
        """Not every loss breaks a rest: a relapse does not, nor a value that the GM sets."""
        low = creature[Health].current < creature[Health].maximum and not has_collapsed(creature)
        if low and not timer_of(creature, "short-rest"):
            self.sit_down(creature)

    @TIMER_DUE.entry("short-rest")
    def recover(self, alarm: Alarm) -> None:
        creature = alarm.actor
        if not has_collapsed(creature) and GROGGY.name not in creature.marks:
            # Enough for the worst-hit limb as well.
            heal_health(creature, creature[Health].maximum - creature[Health].floor)
