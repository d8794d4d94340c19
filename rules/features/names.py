"""The names that a formula may use. `target.` before one reads it of the other party."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from msgspec import Struct

from vambrace.rules.core.attacks.opportunity import is_flanking
from vambrace.rules.core.defense.dodging import can_dodge, is_off_guard
from vambrace.rules.core.feats.uses import is_trained
from vambrace.rules.core.gear.masterwork import check_penalty
from vambrace.rules.core.saga_edition.three_defenses import inner_defense
from vambrace.rules.core.wounds.damage_threshold import threshold_of
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.kit.actions import are_allies
from vambrace.rules.kit.attacks import Strike, standing_defense
from vambrace.rules.kit.basics import Entity, Situation
from vambrace.rules.kit.checks import Check, Trial
from vambrace.rules.kit.creatures import (
    ABILITY_MODIFIER,
    ABILITY_NAMES,
    USUAL_SCORE,
    Ability,
    Creature,
    HitPoints,
    Score,
    StatedHitPoints,
    ability_score,
    size_steps,
)
from vambrace.rules.kit.damage import Harm
from vambrace.rules.kit.gear import UNARMED, WEAPON, Weapon, worn_armor, worn_shields
from vambrace.rules.kit.space import Position, board_of, feet_between, has_map, stated_feet
from vambrace.rules.kit.turns import Turn


class Working(Situation, eq=False, kw_only=True):
    """A feature's action or trigger at work."""

    check: int = 0
    """The total of its `check`."""


class Scope(Struct, gc=False):
    """What a formula is worked out in."""

    me: Entity
    other: Entity | None = None
    about: Situation | None = None
    choice: str = ""

    @property
    def strike(self) -> Strike | None:
        about = self.about.strike if isinstance(self.about, Harm) else self.about
        # A defense that is only shown has the creature itself in the weapon's place.
        return about if isinstance(about, Strike) and Weapon in about.weapon else None

    def has(self, mark: Hashable) -> bool:
        return mark in self.me.marks or (self.about is not None and mark in self.about.traits)


Reader = Callable[[Scope], int]


class FormulaName(NamedTuple):
    meaning: str
    read: Reader
    needs_map: bool = False


def _score(scope: Scope, ability: Ability) -> int:
    # Or a modifier of a score could ask for itself.
    if isinstance(scope.about, Score):
        score = scope.me[Creature].abilities.get(ability, USUAL_SCORE)
        return score if isinstance(score, int) else USUAL_SCORE
    return ability_score(scope.me, ability)


def _of_ability(ability: Ability) -> dict[str, FormulaName]:
    return {
        ability: FormulaName("An ability score", lambda scope: _score(scope, ability)),
        f"{ability}_mod": FormulaName(
            "Its modifier",
            lambda scope: ABILITY_MODIFIER.apply(scope.me.fight, _score(scope, ability)),
        ),
    }


def _sheet(meaning: str, read: Callable[[Creature], int]) -> FormulaName:
    return FormulaName(meaning, lambda scope: read(scope.me[Creature]))


def _in_an_action(meaning: str, read: Callable[[Entity], int]) -> FormulaName:
    # Not in a modifier, which could ask for the very tally that it is part of.
    return FormulaName(meaning, lambda s: read(s.me) if isinstance(s.about, Working) else 0)


def _pool(meaning: str, read: Callable[[HitPoints], int]) -> FormulaName:
    return FormulaName(meaning, lambda s: read(s.me[HitPoints]) if HitPoints in s.me else 0)


def _health(meaning: str, read: Callable[[Health | HitPoints], int]) -> FormulaName:
    def of_the_pool(scope: Scope) -> int:
        pool = scope.me.get(Health) or scope.me.get(HitPoints)
        return read(pool) if pool else 0

    return FormulaName(meaning, of_the_pool)


def _attack(meaning: str, read: Callable[[Strike], int]) -> FormulaName:
    return FormulaName(meaning, lambda scope: read(strike) if (strike := scope.strike) else 0)


def _pair(meaning: str, read: Callable[[Entity, Entity], int]) -> FormulaName:
    return FormulaName(meaning, lambda s: 0 if s.other is None else read(s.me, s.other))


def _turn(meaning: str, read: Callable[[Turn, Entity], int]) -> FormulaName:
    def of_the_turn(scope: Scope) -> int:
        turn = scope.me.fight.scene.get(Turn)
        return read(turn, scope.me) if turn else 0

    return FormulaName(meaning, of_the_turn)


def _is_chosen(scope: Scope) -> bool:
    if not scope.choice:
        return True
    if isinstance(scope.about, Check) or type(scope.about) is Situation:
        return scope.choice in scope.about.traits
    if (strike := scope.strike) is None:
        return False
    weapon = strike.weapon
    if scope.choice in strike.actor.owned(WEAPON):
        return scope.choice == weapon.name.rstrip("0123456789").removesuffix("-") or (
            scope.choice == weapon.name
        )
    return is_choice_of(scope.choice, weapon)


def is_choice_of(choice: str, weapon: Entity) -> bool:
    """A choice is a weapon's skill, or words of its name: `longbow` fits `composite-longbow`."""
    words = {word.removesuffix("s") for word in weapon.name.split("-")}
    wanted = {word.strip(",").removesuffix("s") for word in choice.split("-")}
    return (
        choice == weapon[Weapon].skill or wanted <= words or wanted == {UNARMED, "strike"} >= words
    )


