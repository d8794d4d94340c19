"""Finely made gear."""

from vambrace.rules.core.defense.armor import armor_penalty_multiple
from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Bonus, Entity, Rule, Tally
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.gear import Armor, worn_armor
from vambrace.rules.kit.measures import Count

PENALTY_EASED = Tally[Entity]("penalty-eased", "What is taken off an armor piece's penalty.")


def check_penalty(piece: Entity) -> int:
    return min(0, PENALTY_EASED.tally(piece, [], piece[Armor].penalty))


class Masterwork(Rule, frozen=True):
    """With the trait `masterwork`, a weapon gives +1 to attack and armor's `penalty` eases by 1."""

    id = "core.masterwork"
    needs = ("core.armor-burden",)
    ruling = "The +1 adds to a weapon's own `bonus`. A penalty never eases into a bonus."

    attack: int = 1
    penalty_eased: Count = 1

    @ATTACK_BONUS.adds(when="masterwork")
    def masterwork(self, strike: Strike) -> Bonus:
        return Bonus(self.attack, "masterwork", "enhancement")

    @PENALTY_EASED.adds(when="masterwork")
    def ease(self, piece: Entity) -> int:
        return self.penalty_eased

    @CHECK_BONUS.adds(when="skill")
    def masterwork_armor(self, check: Check) -> int:
        pieces = worn_armor(check.actor)
        return armor_penalty_multiple(check) * sum(
            check_penalty(each) - each[Armor].penalty for each in pieces
        )
