"""Injuries to the throat and neck."""

from vambrace.rules.core.wounds.public import start_dying
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.checks import Dice, roll_amount, save
from vambrace.rules.kit.conditions import (
    DROPS,
    EXHAUSTED,
    FALLS,
    PARALYZED,
    Condition,
    declare_condition,
    impose,
    lift,
    set_conditions,
)
from vambrace.rules.modern.injuries.care import NEEDS_SURGERY, Owed
from vambrace.rules.modern.injuries.limb_pools import INJURY_CHANGED, Injury, Severity
from vambrace.rules.modern.injuries.suffocation import CANNOT_BREATHE, Suffocation

CANNOT_SPEAK = declare_condition("unable-to-speak", "An injury has silenced it.")
LIMP = Condition(PARALYZED.name, (*PARALYZED.implies, DROPS, FALLS))
PARALYZED_FOR_GOOD = declare_condition(
    "permanently-paralyzed", "Paralyzed for good by a destroyed throat.", LIMP.implies
)
_DISABLED = (
    CANNOT_SPEAK,
    declare_condition("struggling-to-breathe", "Its throat is injured, which exhausts it."),
    EXHAUSTED,
)
_CRIPPLED = (CANNOT_SPEAK, CANNOT_BREATHE, EXHAUSTED)


class ThroatInjury(Suffocation, frozen=True):
    """A disabled throat silences and exhausts. A crippled one cannot breathe unaided, needs
    surgery, and paralyzes on a failed Fortitude save.

    A destroyed one leaves the creature paralyzed and dying and takes 1d4 surgeries, and on a
    failed save the paralysis is permanent.
    """

    id = "modern.throat-injury"
    rolls_for = ("surgeries",)
    needs = ("modern.limb-pools",)
    ruling = (
        "The worse states exhaust too. One who cannot breathe suffocates as in the base game, "
        "unless on life support, in surgery or in a facility: after a round for each point of "
        "Constitution, a Constitution check is due each round, at DC 10 and rising by 1. The three "
        "rounds after a failure bring 0 hit points, -1 and death. Paralysis that is not permanent "
        "ends with the surgery."
    )

    paralysis_dc: int = 14
    permanent_dc: int = 16
    surgeries: Dice = Dice("1d4")

    @INJURY_CHANGED.reacts(when="throat")
    def suffer(self, injury: Injury) -> None:
        creature, throat, severity = injury.actor, injury.target, injury.severity
        crippled = severity >= Severity.CRIPPLED
        set_conditions(throat, [NEEDS_SURGERY] if crippled else [])
        set_conditions(creature, _CRIPPLED if crippled else _DISABLED if severity else ())
        if not crippled:
            lift(creature, PARALYZED, throat.name)
            throat.remove(Owed)
        elif injury.worse and severity == Severity.DESTROYED:
            self._sever(creature, throat)
        elif injury.worse and not save(creature, "fortitude", self.paralysis_dc):
            impose(creature, LIMP, source=throat.name)

    def _sever(self, creature: Entity, throat: Entity) -> None:
        if not save(creature, "fortitude", self.permanent_dc):
            impose(creature, PARALYZED_FOR_GOOD, source="severed-spine")
        impose(creature, LIMP, source=throat.name)
        throat.set(Owed(roll_amount(creature, self.surgeries, "surgeries")))
        start_dying(creature)
