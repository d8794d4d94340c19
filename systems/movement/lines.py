"""Moving in a straight line, as a run or a charge does."""

from vambrace.components.grid.place import Square
from vambrace.systems.movement.routes import Router


def straight_line(start: Square, end: Square) -> list[Square]:
    """The squares after `start` that lie nearest to the line from its middle to that of `end`."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(1, steps + 1)
    ]


def feet_along(router: Router, line: list[Square]) -> int | None:
    """What it costs to take these steps, or None if something bars one."""
    feet, node = 0, router.start
    for square in line:
        if (step := router.step(node, square)) is None:
            return None
        feet, node = feet + step[0], step[1]
    return feet


def is_straight(start: Square, path: list[Square]) -> bool:
    """Whether each step advances, and ends less than a square aside of the true line."""
    across, down = path[-1][0] - start[0], path[-1][1] - start[1]
    steps = max(abs(across), abs(down))
    return len(path) == steps and all(
        abs((x - start[0]) * down - (y - start[1]) * across) < steps for x, y in path
    )
