"""Nonlethal damage that adds up, as in d20 3.5."""

from collections.abc import Iterator, Mapping

from vambrace.rules.core.wounds.nonlethal import NONLETHAL_TAKEN
from vambrace.rules.kit.advice import DIALS, Dial
from vambrace.rules.kit.basics import Component, Entity, Event, Rule
from vambrace.rules.kit.conditions import (
    GONE,
    ONE_ACTION,
    POOLS_CHANGED,
    UNCONSCIOUS,
    Reassess,
    declare_condition,
    set_conditions,
)
from vambrace.rules.kit.creatures import Creature, HitPoints
from vambrace.rules.kit.damage import PoolShift
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED
from vambrace.rules.kit.measures import HOUR, Count
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_long_timer, stop_timer, timer_of

STAGGERED = declare_condition(
    "staggered",
    "Its nonlethal damage equals its hit points: it has one action a turn.",
    (ONE_ACTION,),
)
_TIMER = "nonlethal-healing"


class Bruises(Component, frozen=True, tag="nonlethal-total"):
    total: int

    def shown(self) -> Mapping[str, object]:
        return {"nonlethal": self.total}


class NonlethalChanged(Event, tag="nonlethal-changed"):
    amount: int
    total: int
    healed: bool = False
    told = "{target} {healed?recovers from|takes} {amount} nonlethal damage[ ({total} in all)]."
    public = ("amount", "healed")


class NonlethalTotal(Rule, frozen=True):
    """Nonlethal damage adds up, and calls for no save. A creature is staggered when the total
    equals its hit points, and unconscious when it is more.

    A point for each level heals in an hour, and healing removes as much as it cures.
    """

    id = "core.nonlethal-total"
    ruling = "It counts the damage that `core.nonlethal` keeps from the hit points."

    per_level: Count = 1

    @NONLETHAL_TAKEN.owns()
    def add(self, taken: PoolShift) -> None:
        self._shift(taken.actor, taken.amount)

    @POOLS_CHANGED.reacts(when=Bruises, after="core.dying")
    def judge(self, creature: Entity) -> None:
        total, hit_points = creature[Bruises].total, creature[HitPoints].current
        if not total or total < hit_points or GONE in creature.marks:
            set_conditions(creature, [])
        else:
            set_conditions(creature, [STAGGERED if total == hit_points else UNCONSCIOUS])
        if not total or GONE in creature.marks:
            creature.remove(Bruises)
            stop_timer(creature, _TIMER)
        elif not timer_of(creature, _TIMER):
            start_long_timer(creature, _TIMER, HOUR)

    @TIMER_DUE.entry(_TIMER)
    def mend(self, alarm: Alarm) -> None:
        self._shift(alarm.actor, -self.per_level * max(1, alarm.actor[Creature].level))

    @HIT_POINTS_REGAINED.reacts(actor=Bruises, after="core.dying")
    def cure(self, regained: PoolShift) -> None:
        self._shift(regained.actor, -regained.amount)

    @DIALS.offers(when=Bruises)
    def dial(self, creature: Entity) -> Iterator[Dial]:
        yield Dial("nonlethal", lambda total: creature.set(Bruises(total)))

    def _shift(self, creature: Entity, by: int) -> None:
        before = creature[Bruises].total if Bruises in creature else 0
        total = max(0, before + by)
        creature.set(Bruises(total))
        if total != before:
            event = NonlethalChanged(abs(total - before), total, by < 0, target=creature.name)
            creature.fight.emit(event)
        creature.fight.send(Reassess(creature))
