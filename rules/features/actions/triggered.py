"""Carries out a trigger that has met its moment."""

from vambrace.rules.features.effects.limits import why_spent
from vambrace.rules.features.effects.reach import Spread, may_affect, shape_of
from vambrace.rules.features.effects.resolution import begin_use, pay_for, resolve, resolve_area
from vambrace.rules.features.triggers import TRIGGER_ALLOWED, TRIGGERED, Firing
from vambrace.rules.kit.basics import Entity, Event, Objection, Rule
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.space import Position, has_map, near


class FeatureTriggered(Event, tag="feature-triggered"):
    feature: str
    told = "{actor}'s {feature:words} comes into play[ against {target}]."
    public = None


class Triggers(Rule, frozen=True):
    """The base of the rule that puts features to use."""

    @TRIGGER_ALLOWED.forbids()
    def is_idle(self, firing: Firing) -> Objection:
        borne, trigger, target = firing.borne, firing.trigger, firing.target
        if spent := why_spent(borne, trigger):
            return spent.why
        if trigger.area or any(each.to == "self" or each.attack for each in trigger.effects):
            return None
        fits = may_affect(firing.actor, trigger, target) and GONE not in target.marks
        return None if fits and borne.holds(trigger.only, target, firing.about) else "no target"

    @TRIGGERED.reacts()
    def carry_out(self, firing: Firing) -> None:
        fight, borne, trigger = firing.fight, firing.borne, firing.trigger
        other = None if firing.target is firing.actor else firing.target
        fight.rule = borne.rule
        against = None if other is None else other.name
        fight.emit(FeatureTriggered(borne.name, actor=firing.actor.name, target=against))
        use = begin_use(borne, trigger, other=other, about=firing.about)
        pay_for(use, trigger)
        if trigger.area is not None:
            resolve_area(use, trigger, _spread(firing, other))
        elif may_affect(firing.actor, trigger, firing.target):
            resolve(use, trigger, [firing.target])


def _spread(firing: Firing, other: Entity | None) -> Spread:
    borne, trigger, bearer = firing.borne, firing.trigger, firing.actor
    assert trigger.area is not None
    if has_map(firing.fight):
        aimed = None if trigger.area.burst or other is None else other[Position]
        return shape_of(borne, trigger, aimed)
    close = near(firing.fight, bearer[Position], borne.number(trigger.area.size))
    if other and other not in close and firing.about and "melee" in firing.about.traits:
        close.append(other)
    return [each for each in close if each is not bearer or trigger.affects == "allies"]
