"""A spatial index of walls and shut doors, so that a line is tested against few of them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from math import isqrt

from vambrace.components.grid.place import UNITS, Segment, Square
from vambrace.components.grid.segments import Point, cells, crosses, nearest_point, toward
from vambrace.ecs.errors import BadInput

HAIRLINE = UNITS // 20
"""A narrower gap between two walls counts as a drawing error, and lets nothing through."""

_MANY_WALLS = 200
"""With this many walls in one spot, gaps are not looked for: the search is quadratic."""
_REMEMBERED = 6
_FINE, _MEDIUM, _COARSE = UNITS, 2 * UNITS, 8 * UNITS
_MAX_FINE_LENGTH = 200_000 * UNITS
_MAX_LENGTH = 8_000_000 * UNITS
"""More than a scenario's limits allow, so only an edited recording or snapshot comes to it."""


class WallIndex:
    """Lists a wall in each cell that it touches, or that one of its ends comes close to."""

    def __init__(self, walls: tuple[Segment, ...]) -> None:
        length = sum(abs(bx - ax) + abs(by - ay) for ax, ay, bx, by in walls)
        if length > _MAX_LENGTH:
            raise BadInput("its walls are longer than those of any map", "map")
        # Small cells suit many short walls, as in a cave. A long wall would fill too many.
        size = _COARSE
        if len(walls) > 100 and length < _MAX_FINE_LENGTH:
            size = _FINE if len(walls) > 1000 else _MEDIUM
        self.size = size
        self.cells: dict[Square, list[Segment]] = {}
        for wall in walls:
            touched = set(cells(wall, size))
            for x, y in (wall[:2], wall[2:]):
                if (x + HAIRLINE) % size < 2 * HAIRLINE or (y + HAIRLINE) % size < 2 * HAIRLINE:
                    touched.update(self._cells_in(_box_around(x, y)))
            for cell in touched:
                self.cells.setdefault(cell, []).append(wall)

    def in_box(self, box: Segment) -> Iterator[Segment]:
        """The walls that touch a rectangle, perhaps more than once, and some that pass near."""
        left, top, right, bottom = box
        for cell in self._cells_in(box):
            for wall in self.cells.get(cell, ()):
                ax, ay, bx, by = wall
                if not (
                    (ax < left and bx < left)
                    or (ax > right and bx > right)
                    or (ay < top and by < top)
                    or (ay > bottom and by > bottom)
                ):
                    yield wall

    def _cells_in(self, box: Segment) -> list[Square]:
        (left, top, right, bottom), size = box, self.size
        rows = range(top // size, bottom // size + 1)
        return [(column, row) for column in range(left // size, right // size + 1) for row in rows]


def _box_around(x: int, y: int) -> Segment:
    return x - HAIRLINE, y - HAIRLINE, x + HAIRLINE, y + HAIRLINE


_indexed = lru_cache(64)(WallIndex)


class Barriers:
    """Everything that blocks a line. Each layer has its own index, rebuilt only if it changes."""

    def __init__(self, layers: Iterable[tuple[Segment, ...]], fallen: frozenset[Segment]) -> None:
        """`fallen` lists the walls of the first layer that have been removed."""
        self._layers = [
            (_indexed(walls), frozenset() if number else fallen)
            for number, walls in enumerate(layers)
            if walls
        ]
        self._latest: tuple[Segment, ...] = ()
        self._seams: dict[Point, list[Segment]] = {}

    def __bool__(self) -> bool:
        return bool(self._layers)

    def block(self, line: Segment) -> bool:
        # Successive lines are close together, so try the walls that blocked the last ones first.
        for wall in self._latest:
            if crosses(line, wall):
                return True
        ax, ay, bx, by = line
        across, down = bx - ax, by - ay
        level, close = across * ay - down * ax, HAIRLINE * (isqrt(across**2 + down**2) + 1)
        grazed: list[Point] = []
        for index, fallen in self._layers:
            for cell in cells(line, index.size):
                for wall in index.cells.get(cell, ()):
                    cx, cy, dx, dy = wall
                    # How far each end is to one side of the line, times the line's length.
                    c, d = across * cy - down * cx - level, across * dy - down * dx - level
                    if (c > close and d > close) or (c < -close and d < -close):
                        continue
                    if fallen and wall in fallen:
                        continue
                    if crosses(line, wall):
                        self._latest = (wall, *self._latest[: _REMEMBERED - 1])
                        return True
                    if -close <= c <= close:
                        grazed.append((cx, cy))
                    if -close <= d <= close:
                        grazed.append((dx, dy))
        return bool(grazed) and any(
            crosses(line, seam) for end in grazed for seam in self._seams_at(end)
        )

    def any_in(self, box: Segment) -> bool:
        """False only if no line inside the rectangle can be blocked."""
        left, top, right, bottom = box
        wider = left - HAIRLINE, top - HAIRLINE, right + HAIRLINE, bottom + HAIRLINE
        return any(self._in_box(wider))

    def _in_box(self, box: Segment) -> Iterator[Segment]:
        for index, fallen in self._layers:
            for wall in index.in_box(box):
                if wall not in fallen:
                    yield wall

    def _seams_at(self, end: Point) -> list[Segment]:
        """Short walls that close the hairline gaps between a wall's end and other walls."""
        if end not in self._seams:
            seams, near = [], list(islice(self._in_box(_box_around(*end)), _MANY_WALLS))
            for wall in _not_joined(end, set(near)) if len(near) < _MANY_WALLS else ():
                x, y = other = nearest_point(wall, end)
                if (x - end[0]) ** 2 + (y - end[1]) ** 2 >= HAIRLINE**2:
                    continue
                if other in (wall[:2], wall[2:]):
                    seams.append((*end, *other))
                else:
                    seams += _through(wall, end, other)
            self._seams[end] = seams
        return self._seams[end]


def _not_joined(end: Point, walls: set[Segment]) -> set[Segment]:
    """The `walls` that are not connected to `end`, directly or through each other."""
    meeting: dict[Point, list[Segment]] = {}
    for wall in walls:
        for point in (wall[:2], wall[2:]):
            meeting.setdefault(point, []).append(wall)
    apart, points = set(walls), [end]
    while points:
        for wall in meeting.pop(points.pop(), ()):
            apart.discard(wall)
            points += wall[:2], wall[2:]
    return apart


def _through(wall: Segment, end: Point, foot: Point) -> list[Segment]:
    """From `end` to just past `wall`, since a rounded `foot` may fall short of it."""
    ax, ay, bx, by = wall
    side = (bx - ax) * (end[1] - ay) - (by - ay) * (end[0] - ax)
    away = (by - ay, ax - bx) if side > 0 else (ay - by, bx - ax)
    return [(*end, *toward(foot, (foot[0] + away[0], foot[1] + away[1]), 2))] if side else []
