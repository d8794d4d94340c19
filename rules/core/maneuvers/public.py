"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.maneuvers.disarm import disarm, require_disarming
from vambrace.rules.core.maneuvers.effects import (
    MANEUVER_USAGE,
    Gambit,
    Holds,
    Maneuver,
    apply_maneuver,
    plan_maneuver,
)
from vambrace.rules.core.maneuvers.opposed import MANEUVER, melee_weapon

__all__ = [
    "MANEUVER",
    "MANEUVER_USAGE",
    "Gambit",
    "Holds",
    "Maneuver",
    "apply_maneuver",
    "disarm",
    "melee_weapon",
    "plan_maneuver",
    "require_disarming",
]
