"""Fists, weapons and armor that are smaller or larger than a human's."""

from collections.abc import Iterable
from itertools import pairwise

from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Entity, Event, Rule
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.creatures import (
    SHEET,
    SIZES,
    Body,
    Creature,
    Hands,
    Size,
    WeaponFields,
    size_steps,
)
from vambrace.rules.kit.gear import ARMOR, WEAPON, Armor, Weapon, hold, worn_shields


def _steps(*ladders: str) -> dict[Dice, Dice]:
    rungs = [[Dice(text) for text in ladder.split()] for ladder in ladders]
    return {here: there for each in rungs for here, there in pairwise(each)}


_SMALLER = _steps("2d10 2d8 2d6 1d10 1d8 1d6 1d4 1d3 1d2 1", "1d12 1d10", "2d4 1d6")
LARGER = _steps(
    "1d2 1d3 1d4 1d6 1d8 2d6 3d6 4d6 6d6 8d6 12d6",
    "1d10 2d8 3d8 4d8 6d8 8d8 12d8",
    "1d12 3d6",
    "2d4 2d6",
    "2d10 4d8",
)
_WEIGHT_PERCENT = dict(zip(SIZES, (10, 10, 10, 50, 100, 200, 500, 800, 1200), strict=True))


class Sizing(WeaponFields, frozen=True, tag="sizing"):
    medium_damage: Dice | None = None
    """While `damage` is this, it follows the size of the creature that the weapon is made for."""
    made_for: Size | None = None

    def marks(self) -> Iterable[str]:
        return () if self.made_for in (None, "medium") else ("resized",)


class FistsSized(Event, tag="fists-sized"):
    damage: str
    told = "{actor}'s fists deal {damage}."
    story = "untold"
    public = None


def dice_for_size(dice: Dice, size: Size) -> Dice:
    """What a Medium weapon's dice become in one that is made for this size."""
    steps = size_steps(size)
    for _ in range(abs(steps)):
        dice = (LARGER if steps > 0 else _SMALLER).get(dice, dice)
    return dice


def _oversize(weapon: Entity, wielder: Entity) -> int:
    made_for = weapon[Sizing].made_for or "medium"
    return size_steps(made_for, wielder[Creature].size)


def _effort(weapon: Entity, wielder: Entity) -> int:
    """0 if it is light for this wielder, 1 if it takes one hand and 2 if it takes two."""
    usual = 0 if "light" in weapon.marks else weapon[Weapon].hands
    return usual + _oversize(weapon, wielder)


def _resize(weapon: Entity, size: Size) -> None:
    dice = weapon[Weapon].damage
    if dice != weapon[Sizing].medium_damage or size == "medium":
        return
    weight = weapon[Weapon].weight * _WEIGHT_PERCENT[size] // 100
    weapon.change(Weapon, damage=dice_for_size(dice, size), weight=weight)


def _grip(creature: Entity, weapon: Entity) -> None:
    """Take a weapon that is too big for one hand in both, if the other is free."""
    held, shielded = creature[Hands].held, bool(worn_shields(creature))
    alone = list(held.values()) == [weapon.name] and not shielded
    if alone and _oversize(weapon, creature) > 0 and _effort(weapon, creature) == 2:
        hold(creature, weapon, list(creature[Body].arms[:2]))


class UnarmedSize(Rule, frozen=True):
    """A punch's die follows size: 1d2 for the Small, 1d3 for the Medium, 1d4 for the Large."""

    id = "core.unarmed-size"
    reads = ("weapon.medium_damage",)
    ruling = "An `unarmed` entry that states other dice is left as it is."

    @SHEET.reacts(unless="size:medium")
    def size_fists(self, creature: Entity) -> None:
        for weapon in creature.owned(WEAPON).values():
            if "bare-hands" in weapon.marks and Sizing in weapon:
                dice = weapon[Weapon].damage
                _resize(weapon, creature[Creature].size)
                if weapon[Weapon].damage != dice:
                    creature.fight.emit(FistsSized(weapon[Weapon].damage.text, actor=creature.name))


class GearSizes(Rule, frozen=True):
    """A weapon's dice and weight, and armor's weight, follow the size that it is made for.

    A weapon that is made for another size takes -2 for each step between the two.
    """

    id = "core.gear-sizes"
    reads = ("trait:fitted", "weapon.medium_damage", "weapon.made_for")
    ruling = (
        "Gear is made for whoever starts with it, unless a weapon states `made_for`. Only a weapon "
        "whose `damage` is its `medium_damage`, and armor with the trait `fitted`, are scaled, so "
        "figures that a scenario states stand. Each step moves a melee weapon along "
        "light, one-handed and two-handed, and past either end it cannot be used."
    )

    each_step: int = -2

    @SHEET.reacts()
    def fit(self, creature: Entity) -> None:
        size = creature[Creature].size
        for weapon in creature.owned(WEAPON).values():
            if Sizing in weapon and "bare-hands" not in weapon.marks:
                if weapon[Sizing].made_for is None and size != "medium":
                    weapon.change(Sizing, made_for=size)
                _resize(weapon, weapon[Sizing].made_for or size)
                _grip(creature, weapon)
        for piece in creature.owned(ARMOR).values():
            if "fitted" in piece.marks and size != "medium":
                piece.change(Armor, weight=piece[Armor].weight * _WEIGHT_PERCENT[size] // 100)

    @ATTACK_BONUS.adds(when="resized", actor="size:medium")
    @ATTACK_BONUS.adds(when=Sizing, unless="natural", unless_actor="size:medium")
    def wrong_size(self, strike: Strike) -> int:
        return self.each_step * abs(_oversize(strike.weapon, strike.actor))

    @ATTACK_PLANNED.reacts(when="resized", actor="size:medium", unless="natural")
    @ATTACK_PLANNED.reacts(when=Sizing, unless="natural", unless_actor="size:medium")
    def other_grip(self, strike: Strike) -> None:
        actor, weapon = strike.actor, strike.weapon
        if weapon[Weapon].ranged or not _oversize(weapon, actor):
            return
        effort = _effort(weapon, actor)
        if not 0 <= effort <= 2:
            strike.fight.reject(
                "forbidden", "{weapon} is the wrong size for {actor}", weapon=weapon, actor=actor
            )
        strike.drop_traits("light", "needs-two-hands")
        strike.add_traits(*(("light",), (), ("needs-two-hands",))[effort])