def _flanks(strike: Strike) -> bool:
    can_be = "melee" in strike.traits and "immune:flanking" not in strike.target.marks
    return can_be and is_flanking(strike)


def _distance(scope: Scope) -> int:
    """With no map: an attack's, or as stated, or else as near as can be."""
    me, other = scope.me, scope.other
    if other is None:
        return 0
    if has_map(me.fight):
        return feet_between(me, other)
    if (strike := scope.strike) and {strike.actor, strike.target} == {me, other}:
        return strike.distance
    return stated_feet(me, other) or 0


def _is_in_water(scope: Scope) -> bool:
    if (at := scope.me.get(Position)) is None or _is_airborne(scope):
        return False
    return board_of(scope.me.fight).footing(at.x, at.y, at.width).water


def _is_airborne(scope: Scope) -> bool:
    if (at := scope.me.get(Position)) is None:
        return False
    return at.elevation > board_of(scope.me.fight).footing(at.x, at.y, at.width).elevation


def _is_trained(scope: Scope) -> bool:
    return (strike := scope.strike) is None or is_trained(strike)


def _is_denied_dex(scope: Scope) -> bool:
    strike = scope.strike
    if strike and strike.target is scope.me:
        return not can_dodge(strike)
    return is_off_guard(scope.me)


NAMES: dict[str, FormulaName] = {
    **{name: each for ability in ABILITY_NAMES for name, each in _of_ability(ability).items()},
    "level": _sheet("Its level or Hit Dice", lambda sheet: sheet.level),
    "base_attack": _sheet("Its base attack bonus", lambda sheet: sheet.base_attack),
    "speed": _sheet("The speed on its sheet, in feet", lambda sheet: sheet.speed),
    "reach": _sheet("Its reach in feet", lambda sheet: sheet.reach),
    "size": _sheet("Steps above medium: small is -1", lambda it: size_steps(it.size)),
    "hit_points": _pool("Its hit points now", lambda pool: pool.current),
    "max_hit_points": _pool("Their maximum", lambda pool: pool.maximum),
    "health": _health("Its health now or, with none, its hit points", lambda pool: pool.current),
    "max_health": _health("The maximum of that", lambda pool: pool.maximum),
    "stated_hit_points": FormulaName(
        "Its sheet states its hit points", lambda scope: StatedHitPoints in scope.me
    ),
    "armored": FormulaName(
        "It wears a suit of armor", lambda s: any("suit" in it.marks for it in worn_armor(s.me))
    ),
    "airborne": FormulaName("It is above the ground", _is_airborne, needs_map=True),
    "in_water": FormulaName("It is in a zone of water", _is_in_water, needs_map=True),
    "denied_dex": FormulaName("It has no Dexterity bonus to its defense", _is_denied_dex),
    "round": _turn("The round's number", lambda turn, _: turn.round),
    "own_turn": _turn("It is its turn", lambda turn, me: turn.actor == me.name),
    "moved": _turn("Feet moved in its turn", lambda turn, me: turn.moved * (turn.actor == me.name)),
    "distance": FormulaName("Feet to the other party", _distance),
    "ally": _pair("The other party is on its side", are_allies),
    "chosen": FormulaName("The weapon or check is the bearer's `choice`, if any", _is_chosen),
    "no_choice": FormulaName("The bearer states no `choice`", lambda scope: not scope.choice),
    "chosen_type": FormulaName(
        "The `choice` is among the other party's `types`",
        lambda s: s.other is not None and f"type:{s.choice}" in s.other.marks,
    ),
    "lightly_armored": FormulaName(
        "It wears no medium or heavy armor",
        lambda s: not any(it.marks & {"medium-armor", "heavy-armor"} for it in worn_armor(s.me)),
    ),
    "flanking": _attack("The attacker flanks its target", _flanks),
    "trained": FormulaName("Its feats count with the weapon, if there is one", _is_trained),
    "by_strength": _attack("The attack roll adds Strength", lambda it: it.ability == "str"),
    "shield_penalty": FormulaName(
        "Its shield's check penalty", lambda s: sum(map(check_penalty, worn_shields(s.me)))
    ),
    "attack_number": _attack("Attacks made before this one in the turn", lambda it: it.number),
    "threat_range": _attack("The weapon's threat faces", lambda it: 21 - it.weapon[Weapon].threat),
    "multiplier": _attack("Its critical multiplier", lambda it: it.weapon[Weapon].multiplier),
    "check": FormulaName(
        "The total of the feature's own `check`",
        lambda s: s.about.check if isinstance(s.about, Working) else 0,
    ),
    "reflex_defense": _in_an_action("In an action: its AC or Reflex Defense", standing_defense),
    "fortitude_defense": _in_an_action(
        "In an action: its Fortitude Defense", lambda it: inner_defense(it, "fortitude")
    ),
    "will_defense": _in_an_action(
        "In an action: its Will Defense", lambda it: inner_defense(it, "will")
    ),
    "threshold": _in_an_action("In an action: its damage threshold", threshold_of),
    "roll": FormulaName(
        "What the die showed", lambda s: s.about.natural if isinstance(s.about, Trial) else 0
    ),
    "damage": FormulaName(
        "The damage that was taken", lambda s: s.about.amount if isinstance(s.about, Harm) else 0
    ),
}
