"""A scenario's `[map]`."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from vambrace.components.grid.doorways import with_doorways
from vambrace.components.grid.place import (
    DOOR,
    MAX_DOORS,
    MAX_SIDE,
    MAX_WALLS,
    UNITS,
    ZONE,
    Door,
    DoorKind,
    Gravity,
    Side,
    Terrain,
    Zone,
)
from vambrace.components.stated import ZoneFields
from vambrace.ecs.errors import BadInput
from vambrace.ecs.world import Component, Path
from vambrace.encounters.scenario.stated_tables import TableReader
from vambrace.formats.reading import inside

MAX_WALL_LENGTH = 2_000_000
MAX_ZONES = 1000


def _in_units(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError(f"expected a grid line such as 3 or 3.5, not {value!r}")
    if not -MAX_SIDE <= value <= MAX_SIDE:
        raise ValueError(f"a map is at most {MAX_SIDE} squares across")
    return round(value * UNITS)


Line = Annotated[int, Meta(extra={"read": _in_units})]


class DoorEntry(Struct, forbid_unknown_fields=True):
    at: tuple[Line, Line, Line, Line]
    open: bool = False
    locked: bool = False
    kind: DoorKind = "door"


class MapEntry(Struct, forbid_unknown_fields=True):
    none: bool = False
    """There is no map, and only `gravity` counts. `map = "none"` is short for this."""
    width: Side = 30
    height: Side = 30
    gravity: Gravity = "normal"
    walls: Annotated[tuple[tuple[Line, Line, Line, Line], ...], Meta(max_length=MAX_WALLS)] = ()
    doors: Annotated[dict[str, DoorEntry], Meta(max_length=MAX_DOORS)] = {}
    zones: Annotated[dict[str, Any], Meta(max_length=MAX_ZONES)] = {}

    def __post_init__(self) -> None:
        length = sum(abs(bx - ax) + abs(by - ay) for ax, ay, bx, by in self.walls)
        if length > MAX_WALL_LENGTH * UNITS:
            raise BadInput(f"they are longer in all than {MAX_WALL_LENGTH:,} squares", "map.walls")

    @property
    def terrain(self) -> Terrain:
        return Terrain(self.width, self.height, self.gravity)

    def with_doorways(self) -> "MapEntry":
        """A door that is drawn on top of a wall is meant to lead through it."""
        pieces = with_doorways(self.walls, [door.at for door in self.doors.values()])
        walls = tuple(islice(pieces, MAX_WALLS + 1))
        if len(walls) > MAX_WALLS:
            raise BadInput(f"the doors cut them into more than {MAX_WALLS:,} pieces", "map.walls")
        return replace(self, walls=walls)

    def require_on_map(self, x: int, y: int, width: int, place: str) -> None:
        across, down = self.width - width, self.height - width
        if not (0 <= x <= across and 0 <= y <= down):
            nearest = [min(max(0, x), across), min(max(0, y), down)]
            hint = f"; the nearest square is {nearest}" if min(nearest) >= 0 else ""
            raise BadInput(f"[{x}, {y}] is off the {self.width} by {self.height} map{hint}", place)

    def entities(self) -> Iterator[tuple[Path, list[Component]]]:
        for name, door in self.doors.items():
            yield (DOOR, name), [Door(door.at, door.open, door.locked, door.kind)]
        reader = TableReader(ZoneFields, Zone)
        for name, entry in self.zones.items():
            place = inside("map.zones", name)
            components = reader.components(reader.values(entry, place), place)
            ax, ay, bx, by = components[Zone].area
            for x, y in ((ax, ay), (bx, by)):
                self.require_on_map(x, y, 1, inside(place, "area"))
            area = (min(ax, bx), min(ay, by), max(ax, bx), max(ay, by))
            components[Zone] = replace(components[Zone], area=area)
            yield (ZONE, name), list(components.values())
