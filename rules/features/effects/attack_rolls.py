"""The attack roll with which a feature reaches its target: a ray, a touch or a missile."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.attacks import (
    ATTACK_DECLARED,
    ATTACK_ENDED,
    ATTACK_HIT,
    ATTACK_MISSED,
    ATTACK_PLANNED,
    HIT_CONTESTED,
    Strike,
    note_range_and_cover,
    roll_attack,
)
from vambrace.rules.kit.basics import Entity, Rejected, combined
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.space import aimed_position

_MEANS = "means-of-attack"
_NO_DICE = Dice("0")
_ANY_DISTANCE = 100_000


@contextmanager
def attack_roll(use: Use, kind: str, damage_type: str | None) -> Iterator[Strike]:
    """Roll the attack. It ends, for the rules that wait for that, once its effects are done."""
    ranged = kind.startswith("ranged")
    # The rules of attacks read a weapon, so the feature is one for as long as this takes.
    profile = Weapon(
        _NO_DICE,
        damage_type or "untyped",
        "shoot" if ranged else "punch",
        _ANY_DISTANCE * ranged,
        traits=("no-proficiency",),
    )
    weapon = use.actor.spawn(_MEANS, use.name, profile)
    traits = ["ranged" if ranged else "melee", *(["touch"] if kind.endswith("touch") else [])]
    strike = _planned(use, weapon, *traits, *([] if damage_type else ["harmless"]))
    ATTACK_DECLARED.fire(strike)
    if not strike.cancelled and CANNOT_ACT not in use.actor.marks:
        if roll_attack(strike):
            HIT_CONTESTED.fire(strike)
        (ATTACK_HIT if strike.hit else ATTACK_MISSED).fire(strike)
    yield strike
    ATTACK_ENDED.fire(strike)
    weapon.despawn()


def _planned(use: Use, weapon: Entity, *traits: str) -> Strike:
    fight, target = use.fight, use.target
    marks = combined(weapon.marks, "attack", "armed", *use.traits, *traits)
    at = aimed_position(use.actor, target, weapon, "ranged" in traits)
    strike = Strike(fight, use.actor, target, marks, weapon, at, _NO_DICE)
    strike.ability = "dex" if "ranged" in traits else "str"
    note_range_and_cover(strike)
    with suppress(Rejected):
        ATTACK_PLANNED.fire(strike)
    fight.rule = use.rule
    return strike
