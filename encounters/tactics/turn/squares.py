"""The few squares that are worth a look, of all that a combatant could move to."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from vambrace.components.grid.board import Board
from vambrace.components.grid.geometry import STEPS, Diagonals, around, distance, side_of, span
from vambrace.components.grid.place import Position, Square
from vambrace.encounters.tactics.turn.ground import Ground, flanks, view
from vambrace.encounters.tactics.turn.relief import drawn
from vambrace.encounters.tactics.turn.survey import FOE_SPEED, Foe
from vambrace.formats.measures import SQUARE

SHELTERS = 3
LOOKED_AT = 24
"""Of the nearest squares beside an obstacle."""
BESIDE_A_FOE = 2
ROOM_BEHIND = 3
"""Squares that a retreat leaves, since one with its back to a wall can no longer step away."""
FARTHEST = 60
"""Feet. However fast it is, it looks no farther for cover."""


def neighbours(ground: Ground) -> list[Square]:
    """Those that one step would take it to."""
    router, (x, y) = ground.router, ground.router.start[0]
    squares = ((x + across, y + down) for across, down in STEPS)
    return [each for each in squares if _is_free(ground, each) and router.step(router.start, each)]


def clear_of_reach(ground: Ground) -> list[Square]:
    """The neighbours that no foe threatens."""
    foes = ground.survey.watchful
    return [
        square
        for square in neighbours(ground)
        if not any(foe.threatens(ground.place(square)) for foe in foes)
    ]


def to_relieve(ground: Ground, feet: int) -> list[Square]:
    """A step or two back behind a fresher ally, or forward in front of one who is hurt."""
    here, draws = ground.survey.here, ground.draws
    now = drawn(draws, here)
    # No square is better than to draw just the foes whom it should.
    if now <= sum(min(0, each.cost) for each in draws):
        return []
    for steps in range(1, min(feet, 2 * SQUARE) // SQUARE + 1):
        squares = ((here.x + across * steps, here.y + down * steps) for across, down in STEPS)
        costs = {it: drawn(draws, Position(*it, here.elevation, here.width)) for it in squares}
        better = sorted((each for each in costs if costs[each] < now), key=costs.__getitem__)
        if found := list(islice((each for each in better if _is_free(ground, each)), 2)):
            return found
    return []


def to_see(ground: Ground, foe: Foe) -> list[Square]:
    """A step aside, for a shot that nothing hinders."""
    here = ground.survey.here
    is_steep = abs(here.y - foe.at.y) > abs(here.x - foe.at.x)
    aside = ((here.x + by * is_steep, here.y + by * (not is_steep)) for by in (-1, 1))
    return [
        square
        for square in aside
        if _is_free(ground, square) and ground.bonus(ground.place(square), foe, True) == 0
    ]


def to_reach(ground: Ground, foe: Foe, reach: int, feet: int) -> Iterator[Square]:
    """The nearest from which it would just reach the foe."""
    ring = _ring(ground.survey.here, foe.at, reach, feet, ground.diagonals)
    return islice((each for each in ring if _is_free(ground, each)), BESIDE_A_FOE)


def to_strike(ground: Ground, foe: Foe, reach: int, feet: int) -> list[Square]:
    return [*to_reach(ground, foe, reach, feet), *to_flank(ground, foe, reach, feet)]


def to_flank(ground: Ground, foe: Foe, reach: int, feet: int) -> list[Square]:
    survey = ground.survey
    if not (foe.engaged and survey.modifiers.flanking and survey.style.flanking):
        return []
    if foe.gap == reach and flanks(survey.here, foe):
        return []
    sides = {side_of(each, foe.at) for each in foe.engaged}
    for square in _ring(survey.here, foe.at, reach, feet, ground.diagonals):
        across, down = side_of(Position(*square, 0, survey.here.width), foe.at)
        if (-across, -down) in sides and _is_free(ground, square):
            return [square]
    return []


@lru_cache(20_000)
def _ring(
    here: Position, at: Position, reach: int, feet: int, diagonals: Diagonals
) -> list[Square]:
    start, lengths = Position(here.x, here.y), {}
    for x, y in around(at, reach // SQUARE + here.width - 1):
        if span(Position(x, y, at.elevation, here.width), at) == reach:
            length = distance(start, Position(x, y), diagonals)
            if 0 < length <= feet:
                lengths[x, y] = length, abs(x - here.x) + abs(y - here.y)
    return sorted(lengths, key=lengths.__getitem__)


def to_shelter(ground: Ground, shooter: Foe, feet: int) -> list[Square]:
    """The nearest with cover from a shooter, and a line to it."""
    here, feet = ground.survey.here, min(feet, FARTHEST)
    found = _sheltered(ground.board, here, shooter.at, feet, ground.diagonals)
    return list(islice((each for each in found if _is_free(ground, each)), SHELTERS))


@lru_cache(20_000)
def _sheltered(
    board: Board, here: Position, shooter: Position, feet: int, diagonals: Diagonals
) -> list[Square]:
    def is_sheltered(square: Square) -> bool:
        place = Position(*square, board.footing(*square, here.width).elevation, here.width)
        cover, fog = view(board, shooter, place, True)
        return cover != "total" and (cover != "none" or fog != "none")

    near = _by_obstacles(board, here, feet, diagonals)[:LOOKED_AT]
    return list(islice(filter(is_sheltered, near), SHELTERS + 1))


@lru_cache(4096)
def _by_obstacles(board: Board, here: Position, feet: int, diagonals: Diagonals) -> list[Square]:
    start = Position(here.x, here.y)
    lengths = {
        square: distance(start, Position(*square), diagonals)
        for square in around(start, feet // SQUARE)
        if board.holds(*square, here.width) and not board.is_plain_around(square, here.width)
    }
    return sorted((each for each in lengths if 0 < lengths[each] <= feet), key=lengths.__getitem__)


def to_retreat(ground: Ground, foe: Foe, feet: int) -> Iterator[Square]:
    """Away from a foe in each direction, until it could not walk up and strike."""
    here, safe = ground.survey.here, foe.arms.reach + FOE_SPEED
    for square in _away(here, foe.at, safe, feet, ground.diagonals, ground.board):
        if _is_free(ground, square):
            yield square


@lru_cache(20_000)
def _away(
    here: Position, at: Position, safe: int, feet: int, diagonals: Diagonals, board: Board
) -> list[Square]:
    gaps = {}
    for across, down in STEPS:
        end = start = Position(here.x, here.y, 0, here.width)
        while span(end, at) <= safe:
            further = Position(end.x + across, end.y + down, 0, here.width)
            walk = distance(Position(start.x, start.y), Position(further.x, further.y), diagonals)
            lane = [(end.x + n * across, end.y + n * down) for n in range(ROOM_BEHIND + 2)]
            if walk > feet or not all(board.entry(*step, here.width) for step in pairwise(lane)):
                break
            end = further
        if span(end, at) > span(start, at):
            gaps[end.x, end.y] = span(end, at)
    return sorted(gaps, key=gaps.__getitem__, reverse=True)[:2]


def to_close(ground: Ground, foe: Foe, feet: int) -> list[Square]:
    """One move nearer, for a better shot, but still out of a walker's way."""
    here = ground.survey.here
    steps = min(feet * 2 // 3, foe.gap - FOE_SPEED - 2 * SQUARE * (not foe.arms.shoots)) // SQUARE
    if steps <= 0:
        return []
    share = steps * SQUARE / foe.gap
    square = (
        here.x + round((foe.at.x - here.x) * share),
        here.y + round((foe.at.y - here.y) * share),
    )
    return [square] if square != (here.x, here.y) and _is_free(ground, square) else []


def _is_free(ground: Ground, square: Square) -> bool:
    return ground.board.holds(*square, ground.survey.here.width) and ground.router.can_stop(square)
