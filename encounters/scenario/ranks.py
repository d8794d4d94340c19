"""Finds squares for the copies that a sheet's `count` makes."""

from collections import deque
from collections.abc import Iterator

from vambrace.components.grid.board import Board
from vambrace.components.grid.place import Square
from vambrace.formats.measures import SQUARE

_SIDEWAYS = ((1, 0), (-1, 0), (0, 1), (0, -1))


def squares_beside(board: Board, start: Square, width: int) -> Iterator[Square]:
    """Where one of this width could walk to from `start` with no climb or drop, nearest first."""
    seen, waiting = {start}, deque([start])
    while waiting:
        here = waiting.popleft()
        level = board.footing(*here, width).elevation
        for across, down in _SIDEWAYS:
            there = here[0] + across, here[1] + down
            if there in seen or not board.holds(*there, width):
                continue
            ground = board.entry(here, there, width)
            if ground and abs(ground.elevation - level) <= SQUARE:
                seen.add(there)
                waiting.append(there)
                yield there
