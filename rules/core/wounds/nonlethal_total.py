"""Nonlethal damage that adds up, as in d20 3.5."""

from collections.abc import Iterator, Mapping

from vambrace.rules.core.wounds.health import outer_pool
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
    imposable,
    set_conditions,
)
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.damage import PoolShift
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED
from vambrace.rules.kit.measures import HOUR, Count
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_long_timer, stop_timer, timer_of

STAGGERED = imposable(declare_condition("staggered", "Has one action a turn.", (ONE_ACTION,)))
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


def nonlethal_of(creature: Entity) -> int:
    return creature[Bruises].total if Bruises in creature else 0


def stamina_of(creature: Entity) -> int:
    """The nonlethal damage that staggers it: its health if it has that, or its hit points."""
    return outer_pool(creature).current


def shift_nonlethal(creature: Entity, by: int) -> None:
    before = nonlethal_of(creature)
    total = max(0, before + by)
    creature.set(Bruises(total))
    if total != before:
        event = NonlethalChanged(abs(total - before), total, by < 0, target=creature.name)
        creature.fight.emit(event)
    creature.fight.send(Reassess(creature))


def judge_nonlethal(creature: Entity) -> None:
    """Set the conditions that follow from the total, in the running rule's name."""
    total, stamina = creature[Bruises].total, stamina_of(creature)
    if not total or total < stamina or GONE in creature.marks:
        set_conditions(creature, [])
    else:
        set_conditions(creature, [STAGGERED if total == stamina else UNCONSCIOUS])
    if not total or GONE in creature.marks:
        creature.remove(Bruises)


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
        shift_nonlethal(taken.actor, taken.amount)

    @POOLS_CHANGED.reacts(when=Bruises, after="core.dying")
    def judge(self, creature: Entity) -> None:
        judge_nonlethal(creature)
        if Bruises not in creature:
            stop_timer(creature, _TIMER)
        elif not timer_of(creature, _TIMER):
            start_long_timer(creature, _TIMER, HOUR)

    @TIMER_DUE.entry(_TIMER)
    def mend(self, alarm: Alarm) -> None:
        shift_nonlethal(alarm.actor, -self.per_level * max(1, alarm.actor[Creature].level))

    @HIT_POINTS_REGAINED.reacts(actor=Bruises, after="core.dying")
    def cure(self, regained: PoolShift) -> None:
        shift_nonlethal(regained.actor, -regained.amount)

    @DIALS.offers(when=Bruises)
    def dial(self, creature: Entity) -> Iterator[Dial]:
        yield Dial("nonlethal", lambda total: creature.set(Bruises(total)), whole=0)
