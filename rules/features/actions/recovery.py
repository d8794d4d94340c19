"""How uses are counted and come back."""

from collections.abc import Iterator
from functools import partial

from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.limits import (
    RECHARGE,
    Recharging,
    UsesLeft,
    counted_uses,
    full_uses,
    set_uses,
)
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.advice import DIALS, Dial
from vambrace.rules.kit.basics import Entity, Event, Rule
from vambrace.rules.kit.creatures import RULES_SET, SHEET
from vambrace.rules.kit.gear import Item
from vambrace.rules.kit.healing import REST_BEGUN
from vambrace.rules.kit.measures import HOUR, Seconds
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer

_RESTED = "uses-return"


class FeatureRestored(Event, tag="feature-restored"):
    feature: str
    told = "{actor} can use {feature:words} again."
    public = None


def _limited(creature: Entity) -> Iterator[tuple[Borne, int]]:
    """Each feature with a number of uses, which its action and its triggers share."""
    for borne in borne_by(creature):
        limits = (full_uses(borne, each) for each in (borne.definition, *borne.definition.triggers))
        if (most := next((each for each in limits if each is not None), None)) is not None:
            yield borne, most


def _used(creature: Entity) -> list[tuple[Borne, int]]:
    return [
        (borne, most)
        for borne, most in _limited(creature)
        if Item not in borne.holder and counted_uses(borne.holder).get(borne.name, most) < most
    ]


class LimitedUses(Rule, frozen=True):
    """A feature's `uses` come back with a night's rest, and a `recharge` ends as a turn starts."""

    id = "core.limited-uses"
    rolls_for = (RECHARGE,)
    reads = ("item.doses",)
    ruling = "An item's uses are its `doses`, and no rest restores them."

    night: Seconds = 8 * HOUR

    @SHEET.reacts(stage="derived")
    @RULES_SET.reacts()
    def count(self, creature: Entity) -> None:
        for borne, most in _limited(creature):
            if borne.name not in counted_uses(borne.holder):
                set_uses(borne.holder, borne.name, most)

    @REST_BEGUN.reacts()
    def lie_down(self, creature: Entity) -> None:
        if _used(creature):
            start_timer(creature, _RESTED, self.night, needs_rest=True)

    @TIMER_DUE.entry(_RESTED)
    def wake(self, alarm: Alarm) -> None:
        for borne, most in _used(alarm.actor):
            set_uses(borne.holder, borne.name, most)
            alarm.fight.emit(FeatureRestored(borne.name, actor=alarm.actor.name))

    @TIMER_DUE.entry(RECHARGE)
    def recharge(self, alarm: Alarm) -> None:
        creature, (name,) = alarm.actor, alarm.timer.detail
        if waiting := tuple(each for each in creature[Recharging].features if each != name):
            creature.set(Recharging(waiting))
        else:
            creature.remove(Recharging)
        alarm.fight.emit(FeatureRestored(name, actor=creature.name))

    @DIALS.offers(when=UsesLeft)
    def dials(self, holder: Entity) -> Iterator[Dial]:
        for name in counted_uses(holder):
            yield Dial(f"{name}-uses", partial(set_uses, holder, name))
