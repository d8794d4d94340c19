"""Reads the walls and doors of a Universal VTT map: `.dd2vtt`, `.uvtt` or `.df2vtt`."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from vambrace.components.grid.place import MAX_DOORS, MAX_SIDE, MAX_WALLS, UNITS
from vambrace.ecs.errors import BadInput, errors_in_file
from vambrace.encounters.scenario.maps import DoorEntry, MapEntry
from vambrace.formats.files import read_text
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, table_of

MAX_MAP_BYTES = 256 * 2**20
MAX_POINTS = 1_000_000
# An object is traced pixel by pixel. Detail finer than this, in squares, decides nothing.
_TOLERANCE = 0.1

T = TypeVar("T")
Coordinate = Annotated[float, Meta(ge=-1e9, le=1e9)]
Ends = list[float]


class Point(Struct, frozen=True, gc=False):
    x: Coordinate
    y: Coordinate


class Resolution(Struct):
    map_size: Point
    map_origin: Point = Point(0, 0)
    """Where the picture's top left corner is, among the coordinates of the walls."""


class Portal(Struct):
    bounds: tuple[Point, Point]
    closed: bool = True


class UniversalVtt(Struct):
    """What a fight needs of a Universal VTT file. The picture and the lights are passed over."""

    resolution: Resolution
    line_of_sight: list[list[Point]] | None = None
    objects_line_of_sight: list[list[Point]] | None = None
    portals: list[Portal] | None = None


def import_map(source: str | PathLike[str] | bytes | Mapping[str, Any]) -> dict[str, Any]:
    """The `[map]` table of a Universal VTT file, from its path, its bytes or its parsed JSON."""
    if isinstance(source, bytes | Mapping):
        return _table(parsed(source, UniversalVtt))
    path = Path(source)
    with errors_in_file(path):
        return _table(parsed(read_text(path, MAX_MAP_BYTES), UniversalVtt))


def with_map_file(data: object, folder: Path | None) -> dict[str, Any]:
    """A `[map]` with what its `file` holds in place of that key, and its own keys on top."""
    own = table_of(data, ("file", *MapEntry.__struct_fields__), "map")
    if (source := own.pop("file", None)) is None:
        return own
    if not isinstance(source, str | Mapping):
        raise BadInput("expected a path, or the contents of a Universal VTT file", "map.file")
    if isinstance(source, str):
        if folder is None:
            raise BadInput("only a scenario file can name another file", "map.file")
        source = folder / source
    try:
        imported = import_map(source)
    except BadInput as error:
        raise BadInput(str(error), "map.file") from error
    merged = {**imported, **own}
    # A key of the wrong shape is left as it is, for the scenario's reader to refuse.
    if isinstance(own.get("walls"), list | tuple):
        merged["walls"] = [*imported["walls"], *own["walls"]]
    if isinstance(own.get("doors"), Mapping):
        doors = merged["doors"] = imported["doors"]
        for name, door in own["doors"].items():
            stated = table_of(door, DoorEntry.__struct_fields__, inside("map.doors", name))
            doors[name] = {**doors.get(name, {}), **stated}
    return merged


def open_portals(own: object, plan: MapEntry) -> list[str]:
    """The open doors that came from the `file` of a `[map]`, and that its `own` keys leave so."""
    if not isinstance(own, Mapping) or "file" not in own:
        return []
    stated = own.get("doors") or {}
    return [
        name
        for name, door in plan.doors.items()
        if door.open and {"open", "kind"}.isdisjoint(stated.get(name, ()))
    ]


def map_file_of(own: object, folder: Path | None) -> Path | Mapping[str, Any] | None:
    """The `file` of a `[map]` that has been read."""
    keys = own.items() if isinstance(own, Mapping) else ()
    source = next((value for key, value in keys if kebab(str(key)) == "file"), None)
    if isinstance(source, str):
        return folder and (folder / source).absolute()
    return source


def parsed(contents: str | bytes | Mapping[str, Any], kind: type[T]) -> T:
    if len(contents) > MAX_MAP_BYTES:
        raise BadInput(f"larger than the limit of {MAX_MAP_BYTES >> 20} MiB")
    try:
        if isinstance(contents, Mapping):
            return msgspec.convert(contents, kind)
        text = contents if isinstance(contents, str) else contents.decode("utf-8-sig")
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(f"not a Universal VTT map ({error})") from error


def _table(file: UniversalVtt) -> dict[str, Any]:
    origin, size = file.resolution.map_origin, file.resolution.map_size
    width, height = math.ceil(round(size.x, 2)), math.ceil(round(size.y, 2))
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise BadInput(f"a map is from 1 to {MAX_SIDE:,} squares across", "resolution.map_size")

    def on_map(start: Point, end: Point) -> Ends | None:
        ends = [start.x - origin.x, start.y - origin.y, end.x - origin.x, end.y - origin.y]
        return _clipped(ends, width, height)

    lines, objects = file.line_of_sight or [], file.objects_line_of_sight or []
    portals = file.portals or []
    if sum(map(len, lines + objects)) + 2 * len(portals) > MAX_POINTS:
        raise BadInput(f"the limit is {MAX_POINTS:,} points")
    sides = (pair for line in (*lines, *map(_simplified, objects)) for pair in pairwise(line))
    walls = [ends for pair in sides if (ends := on_map(*pair))]
    doors = {
        f"door-{number}": {"at": ends, "open": not portal.closed}
        for number, portal in enumerate(portals, 1)
        if (ends := on_map(*portal.bounds))
    }
    for what, found, limit in (("walls", walls, MAX_WALLS), ("doors", doors, MAX_DOORS)):
        if len(found) > limit:
            raise BadInput(f"it has {len(found):,} {what}, and the limit is {limit:,}")
    return {"width": width, "height": height, "walls": walls, "doors": doors}


def _simplified(outline: list[Point]) -> Iterator[Point]:
    """An object's outline with fewer points, closed if its ends all but meet."""

    def near(a: Point, b: Point) -> bool:
        return math.hypot(a.x - b.x, a.y - b.y) < _TOLERANCE

    kept = None
    for point in outline[:-1]:
        if kept is None or not near(kept, point):
            yield (kept := point)
    if outline:
        yield outline[0] if near(outline[0], outline[-1]) else outline[-1]


def _clipped(ends: Ends, width: int, height: int) -> Ends | None:
    """The part of a segment that is on the map, if it has any length."""
    ax, ay, bx, by = ends
    enters, leaves = 0.0, 1.0
    for start, run, side in ((ax, bx - ax, width), (ay, by - ay, height)):
        if run:
            first, last = sorted((-start / run, (side - start) / run))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not 0 <= start <= side:
            return None
    if enters >= leaves:
        return None
    start_at, end_at = (
        [round((a + (b - a) * share) * UNITS) / UNITS for a, b in ((ax, bx), (ay, by))]
        for share in (enters, leaves)
    )
    return start_at + end_at if start_at != end_at else None
