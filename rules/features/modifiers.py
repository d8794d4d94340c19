"""Joins a feature's modifiers to the tallies that they are on."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from vambrace.rules.core.defense.dodging import can_dodge
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.definitions import ModifierEntry
from vambrace.rules.features.joining import Joint
from vambrace.rules.features.tallies import TALLIES
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    RIDERS,
    Rider,
    Strike,
)
from vambrace.rules.kit.basics import Bonus, Entity, Moment, Situation
from vambrace.rules.kit.checks import (
    AFTER_ROLL,
    CHECK_BONUS,
    CHECK_PLANNED,
    Dice,
    Trial,
    roll_amount,
)

STACKING = ("dodge", "circumstance", "untyped")
"""The kinds of bonus that add up."""

_PLANNING: Mapping[object, Moment[Any]] = {ATTACK_BONUS: ATTACK_PLANNED, CHECK_BONUS: CHECK_PLANNED}


def joints_of(modifier: ModifierEntry, index: int) -> Iterator[Joint]:
    """Raises ValueError if it asks of a tally what that cannot give."""
    for name in modifier.on:
        point, *others = TALLIES[name].points
        hook, when, _, defends = point
        if modifier.gives:
            if hook not in _PLANNING:
                raise ValueError(f"only attacks and checks take `gives`, not {name}")
            yield Joint(_PLANNING[hook], partial(_give, index), when, "house", defends)
        if hook is DAMAGE_BONUS and modifier.is_rider:
            yield Joint(RIDERS, partial(_ride, index), when)
            continue
        if modifier.type or not modifier.multiplied:
            raise ValueError(f"only damage takes `type` and `multiplied`, not {name}")
        if modifier.dice:
            if hook not in _PLANNING:
                raise ValueError(f"only damage, attacks and checks take dice, not {name}")
            rolls = (when, "attack") if hook is ATTACK_BONUS else when
            yield Joint(AFTER_ROLL, partial(_roll, index, hook is ATTACK_BONUS), rolls, "", defends)
        for each in (point, *others) if modifier.add else ():
            yield Joint(each.hook, partial(_add, index), each.when, each.stage, each.defends)


def _applying(
    index: int, borne: Borne, other: Entity | None, about: Situation | None
) -> ModifierEntry | None:
    modifier = borne.definition.modifiers[index]
    return modifier if borne.holds(modifier.when, other, about) else None


def _add(index: int, borne: Borne, other: Entity | None, about: Situation | None) -> list[Bonus]:
    modifier = _applying(index, borne, other, about)
    if modifier is None or modifier.add is None:
        return []
    value, kind = borne.number(modifier.add, other, about), modifier.kind
    if kind == "dodge" and isinstance(about, Strike) and about.target is borne.creature:
        value = value if can_dodge(about) else min(0, value)
    return [Bonus(value, modifier.name or borne.name, "" if kind in STACKING else kind)]


def _give(index: int, borne: Borne, other: Entity | None, trial: Trial) -> None:
    if modifier := _applying(index, borne, other, trial):
        trial.add_traits(*modifier.gives)


def _dice(modifier: ModifierEntry, borne: Borne, other: Entity | None, trial: Trial) -> Dice:
    times = max(0, borne.number(modifier.times, other, trial))
    return (modifier.dice or Dice("0")).times(times)


def _ride(index: int, borne: Borne, other: Entity | None, strike: Strike) -> list[Rider]:
    if (modifier := _applying(index, borne, other, strike)) is None:
        return []
    plus = borne.number(modifier.add or "0", other, strike)
    plus *= strike.multiplier if modifier.multiplied and not modifier.type else 1
    dice, name = _dice(modifier, borne, other, strike), modifier.name or borne.name
    return [Rider(borne.rule, name, dice, plus, modifier.type)]


def _roll(index: int, attacks: bool, borne: Borne, other: Entity | None, trial: Trial) -> None:
    if isinstance(trial, Strike) == attacks and (modifier := _applying(index, borne, other, trial)):
        name = modifier.name or borne.name
        trial.add(roll_amount(borne.creature, _dice(modifier, borne, other, trial), name), name)
