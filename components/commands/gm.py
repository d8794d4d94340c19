"""The commands with which the GM changes who is in a fight, their numbers, and the map."""

import re
from typing import Annotated, Any, Literal

from msgspec import Meta

from vambrace.components.grid.place import Square
from vambrace.ecs.commands import Command, host_data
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
Wall = tuple[GridLine, GridLine, GridLine, GridLine]
Modifiable = Literal["attacks", "defense", "damage", "saves", "skills", "speed"]


class AddCombatant(Command, frozen=True, tag="add-combatant"):
    """Bring in a combatant with the id `target`, from a sheet as a scenario gives one."""

    target: str
    sheet: Annotated[dict[str, Any], Meta(extra={"read": host_data})]


class RemoveCombatant(Command, frozen=True, tag="remove-combatant"):
    """Take a combatant out of the fight, with all that it owns."""

    target: str


class Hide(Command, frozen=True, tag="hide"):
    """Make a combatant unknown to all but its own side."""

    target: str


class SetControl(Command, frozen=True, tag="set-control"):
    """Hand a combatant to other players (none leaves it to the GM), or to another side."""

    target: str
    players: Annotated[list[str], Meta(max_length=100)] | None = None
    side: str | None = None


class SetValue(Command, frozen=True, tag="set-value"):
    """Set a number of a combatant, or of one of its parts or pieces of gear."""

    target: str
    name: str
    value: int
    part: str | None = None
    weapon: str | None = None
    armor: str | None = None
    item: str | None = None


class SetPosition(Command, frozen=True, tag="set-position"):
    """Put a combatant on a square, whatever lies between."""

    target: str
    to: Square
    elevation: Feet | None = None


class AddModifier(Command, frozen=True, tag="add-modifier"):
    """Give a combatant a named modifier, for a time or until it is removed."""

    target: str
    name: Name
    value: int
    on: Annotated[list[Modifiable], Meta(min_length=1, max_length=6)]
    duration: str | None = None


class RemoveModifier(Command, frozen=True, tag="remove-modifier"):
    """End a named modifier."""

    target: str
    name: Name


class SetDoor(Command, frozen=True, tag="set-door"):
    """Open, close, lock or unlock a door."""

    door: str
    open: bool | None = None
    locked: bool | None = None


class AddWall(Command, frozen=True, tag="add-wall"):
    """Put up a wall between two points of the grid."""

    at: Wall


class RemoveWall(Command, frozen=True, tag="remove-wall"):
    """Take down the wall with these ends."""

    at: Wall
