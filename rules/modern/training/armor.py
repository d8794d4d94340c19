"""Ranks that buy ease in powered armor."""

from vambrace.rules.kit.advice import SHEET_EDITED
from vambrace.rules.kit.basics import Bonus, Component, Entity, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.gear import ARMOR, Armor, worn_armor
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.turns import FIGHT_BEGUN, PEACE_BEGUN


class ArmorRanks(SheetFields, frozen=True, tag="armor-training"):
    armor_training: Count


class OwnsRigidSuit(Component, frozen=True, tag="owns-rigid-suit"):
    fleeting = True


def _is_rigid_suit(piece: Entity) -> bool:
    return piece[Armor].make == "rigid" and piece[Armor].kind == "suit"


class ArmorTraining(Rule, frozen=True):
    """In powered armor, ranks of `armor_training` stand in for Reflex saves and pilot checks."""

    id = "modern.armor-training"
    replaces = ("core.armor-nonproficiency",)
    reads = ("armor.make",)
    ruling = (
        "That is any suit whose `make` is rigid: powered armor, a hardsuit, an exoskeleton or a "
        "mecha. No other armor needs it. The ranks replace the base save, or the ranks in Pilot or "
        "Drive, even when they are fewer. Dexterity still counts."
    )

    @FIGHT_BEGUN.reacts()
    @SHEET_EDITED.reacts()
    @PEACE_BEGUN.reacts()
    def note_suit(self, creature: Entity) -> None:
        if any(map(_is_rigid_suit, creature.owned(ARMOR).values())):
            creature.set(OwnsRigidSuit())

    @CHECK_BONUS.adds(when=any_of("reflex", "pilot", "drive"), actor=OwnsRigidSuit, stage="final")
    def armor_training(self, check: Check) -> list[Bonus]:
        wearer = check.actor
        if not any(map(_is_rigid_suit, worn_armor(wearer))):
            return []
        ranks = wearer[ArmorRanks].armor_training if ArmorRanks in wearer else 0
        own = sum(each.value for each in check.modifiers if each.name in ("base-save", "ranks"))
        return [Bonus(ranks, "armor-training"), Bonus(-own, "in-place-of-own")]
