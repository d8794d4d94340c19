"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.wounds.damage_threshold import SETBACK, THRESHOLD, Setback, threshold_of
from vambrace.rules.core.wounds.dying import BEYOND_REVIVAL, CANNOT_WAKE, Dying, kill, stabilize
from vambrace.rules.core.wounds.health import HEALTH_REGAINED, Health, outer_pool
from vambrace.rules.core.wounds.hit_points import average_hit_points
from vambrace.rules.core.wounds.immunities import STUN_IMMUNE
from vambrace.rules.core.wounds.massive_damage import start_dying
from vambrace.rules.core.wounds.nonlethal import Subduing, knock_out

__all__ = [
    "BEYOND_REVIVAL",
    "CANNOT_WAKE",
    "HEALTH_REGAINED",
    "SETBACK",
    "STUN_IMMUNE",
    "THRESHOLD",
    "Dying",
    "Health",
    "Setback",
    "Subduing",
    "average_hit_points",
    "kill",
    "knock_out",
    "outer_pool",
    "stabilize",
    "start_dying",
    "threshold_of",
]
