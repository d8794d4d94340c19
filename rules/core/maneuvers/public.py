"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.maneuvers.disarm import disarm, require_disarming
from vambrace.rules.core.maneuvers.effects import (
    Gambit,
    Holds,
    Maneuver,
    apply_maneuver,
    plan_maneuver,
    possible_maneuvers,
)
from vambrace.rules.core.maneuvers.opposed import MANEUVER, melee_weapon

__all__ = [
    "MANEUVER",
    "Gambit",
    "Holds",
    "Maneuver",
    "apply_maneuver",
    "disarm",
    "melee_weapon",
    "plan_maneuver",
    "possible_maneuvers",
    "require_disarming",
]
