"""What a poison, a disease or a gaze does, as in "1d6 con" or "paralyzed 2d4 rounds"."""

import re
from functools import lru_cache
from typing import NamedTuple

from vambrace.rules.core.resistances.immunity import shrugs_off
from vambrace.rules.core.wounds.dying import kill
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.ability_damage import shift_damage
from vambrace.rules.features.monsters.stated import text_of
from vambrace.rules.kit.basics import Entity, quoted
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.conditions import GONE, IMPOSABLE, impose
from vambrace.rules.kit.creatures import ABILITY_NAMES, NO_SCORE, Ability, Creature, ability_score
from vambrace.rules.kit.measures import DAY, HOUR, MINUTE, ROUND

DEATH, NOTHING = "death", "none"
_UNITS = {"round": ROUND, "minute": MINUTE, "hour": HOUR, "day": DAY}
_AMOUNT = r"\d{1,3}(?:d\d{1,3}(?:[+-]\d{1,3})?)?"
_SPAN = re.compile(rf"({_AMOUNT}) ({'|'.join(_UNITS)})s?")
_LOSS = re.compile(rf"({_AMOUNT}) ({'|'.join(ABILITY_NAMES)})( drain)?")
_ABILITIES: dict[str, Ability] = {name: name for name in ABILITY_NAMES}


class Span(NamedTuple):
    dice: Dice
    unit: int

    def roll(self, creature: Entity) -> int:
        return _amount(creature, self.dice, "duration") * self.unit


class Loss(NamedTuple):
    dice: Dice
    ability: Ability
    drains: bool


class State(NamedTuple):
    name: str
    span: Span | None


def _amount(creature: Entity, dice: Dice, purpose: str) -> int:
    return roll_amount(creature, dice, purpose) if dice.sides else int(dice.text)


def span_of(text: str) -> Span:
    if found := _SPAN.fullmatch(text.strip().lower()):
        return Span(Dice(found[1]), _UNITS[found[2]])
    raise ValueError(f"expected a time such as '1d4 rounds', not {quoted(text)}")


@lru_cache(maxsize=1024)
def ailments_of(text: str) -> tuple[Loss | State, ...]:
    parts = [each.strip() for each in text.lower().split(" and ")]
    return tuple(_ailment(each) for each in parts if each != NOTHING)


def _ailment(text: str) -> Loss | State:
    name, _, span = text.partition(" ")
    if loss := _LOSS.fullmatch(text):
        return Loss(Dice(loss[1]), _ABILITIES[loss[2]], bool(loss[3]))
    if text == DEATH or name in IMPOSABLE:
        return State(name, span_of(span) if span else None)
    raise ValueError(
        f"expected the like of '1d6 con', 'paralyzed 2d4 rounds' or 'death', not {quoted(text)}"
    )


def bad_ailments(features: list[Borne], *parameters: str) -> str | None:
    """Why one of these parameters cannot be read."""
    for borne in features:
        for name in parameters:
            try:
                (span_of if name == "incubation" else ailments_of)(text_of(borne, name))
            except ValueError as error:
                return f"`{name}` of {borne.name}: {error}"
    return None


def _weaken(victim: Entity, loss: Loss) -> None:
    scores = victim[Creature].abilities
    if NO_SCORE in (scores.get(loss.ability), scores.get("con")):
        return
    if not shrugs_off(victim, ["ability-drain" if loss.drains else "ability-damage"]):
        points = _amount(victim, loss.dice, "ability-damage")
        shift_damage(victim, loss.ability, min(points, ability_score(victim, loss.ability)))


def afflict(victim: Entity, text: str) -> None:
    for each in ailments_of(text):
        if GONE in victim.marks:
            return
        if isinstance(each, Loss):
            _weaken(victim, each)
        elif each.name == DEATH:
            kill(victim)
        else:
            impose(victim, IMPOSABLE[each.name], each.span.roll(victim) if each.span else None)
