"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.firearms.ammunition import Reload
from vambrace.rules.core.firearms.area_saves import (
    AREA_FILLED,
    SQUARE_ATTACKED,
    Area,
    AreaSaves,
    Shelling,
    damage_area,
    deal_area_damage,
    hits_square,
    roll_area_damage,
)
from vambrace.rules.core.firearms.areas import SPENT, Blast
from vambrace.rules.core.firearms.explosives import scatter
from vambrace.rules.core.firearms.rapid_fire import BurstFire, DoubleTap
from vambrace.rules.core.firearms.shooting import RANGE_INCREMENT

__all__ = [
    "AREA_FILLED",
    "RANGE_INCREMENT",
    "SPENT",
    "SQUARE_ATTACKED",
    "Area",
    "AreaSaves",
    "Blast",
    "BurstFire",
    "DoubleTap",
    "Reload",
    "Shelling",
    "damage_area",
    "deal_area_damage",
    "hits_square",
    "roll_area_damage",
    "scatter",
]
