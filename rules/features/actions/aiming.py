"""What an `activate` is aimed at, or why it cannot be."""

from itertools import cycle, islice

from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.definitions import TOUCH
from vambrace.rules.features.effects.reach import Spread, may_affect, shape_of
from vambrace.rules.kit.actions import MAX_TARGETS, Activate, find_combatant
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.conditions import GONE
from vambrace.rules.kit.measures import counted
from vambrace.rules.kit.space import (
    Position,
    board_of,
    cover_between,
    diagonals_of,
    distance,
    has_map,
    nearest_cube,
    span,
    stated_feet,
)


def most_targets(borne: Borne) -> int:
    formula = borne.definition.targets
    return 1 if formula is None else max(0, borne.number(formula))


def area_aimed(borne: Borne, command: Activate) -> Spread:
    user, feature = borne.creature, borne.definition
    if not has_map(user.fight):
        return _area_stated(borne, command)
    fight, here = user.fight, user[Position]
    given = [each for each in (command.target, command.at) if each is not None]
    if feature.area and feature.area.burst and not feature.range:
        if command.targets or command.at or command.target not in (None, user.name):
            fight.reject(
                "bad-command",
                "{feature} is centered on its user, and is not aimed",
                feature=borne.name,
            )
        return shape_of(borne, feature, None)
    if len(given) != 1 or command.targets:
        fight.reject(
            "bad-command", "{feature} needs a square `at`, or one `target`", feature=borne.name
        )
    if command.at is None:
        there = find_combatant(user, command.target or "")[Position]
        at = nearest_cube(there, here)
    elif board_of(fight).holds(*command.at):
        at = Position(*command.at, board_of(fight).ground(command.at).elevation)
    else:
        fight.reject("off-map", "{at} is off the map", at=list(command.at))
    if feature.range:
        _require_range(borne, at, "that square")
    elif not span(here, at):
        fight.reject(
            "bad-target",
            "{feature} must be aimed away from {actor}",
            feature=borne.name,
            actor=user,
        )
    return shape_of(borne, feature, at)


def _area_stated(borne: Borne, command: Activate) -> list[Entity]:
    """With no map, those whom the command names, in its order."""
    user, feature = borne.creature, borne.definition
    assert feature.area is not None
    fight, size = user.fight, borne.number(feature.area.size)
    if command.target is None and command.targets is None:
        fight.reject(
            "bad-command", "{feature} needs `targets`: whom its area catches", feature=borne.name
        )
    names = filter(None, [*(command.targets or ()), command.target])
    named = list(dict.fromkeys(find_combatant(user, name) for name in names))
    most = size + (borne.number(feature.range) if feature.range else 0)
    others = [each for each in named if each is not user]
    for each in others:
        _require_within(borne, each[Position], each, stated_feet(user, each) or 0, most)
    if feature.range and feature.area.burst:
        return named
    return [user, *others] if feature.affects == "allies" and feature.area.burst else others


def targets_named(borne: Borne, command: Activate) -> list[Entity]:
    """One entry for each time that the feature works. With nobody named, that is on its user."""
    user, feature = borne.creature, borne.definition
    fight, most = user.fight, most_targets(borne)
    if command.at is not None or (command.target is not None and command.targets):
        fight.reject(
            "bad-command", "{feature} takes a `target`, or else `targets`", feature=borne.name
        )
    names = command.targets or ([] if command.target is None else [command.target])
    if not names and (feature.attack or feature.save) and feature.reaches:
        fight.reject("bad-command", "{feature} needs a `target`", feature=borne.name)
    if not names and feature.reaches not in (None, TOUCH) and feature.affects != "allies":
        fight.reject("bad-command", "{feature} needs a `target`", feature=borne.name)
    targets = [find_combatant(user, name) for name in names] or [user]
    if len(targets) > most:
        fight.reject(
            "too-many",
            "{feature} takes at most {most}",
            feature=borne.name,
            most=counted(most, "target"),
        )
    if feature.split and most > MAX_TARGETS:
        fight.reject(
            "too-many",
            "{feature} has {most:,} targets; the limit is {limit}",
            feature=borne.name,
            most=most,
            limit=MAX_TARGETS,
        )
    if not feature.split and len(set(targets)) < len(targets):
        fight.reject(
            "bad-target", "{feature} cannot have the same target twice", feature=borne.name
        )
    for target in dict.fromkeys(targets):
        _require_fit(borne, target)
    return list(islice(cycle(targets), most)) if feature.split else targets


def _require_fit(borne: Borne, target: Entity) -> None:
    user, feature = borne.creature, borne.definition
    fight = user.fight
    if feature.reaches is None and target is not user:
        fight.reject("bad-target", "{feature} works only on its user", feature=borne.name)
    if not may_affect(user, feature, target) or (feature.attack and target is user):
        fight.reject(
            "bad-target", "{feature} cannot be used on {target}", feature=borne.name, target=target
        )
    if GONE in target.marks:
        fight.reject("dead", "{target} is dead or wrecked", target=target)
    if target is not user:
        _require_range(borne, target[Position], target)


def _require_range(borne: Borne, at: Position, target: Entity | str) -> None:
    user, reaches = borne.creature, borne.definition.reaches or "0"
    fight, here = user.fight, user[Position]
    feet = span(here, at) if reaches == TOUCH else distance(here, at, diagonals_of(fight))
    _require_within(borne, at, target, feet, borne.number(reaches))


def _require_within(borne: Borne, at: Position, target: Entity | str, feet: int, most: int) -> None:
    user, fight = borne.creature, borne.creature.fight
    if feet > most:
        fight.reject(
            "out-of-reach",
            "{target} is {feet} ft away; {feature} reaches {most} ft",
            target=target,
            feet=feet,
            feature=borne.name,
            most=most,
        )
    if cover_between(user, at, ranged=borne.definition.reaches != TOUCH) == "total":
        fight.reject("no-line", "{actor} has no line to {target}", actor=user, target=target)
