"""The save against a feature, as each game makes it."""

from collections.abc import Hashable

from vambrace.rules.core.saga_edition.three_defenses import ThreeDefenses, inner_defense
from vambrace.rules.features.effects.definitions import D20_SAVES
from vambrace.rules.kit.attacks import standing_defense
from vambrace.rules.kit.basics import Entity, Event, Modifier
from vambrace.rules.kit.checks import (
    D20,
    AmountRolled,
    make_check,
    natural_of,
    new_check,
    report_roll,
)

_TAKE_TEN = 10


class DefenseTested(Event, tag="defense-tested"):
    against: str
    defense: int
    outcome: str
    told = "Against {target}'s {against} defense[ of {defense}] → {outcome}."
    public = ("against", "outcome")
    for_target = ("defense",)


def has_defenses(creature: Entity) -> bool:
    """Whether this game rolls against defenses, and has no saves."""
    return any(isinstance(rule, ThreeDefenses) for rule in creature.fight.rulebook.rules)


def roll_against_defenses(user: Entity, dc: int) -> int:
    """The natural roll. A DC is 10 and a bonus; against a defense, a d20 stands in for the 10."""
    fight = user.fight
    roll = fight.roll(D20, user, "attack", fight.rule or "")
    modifiers = [Modifier(fight.rule or "", "power", dc - _TAKE_TEN)]
    natural = natural_of(roll, D20, user, modifiers)
    event = AmountRolled(D20.text, roll.faces, modifiers, natural + dc - _TAKE_TEN, "attack")
    report_roll(fight, event, roll, user)
    return natural


def resists(
    victim: Entity, user: Entity, save: str, dc: int, *traits: Hashable, natural: int | None = None
) -> bool:
    """Whether the victim passes its save, or the user's roll (`natural`, if made) misses."""
    usual = D20_SAVES.get(save, save)
    if has_defenses(victim):
        rolled = roll_against_defenses(user, dc) if natural is None else natural
        return not _overcomes(user, victim, usual, rolled, dc)
    check = new_check(victim, "save", save, dc if save == usual else None, *traits)
    if check.dc is None:
        check = new_check(victim, "save", usual, dc, *traits)
    return make_check(check).passed


def _overcomes(user: Entity, victim: Entity, against: str, natural: int, dc: int) -> bool:
    if against == "reflex":
        defense = standing_defense(victim)
    else:
        defense = inner_defense(victim, "will" if against == "will" else "fortitude")
    hit = natural == 20 or (natural > 1 and natural + dc - _TAKE_TEN >= defense)
    outcome = "hit" if hit else "miss"
    user.fight.emit(DefenseTested(against, defense, outcome, actor=user.name, target=victim.name))
    return hit
