"""Those who look after a patient while time passes, and the checks that they make."""

from vambrace.rules.core.checks.take_10_and_20 import TAKEN
from vambrace.rules.kit.basics import Entity, Fight
from vambrace.rules.kit.checks import CHECK_ALLOWED, CHECK_BONUS, Check, make_check, new_check
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.creatures import COMBATANT, Creature
from vambrace.rules.kit.healing import Resting

SUSTAINING = "sustaining"
"""The trait of a check that keeps a patient going, and treats no injury."""
_ROUTINE = 10


def medic_named(fight: Fight, name: str | None) -> Entity | None:
    """The combatant of this name, if it is still here and can act."""
    medic = fight.scene.owned(COMBATANT).get(name or "")
    return medic if medic and CANNOT_ACT not in medic.marks else None


def caregiver_of(patient: Entity) -> Entity | None:
    """Who tends the patient's rest, if anyone."""
    return medic_named(patient.fight, patient[Resting].caregiver) if Resting in patient else None


def is_trained(medic: Entity) -> bool:
    """Whether it has a bonus in Treat Injury."""
    return medic[Creature].skills.get("treat-injury", 0) > 0


def medical_check(medic: Entity, dc: int, patient: Entity, *traits: str) -> Check | None:
    """A Treat Injury check that a timer calls for, unless some rule forbids it."""
    check = new_check(medic, "skill", "treat-injury", dc, *traits, target=patient)
    return None if CHECK_ALLOWED.objection(check) else check


def passes_medical_check(
    medic: Entity, dc: int, patient: Entity, *traits: str, take_ten: bool = False
) -> bool:
    """Whether that check passes. A medic who may take 10 does so if 10 is enough."""
    check = medical_check(medic, dc, patient, *traits, TAKEN) if take_ten else None
    if check and CHECK_BONUS.tally(check, [], check.total) + _ROUTINE >= dc:
        check.taken = _ROUTINE
        check.add(0, "take-10")
    else:
        check = medical_check(medic, dc, patient, *traits)
    return check is not None and make_check(check).passed
