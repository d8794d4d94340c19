"""A caregiver speeds what rest heals, and a surgeon mends what it does not."""

from vambrace.rules.core.medicine.public import PART_SURGERY, caregiver_of, passes_medical_check
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.healing import Resting
from vambrace.rules.kit.measures import Positive
from vambrace.rules.modern.health.natural_healing import MENDING, Mending
from vambrace.rules.modern.injuries.care import repair


class MedicalCare(Rule, frozen=True):
    """Basic care doubles what a period of rest heals, and advanced care triples it.

    A part that needs surgery heals no further until it has had all the operations that it is owed.
    """

    id = "modern.medical-care"
    needs = ("modern.natural-healing", "core.surgery")
    ruling = (
        "`pass-time` names the caregiver and the care. Either kind takes one Treat Injury check "
        "for each period, with 10 taken where that is enough; on a failure the patient heals as "
        "if only tended. After its last surgery a part is broken, at 0 hit points, and heals "
        "from there."
    )

    dc: int = 15
    basic: Positive = 2
    advanced: Positive = 3
    take_ten: bool = True

    @MENDING.reacts(actor="cared-for")
    def nurse(self, mending: Mending) -> None:
        patient = mending.actor
        caregiver = caregiver_of(patient)
        if caregiver and passes_medical_check(caregiver, self.dc, patient, take_ten=self.take_ten):
            mending.points *= self.advanced if patient[Resting].care == "advanced" else self.basic

    @PART_SURGERY.owns()
    def mend_part(self, part: Entity) -> None:
        repair(part)
