"""Routes for one creature, planned on what its own side knows."""

from collections.abc import Callable, Container, Hashable, Iterator
from functools import cached_property
from heapq import heappop, heappush
from itertools import count, pairwise, product
from math import inf

from vambrace.components.aloft import FLYING
from vambrace.components.conditions import HELPLESS, SHARES_SPACE
from vambrace.components.creature import PER_SQUARE, Creature, fit_in_a_square
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import STEPS, feet_across, span
from vambrace.components.grid.place import Position, Square, footprint
from vambrace.components.grid.sight import believed_board
from vambrace.components.grid.zones import Ground
from vambrace.ecs.dispatch.hooks import Situation
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE
from vambrace.systems.gravity.hooks import FALL_ALLOWED
from vambrace.systems.lookup import are_allies, combatants, is_shown_to
from vambrace.systems.movement.hooks import GOING, PASSAGE, Going
from vambrace.systems.movement.space import diagonals_of

MAX_ROUTE = 10_000
"""The squares of one move."""
MAX_SEARCHED = 100_000
"""The nodes that the searches for one move may look at."""

Node = tuple[Square, int]
"""A square, and whether an odd number of diagonals led to it."""


def occupants(mover: Entity, square: Square, elevation: int | None = None) -> list[Entity]:
    """Those who would be in the mover's way there. The helpless are stepped over.

    A mount's rider stands for both.
    """
    index, width = mover.fight.world.index, mover[Position].width
    if width == 1 and square not in index:
        return []
    squares = (square,) if width == 1 else footprint(*square, width)
    found = [
        each
        for covered in squares
        for each in index.get(covered, ())
        if each is not mover
        and HELPLESS not in each.marks
        and SHARES_SPACE not in each.marks
        and not _flies_clear(mover, square, elevation, each)
    ]
    return found and _in_the_way(mover, found)


def _flies_clear(mover: Entity, square: Square, elevation: int | None, other: Entity) -> bool:
    """Whether one of the two is in the air, wholly above the other."""
    if elevation is None and FLYING.name not in mover.marks and FLYING.name not in other.marks:
        return False
    own, there = mover[Position], other[Position]
    height = board_of(mover.fight).footing(*square, own.width).elevation
    if elevation is not None or FLYING.name in mover.marks:
        height = max(height, own.elevation if elevation is None else elevation)
    return not -own.width * SQUARE < height - there.elevation < there.width * SQUARE


def going_of(mover: Entity, gait: str = "walk") -> Going:
    """What water, ledges and rough ground are to one who moves at this gait."""
    going = Going(mover.fight, mover, mover, combined(NO_MARKS, gait))
    GOING.fire(going)
    return going


def _in_the_way(mover: Entity, others: list[Entity]) -> list[Entity]:
    """Small creatures share a square until it is full, and one with no reach enters anyone's."""
    own = mover[Creature]
    if own.size in PER_SQUARE:
        small = [each for each in others if each[Creature].size in PER_SQUARE]
        if not fit_in_a_square(each[Creature].size for each in (mover, *small)):
            return small
        others = [each for each in others if each not in small]
    if not own.reach:
        return []
    return [
        each for each in others if each[Creature].reach or span(mover[Position], each[Position])
    ]


def blocks_movement(other: Entity, mover: Entity) -> bool:
    """Whether `other` is a foe whose space the mover cannot cross."""
    if are_allies(mover, other):
        return False
    meeting = Situation(mover.fight, mover, other, NO_MARKS)
    return not (PASSAGE.is_heard(meeting) and any(PASSAGE.answers(meeting)))


