"""Components that a scenario states. Subclass one, and its fields become keys of that table.

The component is attached only where one of its keys is given, so handlers can be gated on it.
"""

from collections.abc import Mapping
from typing import ClassVar

from vambrace.ecs.world import Component


class Stated(Component, frozen=True):
    lists: ClassVar[Mapping[str, str]] = {}
    """Fields that hold names, each with their kind: `feat`, `trait`, `condition`, `skill`,
    `weapon skill` or `damage type`. A near miss is refused, and an idle name is reported."""
    starting: ClassVar[tuple[str, ...]] = ()
    """Fields that only start a number which the fight then keeps, so the GM does not set them."""


class SheetFields(Stated, frozen=True):
    """Keys of a combatant's sheet."""

    shows_when_struck: ClassVar[bool] = False
    """Set this if it bears on how the creature takes blows. The tactics of other sides reckon
    with it once the creature has been struck."""


class WeaponFields(Stated, frozen=True):
    """Keys of a weapon's entry."""


class ArmorFields(Stated, frozen=True):
    """Keys of an armor piece's entry."""


class ItemFields(Stated, frozen=True):
    """Keys of any other item's entry."""


class ZoneFields(Stated, frozen=True):
    """Keys of a zone of the map."""


TABLES: Mapping[type[Stated], str] = {
    SheetFields: "sheet",
    WeaponFields: "weapon",
    ArmorFields: "armor",
    ItemFields: "item",
    ZoneFields: "zone",
}
"""What each kind of table is called in a rule's `reads`."""
