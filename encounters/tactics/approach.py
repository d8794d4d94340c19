"""How the built-in tactics get to a foe."""

from collections.abc import Callable, Iterator
from itertools import islice

from vambrace.components.commands import Move, OpenDoor
from vambrace.components.creature import Creature
from vambrace.components.grid.geometry import STEPS, around, span
from vambrace.components.grid.place import DOOR, UNITS, Door, Position, Square
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE
from vambrace.systems.movement.doors import beside_door
from vambrace.systems.movement.planning import speed_of, walking_range
from vambrace.systems.movement.routes import Router, squares_to

LONG_SEARCH, SHORT_SEARCH = 4000, 60
POLEARM_REACH = 3 * SQUARE


def close_in(actor: Entity, foes: list[Entity], reach: int) -> Iterator[Command]:
    """Ways to get a line to one of `foes` from within `reach`, the best first."""
    router = Router(actor, actor.fight.scene[Turn].diagonals)
    here, board = router.position, router.board
    goals = [foe[Position] for foe in foes]

    def in_reach(square: Square) -> bool:
        elevation = board.footing(*square, here.width).elevation
        there = Position(*square, max(elevation, here.elevation * router.weightless), here.width)
        return any(
            span(there, goal) <= reach and board.cover(there, goal, reach > SQUARE) != "total"
            for goal in goals
        )

    if in_reach(router.start[0]):
        return

    def hemmed_in() -> bool:
        if reach > POLEARM_REACH:
            return False
        steps = reach // SQUARE + here.width - 1
        beside = {square for goal in goals for square in around(goal, steps)}
        ends = {each for each in beside if board.holds(*each, here.width) and router.can_stop(each)}
        return _is_enclosed(router, set(filter(in_reach, ends)))

    has_room = [
        goal
        for goal in goals
        if reach > SQUARE or any(router.can_stop(square) for square in around(goal, 1))
    ]
    if has_room and (move := _advance(router, has_room[0], in_reach, LONG_SEARCH, hemmed_in)):
        yield move
    yield from through_doors(actor, router)
    # With no way through, it at least gets nearer.
    straight = router.feet_to(goals[0])
    now = straight(router.start[0])
    if move := _advance(router, goals[0], lambda square: straight(square) < now, SHORT_SEARCH):
        yield move


def _is_enclosed(router: Router, squares: set[Square]) -> bool:
    """Whether foes close off a small space around `squares`, with the mover outside it."""
    width, unseen = router.position.width, list(squares)
    while unseen and len(squares) < SHORT_SEARCH:
        x, y = unseen.pop()
        for square in {(x + across, y + down) for across, down in STEPS} - squares:
            if router.board.holds(*square, width) and not router.has_foe(square):
                squares.add(square)
                unseen.append(square)
    return not unseen and router.start[0] not in squares


def through_doors(actor: Entity, router: Router) -> Iterator[Command]:
    here = router.position
    # Those with no player are at home here, and know its secret doors.
    ways = ("door",) if actor[Creature].player else ("door", "secret")
    shut = {
        name: door[Door]
        for name, door in actor.fight.scene.owned(DOOR).items()
        if not door[Door].open and not door[Door].locked and door[Door].kind in ways
    }
    hinges = {
        name: Position(d.segment[0] // UNITS, d.segment[1] // UNITS) for name, d in shut.items()
    }
    for name in shut:
        if beside_door(router.board, here, shut[name]):
            yield OpenDoor(actor.name, name)

    def at_a_door(square: Square) -> bool:
        there = Position(*square, 0, here.width)
        return any(beside_door(router.board, there, door) for door in shut.values())

    if shut:
        nearest = min(hinges.values(), key=lambda hinge: span(here, hinge))
        if move := _advance(router, nearest, at_a_door, LONG_SEARCH):
            yield move


def _advance(
    router: Router,
    toward: Position,
    arrived: Callable[[Square], bool],
    effort: int,
    hopeless: Callable[[], bool] = lambda: False,
) -> Move | None:
    """One move action along the shortest route to a square where `arrived` holds."""
    mover = router.mover
    speed = speed_of(mover)
    allowance = min(speed + mover.fight.scene[Turn].feet, walking_range(mover, speed))
    if allowance < SQUARE:
        return None
    lengths = {}
    for feet, node, trail in islice(
        router.explore(router.start, 10**9, router.feet_to(toward)), effort
    ):
        lengths[node] = feet
        # A search for a square that foes enclose would otherwise cover the whole map.
        if len(lengths) == SHORT_SEARCH and hopeless():
            return None
        if feet and router.can_stop(node[0]) and arrived(node[0]):
            while node in trail and (lengths[node] > allowance or not router.can_stop(node[0])):
                node = trail[node]
            return Move(mover.name, path=squares_to(node, trail)) if node in trail else None
    return None