class Router:
    """Finds the ways that one creature can go from where it stands."""

    def __init__(
        self, mover: Entity, diagonals_taken: int = 0, climbs: bool = False, gait: str = "walk"
    ) -> None:
        self._gait = gait
        self.mover = mover
        fight = mover.fight
        self.board = board_of(fight) if fight.by_gm else believed_board(fight, mover[Creature].side)
        self.position = mover[Position]
        self.start: Node = ((self.position.x, self.position.y), diagonals_taken % 2)
        self.weightless = FALL_ALLOWED.objection(mover) is not None
        self._diagonals = diagonals_of(mover.fight)
        self._scales = climbs or self.weightless
        self._crowded: Container[Hashable] | None = None
        """Where the mover might overlap another, if that is known."""
        if self.position.width == 1:
            self._crowded = mover.fight.world.index
        self._last_x = self.board.width - self.position.width
        self._last_y = self.board.height - self.position.width
        self._ashore = (
            self.board.dry or not self.board.footing(*self.start[0], self.position.width).water
        )

    @cached_property
    def going(self) -> Going:
        return going_of(self.mover, self._gait)

    def prepare_search(self) -> None:
        """Find once where a big mover would overlap others, so that each step need not check."""
        if self._crowded is None:
            back, others = self.position.width - 1, combatants(self.mover.fight)
            self._crowded = {
                square
                for at in (each[Position] for each in others if each is not self.mover)
                for square in product(
                    range(at.x - back, at.x + at.width), range(at.y - back, at.y + at.width)
                )
            }

    def can_stop(self, square: Square) -> bool:
        if self._crowded is not None and square not in self._crowded:
            return True
        return not any(is_shown_to(self.mover, each) for each in occupants(self.mover, square))

    def has_foe(self, square: Square) -> bool:
        return (
            any(
                blocks_movement(each, self.mover) and is_shown_to(self.mover, each)
                for each in occupants(self.mover, square)
            )
            and not self.going.tunnels
        )

    def step(self, node: Node, square: Square, may_drop: bool = False) -> tuple[int, Node] | None:
        """The feet that one step costs and where it leads, or None if it cannot be taken."""
        (x, y), odd = node
        width = self.position.width
        if self.board.featureless or (self._ashore and self.board.is_plain_around(node[0], width)):
            if not (0 <= square[0] <= self._last_x and 0 <= square[1] <= self._last_y):
                return None
            factor, extra = 1, 0
        elif ground := self.board.entry((x, y), square, width):
            toll = self._toll((x, y), ground, may_drop, diagonal=square[0] != x and square[1] != y)
            if toll is None:
                return None
            factor, extra = toll
        else:
            return None
        if (self._crowded is None or square in self._crowded) and self.has_foe(square):
            return None
        if square[0] == x or square[1] == y:
            return SQUARE * factor + extra, (square, odd)
        # A doubled diagonal counts as two, which leaves the count as it was.
        if factor == 2:
            return sum(self._diagonals) + extra, (square, odd)
        return self._diagonals[odd] + extra, (square, 1 - odd)

    def _toll(
        self, start: Square, ground: Ground, may_drop: bool, diagonal: bool
    ) -> tuple[int, int] | None:
        """How many squares a step onto `ground` counts as, and the feet that it costs besides."""
        going, height = self.going, self.position.elevation
        before, after = self.board.footing(*start, self.position.width).elevation, ground.elevation
        if FLYING.name in self.mover.marks:
            before, after = max(before, height), max(after, height)
        elif start == self.start[0] and not self.weightless:
            before = max(before, height)
        rise, scales = after - before, self._scales or going.scales
        if abs(rise) > SQUARE and not scales and not (may_drop and rise < 0):
            return None
        extra = max(0, rise)
        if self._scales or (scales and abs(rise) > SQUARE):
            extra = abs(rise) * going.upward // 100
        if going.skims:
            return 1, extra
        percent = going.in_water if ground.water else going.on_land
        if percent is None:
            return None
        stride = sum(self._diagonals) // 2 if diagonal else SQUARE
        return 1 + ground.difficult, extra + stride * (percent - 100) // 100

    def explore(
        self, start: Node, limit: int, estimate: Callable[[Square], int] = lambda square: 0
    ) -> Iterator[tuple[int, Node, dict[Node, Node]]]:
        """A*: each node within `limit` feet, with its cost and the trail that leads to it."""
        self.prepare_search()
        order, slants, board = count(), self._diagonals, self.board
        trail: dict[Node, Node] = {}
        costs = {start: 0}
        frontier = [(0, 0, 0, 0, start)]
        while frontier:
            _, _, _, cost, node = heappop(frontier)
            if cost > costs[node]:
                continue
            yield cost, node, trail
            (x, y), odd = node
            plain = board.featureless or board.is_plain_around((x, y), self.position.width)
            for across, down in STEPS:
                square = (x + across, y + down)
                # Most neighbours already have a route that is at least as short.
                if across and down:
                    settled = plain and costs.get((square, 1 - odd), inf) <= cost + slants[odd]
                else:
                    settled = costs.get((square, odd), inf) <= cost + SQUARE
                if not settled and (step := self.step(node, square)):
                    total, reached = cost + step[0], step[1]
                    if total < costs.get(reached, total + 1):
                        left = estimate(reached[0])
                        if total + left <= limit:
                            costs[reached], trail[reached] = total, node
                            heappush(frontier, (total + left, left, next(order), total, reached))

    def feet_to(self, goal: Position) -> Callable[[Square], int]:
        """The straight distance to `goal`, which no route undercuts."""
        x, y, back, diagonals = goal.x, goal.y, goal.width - 1, self._diagonals

        def feet_from(square: Square) -> int:
            across, down = abs(square[0] - x) - back, abs(square[1] - y) - back
            return feet_across(across if across > 0 else 0, down if down > 0 else 0, diagonals)

        return feet_from

    def through(self, waypoints: list[Square], limit: int) -> tuple[int, list[Square]] | None:
        """The length and squares of the shortest route by way of `waypoints`."""
        legs = pairwise([self.start[0], *waypoints])
        fewest = sum(max(abs(bx - ax), abs(by - ay)) for (ax, ay), (bx, by) in legs)
        if fewest * min(SQUARE, *self._diagonals) > limit:
            return None
        _require_short(fewest)
        node, feet, path, looked_at = self.start, 0, [], 0
        for waypoint in waypoints:
            (x, y), _ = node
            adjacent = max(abs(waypoint[0] - x), abs(waypoint[1] - y)) == 1
            if adjacent and (step := self.step(node, waypoint, may_drop=True)):
                feet, node = feet + step[0], step[1]
                path.append(waypoint)
                continue
            estimate = self.feet_to(Position(*waypoint))
            for cost, end, trail in self.explore(node, limit - feet, estimate):
                if end[0] == waypoint:
                    feet, node, looked_at = feet + cost, end, looked_at + len(trail)
                    path += squares_to(end, trail)
                    _require_short(len(path))
                    break
                if looked_at + len(trail) > MAX_SEARCHED:
                    raise Rejected("no-route", "the search is too wide; move in shorter stages")
            else:
                return None
        return (feet, path) if feet <= limit else None


def _require_short(squares: int) -> None:
    if squares > MAX_ROUTE:
        raise Rejected("too-many", "the limit is {limit:,} squares in one move", limit=MAX_ROUTE)


def squares_to(node: Node, trail: dict[Node, Node]) -> list[Square]:
    squares = []
    while node in trail:
        squares.append(node[0])
        node = trail[node]
    return squares[::-1]
