"""Where to set an area, so that it catches the most foes and no ally."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import pairwise
from typing import TypeVar

from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import STEPS, span
from vambrace.components.grid.place import Position, Square
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE

Aim = TypeVar("Aim")
CENTRES = 3


def squares_around(foes: list[Entity], radius: int) -> Iterator[Square]:
    """The foes' own squares and their middle, then those to one side, which may spare an ally."""
    if not foes:
        return
    board = board_of(foes[0].fight)
    own = [(each[Position].x, each[Position].y) for each in foes]
    pairs = pairwise(own)
    squares = [*own, *(((x + other[0]) // 2, (y + other[1]) // 2) for (x, y), other in pairs)]
    steps = radius // SQUARE
    for aside in dict.fromkeys((max(1, steps - 1), max(1, steps))):
        for x, y in own[:CENTRES]:
            squares += [(x + across * aside, y + down * aside) for across, down in STEPS]
    yield from (each for each in dict.fromkeys(squares) if board.holds(*each))


def most_caught(worths: Mapping[Entity, float], across: int) -> float:
    """No area that is so many feet across is worth more."""
    places = [(each[Position], worth) for each, worth in worths.items()]
    return max(sum(it for at, it in places if span(here, at) <= across) for here, _ in places)


def best_aim(
    aims: Iterable[Aim], worth_of: Callable[[Aim], float], most: float
) -> tuple[float, Aim | None]:
    """The first that is worth the most. None can be worth more than `most`."""
    best: tuple[float, Aim | None] = (0, None)
    for aim in aims:
        if (worth := worth_of(aim)) > best[0] + 1e-9:
            best = worth, aim
            if worth >= most - 1e-9:
                break
    return best
