"""Creatures with no body."""

from vambrace.rules.core.maneuvers.effects import Gambit
from vambrace.rules.core.maneuvers.opposed import MANEUVER_ALLOWED
from vambrace.rules.core.resistances.bypasses import MAGIC, has_quality
from vambrace.rules.core.resistances.damage_reduction import SPELL, qualities_of
from vambrace.rules.core.resistances.immunity import immunity_marks
from vambrace.rules.core.wounds.dying import D100
from vambrace.rules.kit.attacks import ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Rule, any_of
from vambrace.rules.kit.checks import roll_amount
from vambrace.rules.kit.conditions import CAN_FLY, declare_condition, imposable
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.kit.measures import Count

INCORPOREAL = imposable(
    declare_condition(
        "incorporeal",
        "Only magic harms it, and not always. It flies, and its blows pass through armor.",
        (CAN_FLY, *immunity_marks("critical-hits")),
        ailment=False,
    )
)


class Incorporeal(Rule, frozen=True):
    """Only magic weapons, spells and their own kind harm the incorporeal, and half the time they
    ignore even magic, unless it is `force` or `ghost-touch`.

    They fly, strike as by touch, and suffer no critical hit or maneuver.
    """

    id = "core.incorporeal"
    rolls_for = ("incorporeal",)
    ruling = "The GM's untyped damage always counts. Walls still stop them."

    percent: Count = 50

    @DAMAGE_TAKEN.adjusts(
        target=INCORPOREAL.name, unless=any_of("force", "ghost-touch", "untyped"), stage="scale"
    )
    def incorporeal(self, harm: Harm, amount: int) -> int:
        if not amount or (harm.actor is not harm.target and INCORPOREAL.name in harm.actor.marks):
            return amount
        if SPELL not in harm.traits and not has_quality(qualities_of(harm), MAGIC):
            return 0
        return 0 if roll_amount(harm.target, D100, "incorporeal") <= self.percent else amount

    @ATTACK_PLANNED.reacts(when="melee", actor=INCORPOREAL.name, unless_target=INCORPOREAL.name)
    def pass_through_armor(self, strike: Strike) -> None:
        strike.add_traits("touch", "ignores-armor")

    @MANEUVER_ALLOWED.forbids(actor=INCORPOREAL.name, unless_target=INCORPOREAL.name)
    @MANEUVER_ALLOWED.forbids(target=INCORPOREAL.name, unless_actor=INCORPOREAL.name)
    def nothing_to_hold(self, gambit: Gambit) -> str:
        return "the incorporeal and the solid cannot take hold of each other"
