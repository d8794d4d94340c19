"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.resistances.bypasses import rating_of
from vambrace.rules.core.resistances.damage_reduction import SPELL, STOPPED
from vambrace.rules.core.resistances.energy import RESISTANT
from vambrace.rules.core.resistances.immunity import (
    CATEGORIES,
    immunity_marks,
    immunity_to,
    shrugs_off,
)
from vambrace.rules.core.resistances.regeneration import (
    REGENERATION_ALLOWED,
    FastHealer,
    InnateRegeneration,
    OvercomeBy,
)

__all__ = [
    "CATEGORIES",
    "REGENERATION_ALLOWED",
    "RESISTANT",
    "SPELL",
    "STOPPED",
    "FastHealer",
    "InnateRegeneration",
    "OvercomeBy",
    "immunity_marks",
    "immunity_to",
    "rating_of",
    "shrugs_off",
]
