"""Walls as players are shown them, so that a secret door cannot be told from the wall around it."""

from collections.abc import Iterable
from math import gcd

from vambrace.components.grid.place import Segment
from vambrace.components.grid.segments import Point


def seamless(walls: Iterable[Segment]) -> list[Segment]:
    """Each straight run as one wall, in an order that does not tell how they were drawn."""
    lines: dict[tuple[int, int, int], list[tuple[Point, Point]]] = {}
    for start, end in sorted(sorted((wall[:2], wall[2:])) for wall in walls):
        across, down = end[0] - start[0], end[1] - start[1]
        unit = gcd(across, down) or 1
        line = across // unit, down // unit, (across * start[1] - down * start[0]) // unit
        runs = lines.setdefault(line, [])
        if runs and start <= runs[-1][1]:
            runs[-1] = runs[-1][0], max(end, runs[-1][1])
        else:
            runs.append((start, end))
    return sorted((*start, *end) for runs in lines.values() for start, end in runs)
