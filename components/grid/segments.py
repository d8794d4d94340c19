"""Lines against walls, in whole thousandths of a square.

A square is on the side of a wall that its middle is on. So that no middle is ever on a wall, every
line counts as shifted by a trifle to the west, and by a far smaller one to the north.
"""

from collections.abc import Iterator
from math import isqrt

from vambrace.components.grid.geometry import middle
from vambrace.components.grid.place import UNITS, Position, Segment, Square, footprint

Point = tuple[int, int]


def crosses(line: Segment, wall: Segment) -> bool:
    """Whether a line goes through a wall, or cuts a corner of the grid at which the wall ends."""
    ax, ay, bx, by = line
    cx, cy, dx, dy = wall
    across, down = dx - cx, dy - cy
    # Where a point is in line with a segment, the shift says which side it is on.
    tie = down or -across
    a_side = across * (ay - cy) - down * (ax - cx) or tie
    b_side = across * (by - cy) - down * (bx - cx) or tie
    if (a_side > 0) == (b_side > 0):
        return False
    across, down = bx - ax, by - ay
    tie = -down or across
    c_side = across * (cy - ay) - down * (cx - ax)
    d_side = across * (dy - ay) - down * (dx - ax)
    return (
        ((c_side or tie) > 0) != ((d_side or tie) > 0)
        or not (c_side or cx % UNITS or cy % UNITS)
        or not (d_side or dx % UNITS or dy % UNITS)
    )


def nearest_point(segment: Segment, point: Point) -> Point:
    ax, ay, bx, by = segment
    across, down = bx - ax, by - ay
    whole = across**2 + down**2 or 1
    part = min(max(0, (point[0] - ax) * across + (point[1] - ay) * down), whole)
    return ax + _rounded(across * part, whole), ay + _rounded(down * part, whole)


def toward(start: Point, goal: Point, length: int) -> Point:
    """The point that is `length` from `start` on the way to `goal`, or `goal` if that is nearer."""
    across, down = goal[0] - start[0], goal[1] - start[1]
    whole = isqrt(across**2 + down**2)
    if whole <= length:
        return goal
    return start[0] + _rounded(across * length, whole), start[1] + _rounded(down * length, whole)


def _rounded(dividend: int, divisor: int) -> int:
    return (2 * dividend + divisor) // (2 * divisor)


def inner_lines(x: int, y: int, width: int) -> list[Segment]:
    """The lines that join a big creature's first square to its others. No wall may cross one."""
    first, *others = map(middle, footprint(x, y, width))
    return [(*first, *other) for other in others]


def passes_between(segment: Segment, one: Position, other: Position) -> bool:
    """False only if a segment stays clear of every line between two creatures' squares."""
    (ax, ay), (bx, by) = (
        ((2 * at.x + at.width) * UNITS // 2, (2 * at.y + at.width) * UNITS // 2)
        for at in (one, other)
    )
    cx, cy, dx, dy = segment
    # A tenth of a square more, for the hairline gaps that a segment closes.
    half = max(one.width, other.width) * UNITS // 2 + UNITS // 10
    for ends, span in (((cx, dx), (ax, bx)), ((cy, dy), (ay, by))):
        if max(ends) < min(span) - half or min(ends) > max(span) + half:
            return False
    across, down = bx - ax, by - ay
    sides = [across * (y - ay) - down * (x - ax) for x, y in ((cx, cy), (dx, dy))]
    reach = half * (abs(across) + abs(down))
    return min(sides) <= reach and max(sides) >= -reach


def straddles(position: Position, wall: Segment) -> bool:
    """Whether a wall would part the squares of a big creature."""
    return any(crosses(line, wall) for line in inner_lines(position.x, position.y, position.width))


def squares_between(start: Square, end: Square) -> Iterator[Square]:
    """The other squares that the line between two middles goes through, and not just touches."""
    (x, y), across, down = start, abs(end[0] - start[0]), abs(end[1] - start[1])
    east, south = 1 if end[0] > x else -1, 1 if end[1] > y else -1
    lead = across - down
    while (x, y) != end:
        if (x, y) != start:
            yield x, y
        sideways, onward = lead >= 0, lead <= 0
        x, y = x + east * sideways, y + south * onward
        lead += 2 * (across * onward - down * sideways)


def cells(segment: Segment, size: int) -> Iterator[Square]:
    """Every cell of a grid of `size` that the segment touches, and perhaps a few beside them."""
    ax, ay, bx, by = segment
    if ax > bx:
        ax, ay, bx, by = bx, by, ax, ay
    for column in range(ax // size, bx // size + 1):
        enters, leaves = ay, by
        if bx > ax:
            enters = ay + (by - ay) * (max(ax, column * size) - ax) // (bx - ax)
            leaves = ay + (by - ay) * (min(bx, (column + 1) * size) - ax) // (bx - ax)
        for row in range(min(enters, leaves) // size, (max(enters, leaves) + 1) // size + 1):
            yield column, row


def outline(area: tuple[int, int, int, int]) -> list[Segment]:
    """The four sides of a rectangle of squares, given by its first and last square."""
    left, top, right, bottom = (edge * UNITS for edge in area)
    right, bottom = right + UNITS, bottom + UNITS
    return [
        (left, top, right, top),
        (right, top, right, bottom),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
    ]


def meets_area(segment: Segment, area: tuple[int, int, int, int]) -> bool:
    """Whether a segment is within half a square of a rectangle of squares.

    A door that is off the grid lines can thus be reached from both its sides.
    """
    left, top = middle((area[0] - 1, area[1] - 1))
    right, bottom = middle((area[2] + 1, area[3] + 1))
    ax, ay, bx, by = segment
    if max(ax, bx) < left or min(ax, bx) > right or max(ay, by) < top or min(ay, by) > bottom:
        return False
    sides = [
        (bx - ax) * (y - ay) - (by - ay) * (x - ax) for x in (left, right) for y in (top, bottom)
    ]
    return min(sides) <= 0 <= max(sides)
