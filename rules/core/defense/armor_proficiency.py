"""Armor on one who is not trained to wear it."""

from typing import Literal

from vambrace.rules.core.defense.armor import armor_penalty_multiple
from vambrace.rules.core.gear.masterwork import check_penalty
from vambrace.rules.kit.attacks import ATTACK_BONUS, DEFENSE, Strike
from vambrace.rules.kit.basics import Bonus, Entity, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check, Trial
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.gear import Protection, worn_armor
from vambrace.rules.kit.measures import Count

Category = Literal["light", "medium", "heavy", "shield"]
_MARKS: dict[Category, str] = {
    "shield": "shield",
    "heavy": "heavy-armor",
    "medium": "medium-armor",
    "light": "light-armor",
}


class ArmorProficiencies(SheetFields, frozen=True, tag="armor-proficiencies"):
    armor_proficiencies: tuple[Category, ...]


def _unfamiliar(creature: Entity) -> dict[Entity, Category]:
    known = creature[ArmorProficiencies].armor_proficiencies
    return {
        piece: category
        for piece in worn_armor(creature)
        for category, mark in _MARKS.items()
        if mark in piece.marks and category not in known
    }


class ArmorNonproficiency(Rule, frozen=True):
    """Armor or a shield of a kind that is not among the sheet's `armor_proficiencies` puts its
    `penalty` on attacks, and on every check of Strength or Dexterity.
    """

    id = "core.armor-nonproficiency"
    reads = ("trait:light-armor", "trait:medium-armor", "trait:heavy-armor", "armor.penalty")
    ruling = (
        "A sheet without the key is proficient with all. A suit's kind is its trait `light-armor`, "
        "`medium-armor` or `heavy-armor`. A skill that armor hampers anyway takes the penalty once."
    )

    on_checks: bool = True
    bonus_limits: dict[Category, Count] = {}
    """The most that each kind then adds to defense, as in d20 Modern."""

    @ATTACK_BONUS.adds(actor=ArmorProficiencies)
    def unfamiliar_armor(self, trial: Trial) -> list[Bonus]:
        return [Bonus(check_penalty(piece), piece.name) for piece in _unfamiliar(trial.actor)]

    @CHECK_BONUS.adds(when=any_of("str-based", "dex-based", "initiative"), actor=ArmorProficiencies)
    def clumsy(self, check: Check) -> list[Bonus]:
        return (
            self.unfamiliar_armor(check)
            if self.on_checks and not armor_penalty_multiple(check)
            else []
        )

    @DEFENSE.adds(target=ArmorProficiencies, unless="touch", stage="final")
    def worn_badly(self, strike: Strike) -> int:
        return sum(
            min(0, self.bonus_limits[category] - piece[Protection].ac)
            for piece, category in _unfamiliar(strike.target).items()
            if category in self.bonus_limits and piece not in strike.gaps_in
        )
