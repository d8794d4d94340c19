"""Distances between creatures, in whole numbers."""

from collections.abc import Sequence
from functools import lru_cache

from vambrace.components.grid.place import UNITS, Position, Square, footprint
from vambrace.components.grid.unmapped import Unplaced
from vambrace.formats.measures import SQUARE

Diagonals = tuple[int, int]
"""What the first and the second of each two diagonal steps cost, in feet."""

STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))


def gaps(a: Position, b: Position) -> tuple[int, int, int]:
    """The steps along each axis between the nearest squares that two creatures fill."""
    if a.width == 1 and b.width == 1:
        return abs(a.x - b.x), abs(a.y - b.y), abs(a.elevation - b.elevation) // SQUARE
    low, high = a.elevation // SQUARE, b.elevation // SQUARE
    return (
        max(0, a.x - b.x - b.width + 1, b.x - a.x - a.width + 1),
        max(0, a.y - b.y - b.width + 1, b.y - a.y - a.width + 1),
        max(0, low - high - b.width + 1, high - low - a.width + 1),
    )


def span(a: Position, b: Position) -> int:
    """The feet of reach that it takes to touch `b` from `a`. Diagonals are no longer."""
    if isinstance(a, Unplaced):
        return a.feet_to(b)
    if a.width == b.width and a.elevation == b.elevation and a.width == 1:
        across, down = abs(a.x - b.x), abs(a.y - b.y)
        return (across if across > down else down) * SQUARE
    return max(gaps(a, b)) * SQUARE


def distance(a: Position, b: Position, diagonals: Diagonals) -> int:
    """The feet between two positions, with diagonals at these costs."""
    if isinstance(a, Unplaced):
        return a.feet_to(b)
    _, slant, longest = sorted(gaps(a, b))
    return feet_across(slant, longest, diagonals)


def feet_across(one: int, other: int, diagonals: Diagonals) -> int:
    """The feet of so many steps along each of two axes."""
    slant, longest = (one, other) if one < other else (other, one)
    return (longest - slant) * SQUARE + (slant + 1) // 2 * diagonals[0] + slant // 2 * diagonals[1]


@lru_cache(4096)
def _neighbourhood(x: int, y: int, side: int) -> tuple[Square, ...]:
    return tuple(footprint(x, y, side))


def around(position: Position, squares: int) -> Sequence[Square]:
    """The squares within `squares` steps of a creature, its own among them."""
    corner_and_side = position.x - squares, position.y - squares, position.width + 2 * squares
    return _neighbourhood(*corner_and_side) if squares < 3 else footprint(*corner_and_side)


def side_of(position: Position, centre: Position) -> tuple[int, int]:
    """Which side or corner of `centre` a creature is on: -1, 0 or 1 along each axis."""
    return (
        (position.x >= centre.x + centre.width) - (position.x + position.width <= centre.x),
        (position.y >= centre.y + centre.width) - (position.y + position.width <= centre.y),
    )


def sides_of(position: Position, centre: Position) -> list[tuple[int, int]]:
    """Each side or corner of `centre` on which a creature has a square."""
    if position.width == 1:
        return [side_of(position, centre)]
    squares = position.squares
    return sorted({side_of(Position(*square), centre) for square in squares})


def middle(square: Square) -> tuple[int, int]:
    """The center of a square, in the units that walls are drawn in."""
    return square[0] * UNITS + UNITS // 2, square[1] * UNITS + UNITS // 2


def corner_squares(position: Position) -> list[Square]:
    x, y, far = position.x, position.y, position.width - 1
    return [(x, y), (x + far, y), (x, y + far), (x + far, y + far)] if far else [(x, y)]


def rim(position: Position) -> list[Square]:
    """The outermost squares of a creature."""
    left, top, far = position.x, position.y, position.width - 1
    squares = footprint(left, top, position.width)
    return [(x, y) for x, y in squares if x - left in (0, far) or y - top in (0, far)]
