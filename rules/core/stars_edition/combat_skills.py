"""Attacks that rest on class, combat skill and one ability."""

from vambrace.rules.core.attacks.prowess import PROWESS
from vambrace.rules.core.attacks.rolls import STRENGTH_COUNTED
from vambrace.rules.core.stars_edition.checks import best_ability
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_PLANNED, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Bonus, Rule, Situation, any_of
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.creatures import (
    ABILITY_NAMES,
    Ability,
    Creature,
    SheetFields,
    ability_modifier,
)
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import Count


class ListedAttack(SheetFields, frozen=True, tag="listed-attack"):
    base_attack: int


def combat_skill(strike: Strike) -> int:
    """The attacker's level in the weapon's skill, or 0."""
    return max(0, strike.actor[Creature].skills.get(strike.weapon[Weapon].skill, 0))


def ability_bonus(strike: Strike) -> Bonus:
    if strike.ability is None:
        return Bonus(0, "ability")
    modifier = ability_modifier(strike.actor, strike.ability, strike.ability_shift)
    return Bonus(modifier, ABILITY_NAMES[strike.ability])


def maximized(dice: Dice) -> Dice:
    """The highest result of the dice, as a fixed amount."""
    return Dice(str(min(max(0, dice.maximum), 999_999)))


class CombatSkills(Rule, frozen=True):
    """An attack adds half the level, or a full `warrior`'s whole level, and the weapon's skill.

    With no level in that skill it takes -2. A `finesse` weapon uses the better of Strength and
    Dexterity, and a `ship-class` one the better of Intelligence and Dexterity.
    """

    id = "core.combat-skills"
    reads = ("sheet.skills", "sheet.base_attack", "sheet.warrior")
    replaces = ("core.base-attack",)
    ruling = (
        "A stated `base_attack` takes the place of the level's share. For the GM's creatures it is "
        "the whole bonus, so they take no -2."
    )

    penalty: int = -2
    level_percent: Count = 50
    warrior_percent: Count = 100

    @ATTACK_PLANNED.reacts(when=any_of("finesse", "ship-class"))
    def choose_ability(self, strike: Strike) -> None:
        other: Ability = "int" if "ship-class" in strike.traits else "str"
        strike.ability = best_ability(strike.actor, (other, "dex"))

    @PROWESS.owns()
    @ATTACK_BONUS.adds()
    def base_attack(self, about: Situation) -> int:
        sheet, marks = about.actor[Creature], about.actor.marks
        if ListedAttack in marks:
            return sheet.base_attack
        percent = self.warrior_percent if "warrior:full" in marks else self.level_percent
        return sheet.level * percent // 100

    @ATTACK_BONUS.adds()
    def skill(self, strike: Strike) -> Bonus:
        sheet, skill = strike.actor[Creature], strike.weapon[Weapon].skill
        if skill in sheet.skills or (ListedAttack in strike.actor and not sheet.player):
            return Bonus(sheet.skills.get(skill, 0), skill)
        return Bonus(self.penalty, "untrained")


class AbilityDamage(Rule, frozen=True):
    """Damage adds the ability behind the attack, at range too. Bare hands add their skill."""

    id = "core.ability-damage"
    replaces = ("core.strength-damage",)
    ruling = "A penalty can bring damage down to 0."

    @DAMAGE_BONUS.adds(unless=any_of("at-square", STRENGTH_COUNTED))
    def ability(self, strike: Strike) -> Bonus:
        return ability_bonus(strike)

    @DAMAGE_BONUS.adds(when="bare-hands")
    def punch(self, strike: Strike) -> int:
        return combat_skill(strike)
