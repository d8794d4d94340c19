"""Healing and rest."""

from vambrace.components.events import Healed
from vambrace.components.turns import Resting
from vambrace.systems.healing.hooks import (
    HEALING_POOLS,
    HIT_POINTS_REGAINED,
    REST_BEGUN,
    TEMPORARY,
    Healing,
    Regained,
)
from vambrace.systems.healing.rest import break_rest
from vambrace.systems.healing.system import Interval, heal, regain_hit_points

__all__ = [
    "HEALING_POOLS",
    "HIT_POINTS_REGAINED",
    "REST_BEGUN",
    "TEMPORARY",
    "Healed",
    "Healing",
    "Interval",
    "Regained",
    "Resting",
    "break_rest",
    "heal",
    "regain_hit_points",
]
