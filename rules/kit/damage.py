"""Damage, from the armor that stops it to the pools that it drains."""

from vambrace.components.events import DamageAdjusted, Damaged, PoolSet
from vambrace.systems.damage.hooks import (
    DAMAGE_ARRIVING,
    DAMAGE_POOLS,
    DAMAGE_TAKEN,
    HIT_POINTS_LOST,
    PART_HURT,
    Harm,
    PoolShift,
)
from vambrace.systems.damage.system import hurt, lose_hit_points
from vambrace.systems.reduction.hooks import (
    ARMOR_APPLIES,
    ARMOR_HIT,
    PIECE_DR,
    TOTAL_DR,
    Blow,
    Impact,
    Layer,
)
from vambrace.systems.reduction.system import armor_at, covers, new_layer

__all__ = [
    "ARMOR_APPLIES",
    "ARMOR_HIT",
    "DAMAGE_ARRIVING",
    "DAMAGE_POOLS",
    "DAMAGE_TAKEN",
    "HIT_POINTS_LOST",
    "PART_HURT",
    "PIECE_DR",
    "TOTAL_DR",
    "Blow",
    "DamageAdjusted",
    "Damaged",
    "Harm",
    "Impact",
    "Layer",
    "PoolSet",
    "PoolShift",
    "armor_at",
    "covers",
    "hurt",
    "lose_hit_points",
    "new_layer",
]
