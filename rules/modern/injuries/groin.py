"""Injuries to the groin."""

from collections.abc import Iterable

from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import save
from vambrace.rules.kit.conditions import (
    CRAWLS,
    DISABLED,
    EXHAUSTED,
    FALLS,
    IMMOBILE,
    NO_RUN,
    Condition,
    declare_condition,
    impose,
    lift,
    set_conditions,
)
from vambrace.rules.kit.creatures import SheetFields
from vambrace.rules.modern.injuries.care import NEEDS_SURGERY
from vambrace.rules.modern.injuries.limb_pools import INJURY_CHANGED, Injury, Severity

STERILE = declare_condition("sterile", "Cannot have children. It changes nothing in a fight.")
TEMPORARILY_STERILE = declare_condition("temporarily-sterile", "Sterile until the groin heals.")
_EFFECTS = {
    Severity.SOUND: (),
    Severity.DISABLED: (EXHAUSTED,),
    Severity.CRIPPLED: (
        EXHAUSTED,
        DISABLED,
        declare_condition(
            "curled-up",
            "A crippled groin fells it, and it can only crawl.",
            (NO_RUN, CRAWLS, FALLS),
        ),
    ),
    Severity.DESTROYED: (
        EXHAUSTED,
        DISABLED,
        declare_condition(
            "laid-low", "A destroyed groin fells it, and it cannot move.", (IMMOBILE, FALLS)
        ),
        STERILE,
    ),
}


class StatedSex(SheetFields, frozen=True, tag="stated-sex"):
    male: bool

    def marks(self) -> Iterable[str]:
        return ("male",) if self.male else ()


class GroinInjury(Rule, frozen=True):
    """A disabled groin exhausts, and a male saves or is sterile until it heals.

    With a crippled one the creature is disabled, can only crawl, and saves or is sterile. With a
    destroyed one it is immobile and sterile. Both need surgery.
    """

    id = "modern.groin-injury"
    needs = ("modern.limb-pools",)
    ruling = (
        "The half speed is exhaustion's own, and each state keeps the effects of those before it. "
        "Both saves are Fortitude. A male's sheet has `male = true`. Surgery ends the sterility."
    )

    temporary_dc: int = 12
    sterile_dc: int = 14

    @INJURY_CHANGED.reacts(when="groin")
    def suffer(self, injury: Injury) -> None:
        creature, groin, severity = injury.actor, injury.target, injury.severity
        set_conditions(groin, [NEEDS_SURGERY] if severity >= Severity.CRIPPLED else [])
        set_conditions(creature, _EFFECTS[severity])
        if not injury.worse:
            if severity < Severity.CRIPPLED:
                lift(creature, STERILE, groin.name)
            if not severity:
                lift(creature, TEMPORARILY_STERILE, groin.name)
        elif severity == Severity.CRIPPLED:
            self._risk(injury, STERILE, self.sterile_dc)
        elif severity == Severity.DISABLED and "male" in creature.marks:
            self._risk(injury, TEMPORARILY_STERILE, self.temporary_dc)

    def _risk(self, injury: Injury, condition: Condition, dc: int) -> None:
        if not save(injury.actor, "fortitude", dc):
            impose(injury.actor, condition, source=injury.target.name)
