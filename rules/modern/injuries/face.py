"""Injuries to the face."""

from msgspec.structs import replace

from vambrace.rules.core.wounds.public import knock_out
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.checks import Dice, roll_amount, save
from vambrace.rules.kit.conditions import BLINDED, declare_condition, set_conditions
from vambrace.rules.kit.creatures import shift_ability
from vambrace.rules.kit.measures import Count
from vambrace.rules.modern.injuries.care import NEEDS_SURGERY
from vambrace.rules.modern.injuries.eye import eyes_of
from vambrace.rules.modern.injuries.limb_pools import (
    INJURY_CHANGED,
    Injury,
    PartPools,
    Severity,
    enter_state,
    severity_of,
)
from vambrace.rules.modern.injuries.throat import CANNOT_SPEAK

_DISABLED = (
    BLINDED,
    declare_condition("slurring", "An injured face slurs its speech."),
    declare_condition("struggling-to-eat", "An injured face makes eating hard."),
)
_CRIPPLED = (
    BLINDED,
    CANNOT_SPEAK,
    declare_condition("fed-intravenously", "A crippled face keeps it from eating."),
)


class FaceInjury(Rule, frozen=True):
    """A disabled face blinds, slurs speech, and knocks out unless a save meets the damage.

    A crippled one also bars speech and eating, and a second such save keeps a point of Charisma.
    A destroyed one costs 1d3-1 eyes as well.
    """

    id = "modern.face-injury"
    rolls_for = ("eyes", "knock-out")
    needs = ("modern.limb-pools", "modern.eye-injury")
    ruling = (
        "The saves are Fortitude, the one for Charisma first. The knock-out lasts 1d4 rounds. A "
        "crippled face needs surgery, as a destroyed one does."
    )

    knock_out_rounds: Dice = Dice("1d4")
    until_revived: bool = False
    charisma_lost: Count = 1
    eyes_lost: Dice = Dice("1d3-1")

    @INJURY_CHANGED.reacts(when="face")
    def suffer(self, injury: Injury) -> None:
        creature, face, severity = injury.actor, injury.target, injury.severity
        crippled = severity >= Severity.CRIPPLED
        set_conditions(face, [NEEDS_SURGERY] if crippled else [])
        set_conditions(creature, _CRIPPLED if crippled else _DISABLED if severity else ())
        if not injury.worse:
            return
        if crippled and not save(creature, "fortitude", injury.damage):
            shift_ability(creature, "cha", -self.charisma_lost)
        if not save(creature, "fortitude", injury.damage):
            knock_out(creature, None if self.until_revived else self.knock_out_rounds)
        if severity == Severity.DESTROYED:
            self._lose_eyes(creature, face[PartPools])

    def _lose_eyes(self, creature: Entity, ruin: PartPools) -> None:
        left = [eye for eye in eyes_of(creature) if severity_of(eye) < Severity.DESTROYED]
        for eye in left[: max(0, roll_amount(creature, self.eyes_lost, "eyes"))]:
            eye.set(replace(ruin, state=eye[PartPools].state if PartPools in eye else "sound"))
            enter_state(eye, "destroyed")
