"""The attack roll and the damage roll."""

from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_OUTCOME, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Bonus, Entity, Rule, any_of, misspelling
from vambrace.rules.kit.creatures import (
    ABILITY_NAMES,
    SHEET_ALLOWED,
    Creature,
    SheetFields,
    WeaponFields,
    ability_modifier,
)
from vambrace.rules.kit.gear import SECONDARY, WEAPON, Weapon
from vambrace.rules.kit.measures import Count, Name

STRENGTH_COUNTED = "strength-counted"
"""The trait of a strike whose damage gets its Strength from another rule."""
SOLE_NATURAL = "sole-natural"
_WITHOUT_STRENGTH = any_of("at-square", STRENGTH_COUNTED)
_SECOND_HAND_IDLE = ("ranged", "light", "one-hand-grip")


class AttackRoll(Rule, frozen=True):
    """An attack adds Strength in melee or Dexterity at range, and hits if it meets the defense.

    A natural 1 always misses and a natural 20 always hits.
    """

    id = "core.attack-roll"
    reads = ("weapon.bonus",)

    natural_rolls: bool = True

    @ATTACK_BONUS.adds()
    def ability(self, strike: Strike) -> Bonus | int:
        if strike.ability is None:
            return 0
        modifier = ability_modifier(strike.actor, strike.ability, strike.ability_shift)
        return Bonus(modifier, ABILITY_NAMES[strike.ability])

    @ATTACK_BONUS.adds(when="weapon-bonus")
    def weapon(self, strike: Strike) -> int:
        return strike.weapon[Weapon].bonus

    @ATTACK_OUTCOME.owns()
    def outcome(self, strike: Strike) -> bool:
        if self.natural_rolls and strike.natural in (1, 20):
            return strike.natural == 20
        return strike.total >= strike.defense


class BaseAttack(Rule, frozen=True):
    """An attack adds the sheet's `base_attack`."""

    id = "core.base-attack"
    reads = ("sheet.base_attack",)

    @ATTACK_BONUS.adds()
    def base_attack(self, strike: Strike) -> int:
        return strike.actor[Creature].base_attack


class Proficiencies(SheetFields, frozen=True, tag="proficiencies"):
    lists = {"proficiencies": "weapon skill"}

    proficiencies: tuple[Name, ...]


class Nonproficiency(Rule, frozen=True):
    """An attack takes -4 with a weapon whose skill is not among the sheet's `proficiencies`."""

    id = "core.nonproficiency"
    ruling = (
        "A sheet that lists none is proficient with everything. All are with their body, and "
        "with a weapon that has the trait `no-proficiency`, as a grenade does."
    )

    penalty: int = -4

    @SHEET_ALLOWED.forbids(when=Proficiencies)
    def misspelt_proficiency(self, creature: Entity) -> str | None:
        known = set(creature[Proficiencies].proficiencies)
        needed = {each[Weapon].skill for each in creature.owned(WEAPON).values()}
        return misspelling(sorted(known - needed), needed - known, "proficiency")

    @ATTACK_BONUS.adds(actor=Proficiencies, unless=any_of("natural", "no-proficiency"))
    def nonproficient(self, strike: Strike) -> int:
        known = strike.weapon[Weapon].skill in strike.actor[Proficiencies].proficiencies
        return 0 if known else self.penalty


class StrengthRating(WeaponFields, frozen=True, tag="strength-rating"):
    strength_rating: Count


class StrengthShare(WeaponFields, frozen=True, tag="strength-share"):
    strength_percent: Count
    """How much of a Strength bonus its damage adds, however it is used."""


class StrengthDamage(Rule, frozen=True):
    """Melee and thrown damage adds Strength: half as much again in two hands, half in the off hand.

    A sole natural weapon counts as two hands, a secondary one as the off hand. A weapon may state
    its own `strength_percent`. A hit deals at least 1.
    """

    id = "core.strength-damage"
    reads = ("trait:one-hand-grip",)
    ruling = (
        "A Strength penalty is never scaled. A second hand adds nothing to a throw, or to a weapon "
        "with the trait `light` or `one-hand-grip`. A shot from one with the trait `sling` adds "
        "Strength; from a `bow`, a penalty, or a bonus up to its `strength_rating`. A bow that is "
        "rated above the archer's bonus takes -2 to hit."
    )

    two_handed_percent: Count = 150
    off_hand_percent: Count = 50
    sole_natural_percent: Count = 150
    secondary_percent: Count = 50
    too_stiff: int = -2

    @DAMAGE_BONUS.adds(
        when=any_of("melee", "thrown", "sling", StrengthShare), unless=_WITHOUT_STRENGTH
    )
    def strength(self, strike: Strike) -> int:
        modifier = ability_modifier(strike.actor, "str", strike.ability_shift)
        if StrengthShare in strike.traits:
            percent = strike.weapon[StrengthShare].strength_percent
            return modifier if modifier < 0 < percent else modifier * percent // 100
        if modifier <= 0 or "unscaled-strength" in strike.traits:
            return modifier
        if SECONDARY in strike.traits:
            return modifier * self.secondary_percent // 100
        if SOLE_NATURAL in strike.traits:
            return modifier * self.sole_natural_percent // 100
        if "two-handed" in strike.traits:
            helps = strike.traits.isdisjoint(_SECOND_HAND_IDLE)
            return modifier * self.two_handed_percent // 100 if helps else modifier
        if "off-hand" in strike.traits:
            return modifier * self.off_hand_percent // 100
        return modifier

    @DAMAGE_BONUS.adds(
        when=("ranged", "bow"), unless=any_of("at-square", STRENGTH_COUNTED, StrengthShare)
    )
    def draw(self, strike: Strike) -> Bonus:
        rating = strike.weapon.get(StrengthRating)
        modifier = ability_modifier(strike.actor, "str", strike.ability_shift)
        return Bonus(min(modifier, rating.strength_rating if rating else 0), "strength")

    @ATTACK_BONUS.adds(when=("ranged", StrengthRating))
    def stiff_bow(self, strike: Strike) -> int:
        modifier = ability_modifier(strike.actor, "str", strike.ability_shift)
        return self.too_stiff if modifier < strike.weapon[StrengthRating].strength_rating else 0

    @DAMAGE_BONUS.adjusts(stage="minimum")
    def minimum(self, strike: Strike, total: int) -> int:
        return max(1, total)
