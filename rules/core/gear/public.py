"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.gear.repairs import (
    Repair,
    RepairRule,
    allies_to_repair_for,
    gear_to_repair,
    maintains,
    repair_usage,
)
from vambrace.rules.core.gear.weapon_handling import (
    ARMS_USED,
    Draw,
    Handling,
    PickUp,
    is_serviceable,
    lying_within_reach,
)

__all__ = [
    "ARMS_USED",
    "Draw",
    "Handling",
    "PickUp",
    "Repair",
    "RepairRule",
    "allies_to_repair_for",
    "gear_to_repair",
    "is_serviceable",
    "lying_within_reach",
    "maintains",
    "repair_usage",
]
