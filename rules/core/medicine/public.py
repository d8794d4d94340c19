"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.medicine.caregivers import (
    SUSTAINING,
    caregiver_of,
    is_trained,
    medic_named,
    passes_medical_check,
)
from vambrace.rules.core.medicine.drugs import DOSE_ALLOWED, DOSE_GIVEN, Dose, Restorative
from vambrace.rules.core.medicine.operations import (
    IN_SURGERY,
    OPERATION,
    PRESERVED,
    Admitted,
    Operating,
    Theatre,
    patients_for,
    require_facility,
)
from vambrace.rules.core.medicine.rest import LastSlept
from vambrace.rules.core.medicine.surgery import OPERABLE, PART_SURGERY, PROPER_SURGERY
from vambrace.rules.core.medicine.treatment import (
    REVIVED,
    SLOW_TO_REVIVE,
    FirstAid,
    Revive,
    find_patient,
    find_willing_patient,
    require_kit,
    require_living,
)

__all__ = [
    "DOSE_ALLOWED",
    "DOSE_GIVEN",
    "IN_SURGERY",
    "OPERABLE",
    "OPERATION",
    "PART_SURGERY",
    "PRESERVED",
    "PROPER_SURGERY",
    "REVIVED",
    "SLOW_TO_REVIVE",
    "SUSTAINING",
    "Admitted",
    "Dose",
    "FirstAid",
    "LastSlept",
    "Operating",
    "Restorative",
    "Revive",
    "Theatre",
    "caregiver_of",
    "find_patient",
    "find_willing_patient",
    "is_trained",
    "medic_named",
    "passes_medical_check",
    "patients_for",
    "require_facility",
    "require_kit",
    "require_living",
]
