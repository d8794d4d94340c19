"""Hit points come back with rest, slowly."""

from vambrace.rules.core.medicine.public import LastSlept
from vambrace.rules.core.vehicles.public import VEHICLE
from vambrace.rules.kit.basics import NO_MARKS, Component, Entity, Moment, Rule, Situation
from vambrace.rules.kit.conditions import GONE, POOLS_CHANGED
from vambrace.rules.kit.creatures import LIMB, HitPoints, ability_modifier
from vambrace.rules.kit.healing import REST_BEGUN, Resting, heal
from vambrace.rules.kit.measures import DAY, HOUR, Count, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, timer_of


class HalfHealed(Component, frozen=True, tag="half-healed"):
    """Half a hit point is carried over from the last period of rest."""


class Mending(Situation, eq=False):
    """A period of rest is about to heal `actor` by `points`, before any halving."""

    points: int


MENDING = Moment[Mending]("mending", "A period of rest has ended. Rules may change `points`.")


def _is_wounded(creature: Entity) -> bool:
    body = [creature, *creature.owned(LIMB).values()]
    return creature[HitPoints].current < creature[HitPoints].maximum or any(
        "mending" in each.marks for each in body
    )


class NaturalHealing(Rule, frozen=True):
    """Each day, 8 hours' rest heal a hit point, and bed rest the Constitution modifier.

    The rate is halved for the untended or in filth. With both, it is one point in 72 hours.
    """

    id = "modern.natural-healing"
    replaces = ("core.rest",)
    ruling = (
        "Rest heals once a day and bed rest at least 1, so that bed rest is never the worse. Half "
        "points carry over. A period starts anew when the rest is broken or its terms change. A "
        "vehicle does not heal."
    )

    period: Seconds = 8 * HOUR
    points: Count = 1
    once_a_day: bool = True
    """If not, every period of a long rest heals."""
    bed_period: Seconds = DAY
    neglected_period: Seconds = 72 * HOUR

    @REST_BEGUN.reacts(when=Resting)
    def lie_down(self, creature: Entity) -> None:
        self._wait(creature)

    @POOLS_CHANGED.reacts(when=Resting, stage="waking")
    def sicken_at_rest(self, creature: Entity) -> None:
        if not timer_of(creature, "natural-healing"):
            self._wait(creature)

    @TIMER_DUE.entry("natural-healing")
    def mend(self, alarm: Alarm) -> None:
        creature = alarm.actor
        rest = creature[Resting]
        points = max(1, ability_modifier(creature, "con")) if rest.bed else self.points
        mending = Mending(alarm.fight, creature, creature, NO_MARKS, points)
        MENDING.fire(mending)
        points = mending.points
        if not rest.tended and not rest.sanitary:
            points = 1
        elif not rest.tended or not rest.sanitary:
            points, half = divmod(points + (HalfHealed in creature), 2)
            if half:
                creature.set(HalfHealed())
            else:
                creature.remove(HalfHealed)
        if self.once_a_day:
            creature.set(LastSlept(alarm.fight.now))
        heal(creature, points, "to-hit-points")
        self._wait(creature)

    def _wait(self, creature: Entity) -> None:
        if creature.marks & {GONE, VEHICLE} or not _is_wounded(creature):
            return
        rest = creature[Resting]
        wait = self.bed_period if rest.bed else self.period
        if not rest.tended and not rest.sanitary:
            wait = self.neglected_period
        if LastSlept in creature:
            wait = max(wait, creature[LastSlept].time + DAY - creature.fight.now)
        start_timer(creature, "natural-healing", wait, needs_rest=True)
