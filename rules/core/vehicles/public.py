"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.vehicles.damage import HullPiercing
from vambrace.rules.core.vehicles.motion import (
    NOT_BY_OWN_AC,
    SITTING_TARGET,
    VEHICLE,
    MatchingCourse,
    Motion,
    armor_class,
    craft_of,
    hit_if_within,
    speed_rating,
    vehicle_or_self,
)

__all__ = [
    "NOT_BY_OWN_AC",
    "SITTING_TARGET",
    "VEHICLE",
    "HullPiercing",
    "MatchingCourse",
    "Motion",
    "armor_class",
    "craft_of",
    "hit_if_within",
    "speed_rating",
    "vehicle_or_self",
]
