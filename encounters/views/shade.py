"""The squares that a viewer's side can see, so that a map can shade the rest."""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, product

from vambrace.components.creature import COMBATANT
from vambrace.components.grid.board import Board
from vambrace.components.grid.geometry import around
from vambrace.components.grid.place import Position, Square
from vambrace.components.grid.sight import sight_board
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.fight import Fight
from vambrace.encounters.views.sight import out_of_sight
from vambrace.encounters.views.state import visible_combatants
from vambrace.encounters.views.survey import eyes_of
from vambrace.encounters.views.visibility import GM, TableRules, Viewer, roster_of

Run = tuple[int, int, int]
"""Squares side by side: the x and y of the first, and how many."""

MAX_SIGHT = 60
"""Squares from an eye. What lies farther stays shaded, unless someone is seen there."""
MAX_LOOKS = 50_000
"""Squares that a side's eyes look at in all. Each has an equal share, for its nearest."""


def squares_in_sight(fight: Fight, viewer: Viewer) -> list[Run] | None:
    """Where the viewer would see a creature stand. None if nothing bars their sight."""
    if viewer is GM or not has_map(fight) or fight.scene[TableRules].sight != "side":
        return None
    board, roster = sight_board(fight), roster_of(fight)
    if not board.bars_sight:
        return None

    def seen_by(side: str) -> set[Square]:
        eyes = eyes_of(fight, side)
        return set().union(*(_seen_from(board, eye, MAX_LOOKS // len(eyes)) for eye in eyes))

    if sides := roster.sides_of(viewer):
        seen: set[Square] = set().union(*map(seen_by, sides))
    else:
        played = [seen_by(side) for side in {roster.sides[name] for name in roster.players}]
        seen = set.intersection(*played) if played else set()
    everyone = fight.scene.owned(COMBATANT)
    for name in visible_combatants(fight, viewer).keys() - out_of_sight(fight, sides).keys():
        seen.update(around(everyone[name][Position], 0))
    return _runs(seen)


@lru_cache(128)
def _seen_from(board: Board, eye: Position, looks: int) -> frozenset[Square]:
    """It spreads from the eye, so that closed rooms cost nothing."""
    edge = deque(around(eye, 0))
    seen, tried = set(edge), set(edge)
    while edge and looks > 0:
        x, y = edge.popleft()
        # Two squares out, since a thin ray may miss every corner of one that it crosses.
        for square in product(range(x - 2, x + 3), range(y - 2, y + 3)):
            if square in tried:
                continue
            tried.add(square)
            near = max(abs(square[0] - eye.x), abs(square[1] - eye.y)) <= MAX_SIGHT
            if near and board.holds(*square):
                looks -= 1
                if board.sees_square(eye, square):
                    seen.add(square)
                    edge.append(square)
    return frozenset(seen)


def _runs(squares: Iterable[Square]) -> list[Run]:
    by_row = enumerate(sorted((y, x) for x, y in squares))
    runs = []
    for _, run in groupby(by_row, key=lambda each: (each[1][0], each[1][1] - each[0])):
        (_, (y, x)), *rest = run
        runs.append((x, y, 1 + len(rest)))
    return runs
