"""A sheet while it is being made of a block."""

from typing import Any

from msgspec import Struct

from vambrace.formats.stat_blocks.parsed import PrintedAttack

Table = dict[str, Any]
"""Keys and values as a scenario would write them."""


class Swing(Struct):
    """The blows that the block prints for one weapon of a routine."""

    weapon: str
    printed: PrintedAttack
    bonuses: tuple[int, ...]


class Draft(Struct):
    keys: Table = {}
    weapons: dict[str, Table] = {}
    """The entry of each of its own weapons."""
    riders: dict[str, tuple[str, ...]] = {}
    """For each weapon, what else its hit does: `1d6 fire`, `poison`, `1d4 wisdom drain`."""
    properties: dict[str, str] = {}
    """For each weapon, the other words of its name: `holy`, `cold-iron`."""
    routines: list[list[Swing]] = []
    features: list[str | Table] = []
    unplayed: list[str] = []
    notes: list[str] = []
