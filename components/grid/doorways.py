"""Cuts a gap in a wall wherever a door is drawn on top of it."""

from collections.abc import Iterable, Iterator
from math import isqrt

from vambrace.components.grid.barriers import HAIRLINE, WallIndex
from vambrace.components.grid.place import Segment
from vambrace.components.grid.segments import Point, cells


def with_doorways(walls: tuple[Segment, ...], doors: Iterable[Segment]) -> Iterator[Segment]:
    """The walls, with a gap wherever a door lies along one, to within a hairline."""
    index = WallIndex(tuple(doors))
    for wall in walls:
        near = {door for cell in _cells_by(wall, index) for door in index.cells.get(cell, ())}
        yield from _cut(wall, near) if near else (wall,)


def _cells_by(wall: Segment, index: WallIndex) -> Iterable[Point]:
    return cells(wall, index.size) if index.cells else ()


def _cut(wall: Segment, doors: Iterable[Segment]) -> Iterator[Segment]:
    start, end = sorted((wall[:2], wall[2:]))
    across, down = end[0] - start[0], end[1] - start[1]
    close = HAIRLINE * isqrt(across**2 + down**2)

    def along(point: Point) -> int:
        return (point[0] - start[0]) * across + (point[1] - start[1]) * down

    level = start[1] * across - start[0] * down
    gaps = [
        sorted(((ax, ay), (bx, by)), key=along)
        for ax, ay, bx, by in doors
        if abs(ay * across - ax * down - level) < close
        and abs(by * across - bx * down - level) < close
    ]
    reached = start
    for low, high in sorted(gaps, key=lambda gap: (along(gap[0]), gap)):
        if along(low) < along(end) and along(high) > max(along(low), along(reached)):
            if along(reached) < along(low):
                yield (*reached, *low)
            reached = high
    if reached == start:
        yield wall
    elif along(reached) < along(end):
        yield (*reached, *end)
