"""What a rule tells the tactics, the list of options, the views and the GM's dials."""

from vambrace.systems.advice import (
    ANSWER_TACTICS,
    APPROACH_TACTICS,
    AREA_AIMED,
    ATTACK_TACTICS,
    BLAST_RADIUS,
    BLAST_STRAY,
    FOLLOW_UP_TACTICS,
    OPENING_TAKERS,
    OPTIONS,
    SHOWN,
    TACTICS,
    Aim,
    AimedArea,
    Decision,
    Opening,
)
from vambrace.systems.gm.hooks import DIALS, RESTORED, SHEET_EDITED, VALUE_SET, Dial, pool_dials
from vambrace.systems.gm.modifiers import modifiers_on

__all__ = [
    "ANSWER_TACTICS",
    "APPROACH_TACTICS",
    "AREA_AIMED",
    "ATTACK_TACTICS",
    "BLAST_RADIUS",
    "BLAST_STRAY",
    "DIALS",
    "FOLLOW_UP_TACTICS",
    "OPENING_TAKERS",
    "OPTIONS",
    "RESTORED",
    "SHEET_EDITED",
    "SHOWN",
    "TACTICS",
    "VALUE_SET",
    "Aim",
    "AimedArea",
    "Decision",
    "Dial",
    "Opening",
    "modifiers_on",
    "pool_dials",
]
