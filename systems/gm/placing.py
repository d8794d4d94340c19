"""Putting a combatant on a square, and finding one for it when it or the map has changed."""

from collections.abc import Iterator

from vambrace.components.grid.board import Board, board_of
from vambrace.components.grid.place import Position, Square, footprint
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.events import Event
from vambrace.ecs.world import Entity
from vambrace.systems.gravity.hooks import Alight
from vambrace.systems.movement.hooks import MOVE_ENDED, MOVE_STARTED, SQUARE_ENTERED, Journey
from vambrace.systems.movement.routes import occupants


class Placed(Event, tag="placed"):
    position: list[int]
    elevation: int = 0
    told = "{actor} is put at {position:square}[, {elevation} ft up]."
    public = ("position", "elevation")


def place(creature: Entity, square: Square, elevation: int = 0) -> None:
    """Put it there, whoever or whatever is there already."""
    fight, (x, y), width = creature.fight, square, creature[Position].width
    board = board_of(fight)
    if not board.holds(x, y, width):
        fight.reject("off-map", "[{x}, {y}] is off the map", x=x, y=y)
    # To the rules it is a push, so holds break and passengers come along.
    traits = combined(NO_MARKS, "pushed")
    journey = Journey(fight, creature, creature, traits, "pushed", forced=True)
    MOVE_STARTED.fire(journey)
    elevation = max(board.footing(x, y, width).elevation, elevation)
    creature.set(Position(x, y, elevation, width))
    fight.emit(Placed([x, y], elevation, actor=creature.name))
    fight.settle(Alight(creature))
    SQUARE_ENTERED.fire(journey)
    MOVE_ENDED.fire(journey)


def can_stand(board: Board, square: Square, width: int) -> bool:
    """Whether those squares are on the map, and clear of walls and of all that is solid."""
    return (
        board.holds(*square, width)
        and not board.footing(*square, width).solid
        and not board.is_parted(*square, width)
    )


def refit(creature: Entity, width: int) -> None:
    """Give it a new width. It grows over its old squares, in the direction that has room."""
    at, board = creature[Position], board_of(creature.fight)
    growth = max(0, width - at.width)
    squares = reversed(footprint(at.x - growth, at.y - growth, growth + 1))
    if not (on_map := [each for each in squares if board.holds(*each, width)]):
        creature.fight.reject("off-map", "{target} would not fit on the map", target=creature)
    creature.change(Position, width=width)
    x, y = min(
        on_map, key=lambda it: (not can_stand(board, it, width), len(occupants(creature, it)))
    )
    elevation = max(at.elevation, board.footing(x, y, width).elevation)
    creature.set(Position(x, y, elevation, width))


def nearest_free(creature: Entity) -> Square | None:
    """The closest square on which it can stand by itself."""
    at, board = creature[Position], board_of(creature.fight)
    for square in _outwards(at.x, at.y, board.width - at.width, board.height - at.width):
        if can_stand(board, square, at.width) and not occupants(creature, square):
            return square
    return None


def _outwards(x: int, y: int, right: int, bottom: int) -> Iterator[Square]:
    x, y = min(x, right), min(y, bottom)
    for far in range(max(right, bottom) + 1):
        steps = range(-far, far + 1)
        ring = {step for at in steps for end in (-far, far) for step in ((at, end), (end, at))}
        for across, down in sorted(ring, key=lambda step: (abs(step[0]) + abs(step[1]), step)):
            yield x + across, y + down
