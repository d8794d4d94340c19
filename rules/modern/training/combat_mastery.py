"""Ranks that buy defense."""

from vambrace.rules.kit.attacks import DEFENSE, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.conditions import NO_DODGE
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.kit.measures import Count, Positive


class Mastery(SheetFields, frozen=True, tag="combat-mastery"):
    combat_mastery: Count


class CombatMastery(Rule, frozen=True):
    """Each three ranks of `combat_mastery` give +1 dodge. No class gives a defense bonus."""

    id = "modern.combat-mastery"
    replaces = ("core.class-defense",)
    ruling = "Like any dodge bonus, it is lost with the Dexterity bonus."

    ranks_each: Positive = 3

    @DEFENSE.adds(target=Mastery, unless_target=NO_DODGE, stage="bonus")
    def combat_mastery(self, strike: Strike) -> int:
        return strike.target[Mastery].combat_mastery // self.ranks_each
