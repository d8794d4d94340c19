"""The commands with which the GM changes who is in a fight, their numbers, and the map."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta

from vambrace.components.grid.place import DoorKind, Square
from vambrace.ecs.commands import Command, host_data
from vambrace.ecs.holds import (
    ArmorName,
    DoorName,
    ItemName,
    LimbName,
    PlayerName,
    SideName,
    WeaponName,
    ZoneName,
    holds,
)
from vambrace.formats.measures import Feet, Name


def _grid_line(value: object) -> int | str:
    """A fraction is kept as text, since no stored type holds a float."""
    text = f"{value:.3f}" if isinstance(value, float) else str(value).strip()
    if not re.fullmatch(r"-?[0-9]{1,4}(\.[0-9]{1,20})?", text):
        raise ValueError(f"expected a grid line such as 3 or 3.5, not {text[:60]}")
    line = round(float(text), 3)
    return int(line) if line.is_integer() else str(line)


GridLine = Annotated[
    int | str,
    Meta(
        extra={"read": _grid_line},
        extra_json_schema={"anyOf": [{"type": "number"}, {"type": "string"}]},
    ),
]
Wall = Annotated[tuple[GridLine, GridLine, GridLine, GridLine], holds("line")]
Title = Annotated[str, Meta(min_length=1, max_length=200, pattern=r"\S")]
_LARGE = 4 * 2**20, 50_000
"""The bytes, and the lists and tables, of a map or of a veteran's campaign."""
_OF_A_VETERAN = ("components", "owns", "time")
OF_UNIVERSAL_VTT = ("resolution", "line_of_sight", "objects_line_of_sight", "portals")


def _newcomer(sheet: object) -> object:
    """A campaign's entry may stand under `veteran`, or among the sheet's own keys."""
    if not isinstance(sheet, Mapping):
        return host_data(sheet)
    own = dict(sheet)
    if "components" in own and "veteran" not in own:
        own["veteran"] = {key: own.pop(key) for key in _OF_A_VETERAN if key in own}
    if not isinstance(own.get("veteran"), Mapping):
        return host_data(own)
    host_data({key: value for key, value in own.items() if key != "veteran"})
    return host_data(own, *_LARGE)


def _map(table: object) -> object:
    """Of Universal VTT data only the geometry is kept, so that no picture is recorded."""
    if not isinstance(table, Mapping):
        raise ValueError("expected a scenario's `map` table, or Universal VTT data")
    own = {"file": table} if "resolution" in table else dict(table)
    if isinstance(data := own.get("file"), Mapping):
        own["file"] = {key: data[key] for key in OF_UNIVERSAL_VTT if key in data}
    elif data is not None:
        raise ValueError("`file` takes the contents of a Universal VTT file, never a path")
    return host_data(own, *_LARGE)


Modifiable = Literal["attacks", "defense", "damage", "saves", "skills", "speed"]


class AddCombatant(Command, frozen=True, tag="add-combatant"):
    """Bring in a combatant with the id `target`, from a sheet as a scenario gives one."""

    target: Annotated[str, holds("new-id")]
    """Its id, which no one in the fight may have."""
    sheet: Annotated[dict[str, Any], Meta(extra={"read": _newcomer}), holds("sheet")]


class EditCombatant(Command, frozen=True, tag="edit-combatant"):
    """Change the keys that `sheet` states. Wounds, conditions and all else stay."""

    target: str
    sheet: Annotated[dict[str, Any], Meta(extra={"read": host_data}), holds("sheet-changes")]
    """What is left out stays. A list, such as of weapons, takes the place of the whole old one."""


class RemoveCombatant(Command, frozen=True, tag="remove-combatant"):
    """Take a combatant out of the fight, with all that it owns."""

    target: str


class Hide(Command, frozen=True, tag="hide"):
    """Make a combatant unknown to all but its own side."""

    target: str


class SetControl(Command, frozen=True, tag="set-control"):
    """Hand a combatant to other players (none leaves it to the GM), or to another side."""

    target: str
    players: Annotated[list[PlayerName], Meta(max_length=100)] | None = None
    side: SideName | None = None
    usual_fields = ("players", "side")


class SetValue(Command, frozen=True, tag="set-value"):
    """Set a number of a combatant, or of one of its parts or pieces of gear."""

    target: str
    name: str
    """Such as `hit_points`, `track`, `speed` or `abilities.str`."""
    value: int
    part: LimbName | None = None
    weapon: WeaponName | None = None
    armor: ArmorName | None = None
    item: ItemName | None = None


class Restore(Command, frozen=True, tag="restore"):
    """Make a combatant whole, even a dead one: fill its pools, mend its limbs, end its ailments."""

    target: str


class SetPosition(Command, frozen=True, tag="set-position"):
    """Put a combatant on any square, whatever lies between or is there."""

    target: str
    to: Square
    elevation: Feet | None = None


class AddModifier(Command, frozen=True, tag="add-modifier"):
    """Give a combatant a named modifier, for a time or until it is removed."""

    target: str
    name: Name
    value: int
    on: Annotated[list[Modifiable], Meta(min_length=1, max_length=6)]
    duration: Annotated[str, holds("duration")] | None = None


class RemoveModifier(Command, frozen=True, tag="remove-modifier"):
    """End a named modifier."""

    target: str
    name: Name


class SetDoor(Command, frozen=True, tag="set-door"):
    """Open, close, lock or unlock a door."""

    door: DoorName
    open: bool | None = None
    locked: bool | None = None
    usual_fields = ("open", "locked")


class AddWall(Command, frozen=True, tag="add-wall"):
    """Put up a wall between two points of the grid."""

    at: Wall


class RemoveWall(Command, frozen=True, tag="remove-wall"):
    """Take down the wall with these ends."""

    at: Wall


class AddDoor(Command, frozen=True, tag="add-door"):
    """Put in a door. It cuts a gap in any wall that it lies along."""

    door: Title
    at: Wall
    open: bool = False
    locked: bool = False
    kind: DoorKind = "door"


class RemoveDoor(Command, frozen=True, tag="remove-door"):
    """Take out a door, which leaves a gap."""

    door: DoorName


class AddZone(Command, frozen=True, tag="add-zone"):
    """Lay down a zone. `terrain` has the keys of a scenario's zone, such as `area`."""

    zone: Title
    terrain: Annotated[dict[str, Any], Meta(extra={"read": host_data}), holds("terrain")]


class RemoveZone(Command, frozen=True, tag="remove-zone"):
    """Take away a zone."""

    zone: ZoneName


class SetMap(Command, frozen=True, tag="set-map"):
    """Change the whole map, to a scenario's `map` table or to Universal VTT data."""

    map: Annotated[dict[str, Any], Meta(extra={"read": _map}), holds("map")]
    positions: Annotated[dict[str, Square], Meta(max_length=2000)] = {}
    """Where combatants stand on it. The others keep their squares, or take the nearest free."""
    refers_to = ("positions",)
