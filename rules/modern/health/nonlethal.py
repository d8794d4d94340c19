"""Nonlethal damage, as this book plays it."""

from vambrace.rules.core.wounds.public import Subduing, knock_out
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.checks import Dice, save


class Nonlethal(Subduing, frozen=True):
    """Nonlethal damage above Constitution calls for a Fortitude save, at DC 15 plus the excess,
    against 1d4 rounds of unconsciousness. It does nothing else.
    """

    id = "modern.nonlethal"
    rolls_for = ("knock-out",)
    replaces = ("core.nonlethal",)
    ruling = (
        "It lowers no pool and moves no track. An attack is nonlethal by its weapon's trait or by "
        "the option `nonlethal`, which is free for an unarmed blow, takes the base game's -4 with "
        "a melee weapon, and is refused for a shot. Other unarmed blows deal ordinary damage."
    )

    dc: int = 15
    knock_out_rounds: Dice = Dice("1d4")

    def stagger(self, creature: Entity, over_constitution: int) -> None:
        if over_constitution > 0 and not save(creature, "fortitude", self.dc + over_constitution):
            knock_out(creature, self.knock_out_rounds)
