"""Bursts, cones and lines: the squares that each fills, before walls are thought of."""

from collections.abc import Iterator

from msgspec import Struct

from vambrace.components.grid.geometry import Diagonals, distance, gaps
from vambrace.components.grid.place import Position, Square
from vambrace.formats.measures import SQUARE

_SHORT_CONE = 15
"""Aimed straight ahead, one so short starts from a side of its square, not from a corner."""


def cubes_of(at: Position) -> Iterator[Position]:
    """Each 5 ft cube that a creature fills."""
    for level in range(at.elevation, at.elevation + at.width * SQUARE, SQUARE):
        for square in at.squares:
            yield Position(*square, level)


def nearest_cube(space: Position, to: Position) -> Position:
    """The cube of a creature's space that is nearest to the first cube of `to`."""
    far = space.width - 1
    return Position(
        min(max(to.x, space.x), space.x + far),
        min(max(to.y, space.y), space.y + far),
        min(max(to.elevation, space.elevation), space.elevation + far * SQUARE),
    )


def _feet_from_corner(corner: Square, level: int, cube: Position, diagonals: Diagonals) -> int:
    """To the far side of a cube. Each square that touches the corner is a diagonal step away."""
    across, down = cube.x - corner[0], cube.y - corner[1]
    steps = Position(max(across + 1, -across), max(down + 1, -down), cube.elevation)
    return distance(Position(0, 0, level), steps, diagonals)


class Burst(Struct, frozen=True):
    """All within `feet` of the top left corner of the square `source`."""

    source: Position
    feet: int
    diagonals: Diagonals

    def holds(self, cube: Position) -> bool:
        at = self.source
        return _feet_from_corner((at.x, at.y), at.elevation, cube, self.diagonals) <= self.feet


class Emanation(Struct, frozen=True):
    """All within `feet` of the space of the creature at `source`."""

    source: Position
    feet: int
    diagonals: Diagonals

    def holds(self, cube: Position) -> bool:
        return distance(self.source, cube, self.diagonals) <= self.feet


class Cone(Struct, frozen=True):
    """A quarter circle from the corner of the space `source` that is nearest to `toward`."""

    source: Position
    toward: Position
    feet: int
    diagonals: Diagonals

    def holds(self, cube: Position) -> bool:
        space, aim = self.source, self.toward
        start = nearest_cube(space, aim)
        heading = _steps(start, aim)
        if self.feet <= _SHORT_CONE and 0 in heading[:2]:
            # Half squares, so that the middle of a side is a whole number.
            apex = (2 * start.x + 1 + _sign(heading[0]), 2 * start.y + 1 + _sign(heading[1]))
            feet = distance(start, cube, self.diagonals)
        else:
            corner = _corner(space.x, space.width, aim.x), _corner(space.y, space.width, aim.y)
            apex = 2 * corner[0], 2 * corner[1]
            feet = _feet_from_corner(corner, start.elevation, cube, self.diagonals)
        rise = 2 * ((cube.elevation - start.elevation) // SQUARE)
        offset = (2 * cube.x + 1 - apex[0], 2 * cube.y + 1 - apex[1], rise)
        ahead = _dot(offset, heading)
        within_45_degrees = 2 * ahead**2 >= _dot(offset, offset) * _dot(heading, heading)
        return feet <= self.feet and ahead > 0 and within_45_degrees and any(gaps(space, cube))


class Line(Struct, frozen=True):
    """One square wide, from the space `source` through the middle of `toward` and on."""

    source: Position
    toward: Position
    feet: int
    diagonals: Diagonals

    def holds(self, cube: Position) -> bool:
        start = nearest_cube(self.source, self.toward)
        heading, offset = _steps(start, self.toward), _steps(start, cube)
        length, step = max(map(abs, heading)), max(map(abs, offset))
        # Where the line runs between two squares, it touches both.
        on_line = all(
            2 * abs(own * length - aimed * step) <= length
            for own, aimed in zip(offset, heading, strict=True)
        )
        return length * step > 0 and on_line and distance(start, cube, self.diagonals) <= self.feet


Shape = Burst | Emanation | Cone | Line


def _steps(start: Position, end: Position) -> tuple[int, int, int]:
    return end.x - start.x, end.y - start.y, (end.elevation - start.elevation) // SQUARE


def _corner(first: int, width: int, aimed: int) -> int:
    """Along one axis, the grid line of a space from which a cone starts."""
    if aimed < first or aimed >= first + width:
        return first if aimed < first else first + width
    return aimed + (2 * (aimed - first) + 1 < width)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _dot(a: tuple[int, int, int], b: tuple[int, int, int]) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
