"""Imposing and lifting conditions on creatures, limbs and items."""

from collections.abc import Iterable

from vambrace.components.conditions import (
    CANNOT_ACT,
    DROPS,
    FALLS,
    FLOATING,
    GONE,
    IMPOSABLE,
    OUT,
    PRONE,
    Condition,
    Conditions,
)
from vambrace.components.creature import Creature
from vambrace.components.events import ConditionEnded, ConditionGained
from vambrace.ecs.dispatch.hooks import Moment
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.formats.measures import MINUTE
from vambrace.systems.condition.hooks import (
    COMING_ROUND,
    CONDITION_COMING,
    CONDITION_ENDED,
    CONDITION_GAINED,
    DEFINED_CONDITIONS,
    SOURCES_CHANGED,
    ConditionChange,
    Imposition,
    Review,
)
from vambrace.systems.hands import drop, held_weapons
from vambrace.systems.initiative.timers import start_timer, stop_timer, timer_of

EXPIRY = "condition-ends"


def conditions_of(bearer: Entity) -> tuple[Condition, ...]:
    """The conditions of a creature, limb or item, once for each source."""
    return bearer[Conditions].held if Conditions in bearer else ()


def imposable_in(fight: Fight) -> dict[str, Condition]:
    """The conditions that a sheet, a feature or the GM may impose in this fight."""
    return IMPOSABLE | {each.name: each for each in DEFINED_CONDITIONS.answers(fight.scene)}


def _creature_of(bearer: Entity) -> Entity:
    return bearer if Creature in bearer else bearer.owner


def _expiry(bearer: Entity, name: str, source: str) -> tuple[str, ...]:
    return (name, source, *bearer.path[2:])


def is_in_the_fight(creature: Entity) -> bool:
    """Whether a creature can still fight, or will wake within a minute."""
    if OUT not in creature.marks:
        return True
    if GONE in creature.marks:
        return False
    promised, limit = dict(COMING_ROUND.answers(creature)), creature.fight.now + MINUTE
    for each in conditions_of(creature):
        if OUT in each.implies:
            timer = timer_of(creature, EXPIRY, each.name, each.source)
            end = timer.due if timer else promised.get(each.source)
            if end is None or end > limit:
                return False
    return True


def impose(
    bearer: Entity,
    condition: Condition,
    seconds: int | None = None,
    *,
    source: str | None = None,
    anchor: Entity | None = None,
) -> None:
    """Give `bearer` a condition from `source` (the running rule, by default), for good or a time.

    Imposed again from the same source, it keeps the later end.
    """
    fight, creature = bearer.fight, _creature_of(bearer)
    source = source or fight.rule or ""
    if bearer is creature and CONDITION_COMING.concerns(creature):
        traits = combined(NO_MARKS, condition.name)
        imposition = Imposition(fight, creature, creature, traits, condition, source)
        CONDITION_COMING.fire(imposition)
        if imposition.refused:
            return
        condition, source = imposition.condition, imposition.source
    name, held = condition.name, conditions_of(bearer)
    sources = [each.source for each in held if each.name == name]
    known = source in sources
    expiry = _expiry(bearer, name, source)
    timer = timer_of(creature, EXPIRY, *expiry) if known else None
    if seconds is None:
        if timer:
            stop_timer(creature, EXPIRY, *expiry)
    elif not known or (timer and timer.due < fight.now + seconds):
        start_timer(creature, EXPIRY, seconds, *expiry, anchor=anchor)
    if OUT in condition.implies and (timer or (sources and not known)):
        # One who was about to come round may now stay down.
        fight.defer(Review(fight))
    if known:
        return
    gained = Condition(name, condition.implies, source, condition.told)
    bearer.set(Conditions((*held, gained)))
    if not sources:
        part = None if bearer is creature else bearer.name
        fight.emit(
            ConditionGained(name, part, seconds, target=creature.name, words=condition.told or None)
        )
        _fire_change(CONDITION_GAINED, bearer, condition)
        if bearer is creature:
            _give_way(creature, condition)
    _note_source(bearer, gained)


def _note_source(bearer: Entity, condition: Condition) -> None:
    if SOURCES_CHANGED.concerns(bearer) and Creature in bearer:
        traits = combined(NO_MARKS, condition.name)
        SOURCES_CHANGED.fire(ConditionChange(bearer.fight, bearer, bearer, traits, condition))


def _give_way(creature: Entity, condition: Condition) -> None:
    if FALLS in condition.implies and FLOATING.name not in creature.marks:
        impose(creature, PRONE, source="fall")
    if DROPS in condition.implies:
        for weapon in held_weapons(creature):
            drop(creature, weapon)


def lift(bearer: Entity, condition: Condition | str, source: str | None = None) -> None:
    """End a condition: whatever it came from, or only as far as it came from `source`."""
    name = condition if isinstance(condition, str) else condition.name
    if name not in bearer.marks:
        return
    held = conditions_of(bearer)
    ended = [each for each in held if each.name == name and source in (None, each.source)]
    if not ended:
        return
    creature = _creature_of(bearer)
    kept = tuple(each for each in held if each not in ended)
    if kept:
        bearer.set(Conditions(kept))
    else:
        bearer.remove(Conditions)
    for each in ended:
        stop_timer(creature, EXPIRY, *_expiry(bearer, name, each.source))
    if name not in [each.name for each in kept]:
        part = None if bearer is creature else bearer.name
        bearer.fight.emit(
            ConditionEnded(name, part, target=creature.name, words=ended[0].told or None)
        )
        _fire_change(CONDITION_ENDED, bearer, ended[0])
    elif OUT in ended[0].implies:
        bearer.fight.defer(Review(bearer.fight))
    _note_source(bearer, ended[0])


def set_conditions(bearer: Entity, wanted: Iterable[Condition], source: str | None = None) -> None:
    """Make `wanted` exactly what `bearer` has from `source`, the running rule by default."""
    source = source or bearer.fight.rule or ""
    names = {condition.name: condition for condition in wanted}
    for each in conditions_of(bearer):
        if each.source == source and each.name not in names:
            lift(bearer, each, source)
    for condition in names.values():
        impose(bearer, condition, source=source)


def _fire_change(hook: Moment[ConditionChange], bearer: Entity, condition: Condition) -> None:
    fight = bearer.fight
    if CANNOT_ACT in condition.implies:
        fight.defer(Review(fight))
    traits = combined(NO_MARKS, condition.name, *condition.implies)
    hook.fire(ConditionChange(fight, _creature_of(bearer), bearer, traits, condition))
