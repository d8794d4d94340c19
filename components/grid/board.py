"""The map as it stands now: what the ground is like, what bars a step, what blocks a line."""

from collections.abc import Collection
from functools import lru_cache
from itertools import product

from vambrace.components.grid.barriers import HAIRLINE, Barriers
from vambrace.components.grid.geometry import middle, rim, span
from vambrace.components.grid.place import (
    DEGREES,
    DOOR,
    UNITS,
    ZONE,
    Degree,
    Door,
    Position,
    Segment,
    Square,
    Terrain,
    WallChange,
    Zone,
    footprint,
)
from vambrace.components.grid.segments import Point, cells, crosses, inner_lines, outline, toward
from vambrace.components.grid.walls import DrawnWalls, built, drawn_walls, fallen, wall_changes
from vambrace.components.grid.zones import MAX_CACHED, Ground, Zones
from vambrace.ecs.caching import cached
from vambrace.ecs.fight import Fight
from vambrace.formats.measures import SQUARE

# Lines of sight join points just inside the corners, so a wall that only touches gives no cover.
_NEAR, _FAR = UNITS // 20, UNITS - UNITS // 20
_COVER_BY_BLOCKED_LINES: tuple[Degree, ...] = ("none", "quarter", "half", "three-quarters", "total")
_CORNERS = tuple(product((_NEAR, _FAR), repeat=2))
_PULLED_IN = (UNITS // 2, UNITS // 3, UNITS // 6, 0)
"""How far from a square's middle to look for a stand-in for a corner that is beyond a wall."""

LAYOUT = (Terrain, DrawnWalls, WallChange, Door, Zone)
"""The components that make up the map."""


class Board:
    def __init__(
        self,
        terrain: Terrain,
        drawn: tuple[Segment, ...],
        zones: tuple[Zone, ...],
        shut: tuple[Segment, ...],
        changes: tuple[WallChange, ...] = (),
        sills: tuple[Segment, ...] = (),
    ) -> None:
        """`sills` are the open windows, which bar steps and no lines."""
        self.width, self.height = terrain.width, terrain.height
        outlines = tuple(side for zone in zones if zone.solid for side in outline(zone.area))
        layers, gone = (drawn, built(changes), outlines, shut), fallen(changes)
        self._opaque = Barriers(layers, gone)
        self._shut, self._fixed = frozenset(shut), (drawn, zones, changes)
        self._barriers = Barriers((*layers, sills), gone) if sills else self._opaque
        self._zones = Zones(zones, terrain.gravity)
        self.featureless = not self._barriers and not zones
        self.bars_sight = bool(self._opaque) or self._zones.highest > 0
        self.blocked, self.bars_step = self._opaque.block, self._barriers.block
        self.sees = lru_cache(MAX_CACHED)(self._sees)
        self.sees_door = lru_cache(MAX_CACHED)(self._sees_door)
        self.ground, self.footing = self._zones.ground, self._zones.footing
        self.dry = self._zones.dry
        self.entry = lru_cache(MAX_CACHED)(self._entry)
        self.cover = lru_cache(MAX_CACHED)(self._cover)
        self.is_parted = lru_cache(MAX_CACHED)(self._straddles_wall)
        self.is_plain_around = lru_cache(MAX_CACHED)(self._is_plain_around)
        self._corners = lru_cache(MAX_CACHED)(self._own_corners)

    def doors_changed_since(self, other: "Board") -> frozenset[Segment] | None:
        """None if more than doors has changed."""
        return self._shut ^ other._shut if self._fixed == other._fixed else None

    def holds(self, x: int, y: int, width: int = 1) -> bool:
        return 0 <= x <= self.width - width and 0 <= y <= self.height - width

    def blast_cover(self, source: Position, target: Position) -> Degree:
        """Cover from what bursts at `source`, and so cannot be aimed over an obstacle beside it."""
        low = self._zones.cover(source, target, aimed=False)
        return max(self.cover(source, target, True), low, key=DEGREES.index)

    def concealment(self, attacker: Position, target: Position, ranged: bool) -> Degree:
        return self._zones.concealment(attacker, target, ranged or span(attacker, target) > SQUARE)

    def _straddles_wall(self, x: int, y: int, width: int) -> bool:
        """Whether a wall would run through a big creature that stood there."""
        return (
            width > 1
            and self._has_walls(x, y, width)
            and any(map(self.bars_step, inner_lines(x, y, width)))
        )

    def _is_plain_around(self, square: Square, width: int) -> bool:
        """Whether every step from there is free of walls and zones."""
        block = square[0] - 1, square[1] - 1, width + 2
        return not self._zones.any_in(*block) and not self._has_walls(*block)

    def _has_walls(self, x: int, y: int, width: int) -> bool:
        """False only if no wall comes between the middles of this block of squares."""
        return self._barriers.any_in((*middle((x, y)), *middle((x + width - 1, y + width - 1))))

    def _entry(self, start: Square, end: Square, width: int) -> Ground | None:
        """The ground that a step lands on, or None if a wall or the map's edge bars it."""
        if not self.holds(*end, width) or self.is_parted(*end, width):
            return None
        if width == 1 or self._has_walls(min(start[0], end[0]), min(start[1], end[1]), width + 1):
            pairs = zip(footprint(*start, width), footprint(*end, width), strict=True)
            if any(self.bars_step((*middle(a), *middle(b))) for a, b in pairs):
                return None
        ground = self.footing(*end, width)
        return None if ground.solid else ground

    def _cover(self, attacker: Position, target: Position, ranged: bool) -> Degree:
        if self.featureless:
            return "none"
        cover = _COVER_BY_BLOCKED_LINES[self._hidden_corners(attacker, target)]
        if ranged or span(attacker, target) > SQUARE:
            return max(cover, self._zones.cover(attacker, target, aimed=True), key=DEGREES.index)
        return cover

    def sees_square(self, eye: Position, square: Square) -> bool:
        """As `sees` for one who stood there. A map has too many squares to remember each."""
        return self._sees(eye, Position(*square, self.ground(square).elevation))

    def _sees(self, eye: Position, target: Position) -> bool:
        """Whether walls and high ground leave less than total cover."""
        if not self._hides(middle((eye.x, eye.y)), eye, middle((target.x, target.y)), target):
            return True
        if self._zones.highest > 0 or eye.width > 1 or target.width > 1:
            return self._hidden_corners(eye, target) < 4
        lines = product(self._corners(eye.x, eye.y, 1), self._corners(target.x, target.y, 1))
        return not all(map(self.blocked, [start + end for start, end in lines]))

    def _sees_door(self, eye: Position, door: Segment) -> bool:
        ax, ay, bx, by = door
        points = [(ax + (bx - ax) * part // 6, ay + (by - ay) * part // 6) for part in (3, 1, 5)]
        return any(
            not self.blocked((*corner, *toward(point, corner, HAIRLINE)))
            for point in points
            for corner in self._corners(eye.x, eye.y, eye.width)
        )

    def _hidden_corners(self, attacker: Position, target: Position) -> int:
        """From the attacker's best corner, how many of the target's four are out of sight."""
        fewest, corners = 4, self._corners(target.x, target.y, target.width)
        for eye in self._corners(attacker.x, attacker.y, attacker.width):
            hidden = 0
            for corner in corners:
                if hidden < fewest:
                    hidden += self._hides(eye, attacker, corner, target)
            fewest = hidden
        if fewest < 4:
            return fewest
        # A slit or a doorway may show no corner, and yet let a blast or a step through.
        lines = product(map(middle, rim(attacker)), map(middle, rim(target)))
        return 4 if all(self._hides(eye, attacker, point, target) for eye, point in lines) else 3

    def _own_corners(self, x: int, y: int, width: int) -> list[Point]:
        """A creature's four corners, each on the same side of every wall as the creature."""
        far = width - 1
        left, top, side = x * UNITS, y * UNITS, width * UNITS
        if not self._opaque.any_in(
            (left + _NEAR, top + _NEAR, left + side - _NEAR, top + side - _NEAR)
        ):
            return [
                *product((left + _NEAR, left + side - _NEAR), (top + _NEAR, top + side - _NEAR))
            ]
        return [
            self._own_corner((x + far * (across == _FAR), y + far * (down == _FAR)), across, down)
            for across, down in _CORNERS
        ]

    def _own_corner(self, square: Square, across: int, down: int) -> Point:
        centre, left, top = middle(square), square[0] * UNITS, square[1] * UNITS
        corner = left + across, top + down
        if not self.blocked((*centre, *corner)):
            return corner
        # A wall that only pokes into the square leaves a way round it.
        for beside in ((left + UNITS - across, top + down), (left + across, top + UNITS - down)):
            if not self.blocked((*centre, *beside)) and not self.blocked((*beside, *corner)):
                return corner
        nearer = (toward(centre, corner, length) for length in _PULLED_IN)
        return next(point for point in nearer if not self.blocked((*centre, *point)))

    def _hides(self, eye: Point, attacker: Position, point: Point, target: Position) -> bool:
        line = (*eye, *point)
        return self.blocked(line) or (
            self._zones.highest > 0 and self._blocks_by_height(line, attacker, target)
        )

    def _blocks_by_height(self, line: Segment, attacker: Position, target: Position) -> bool:
        """Ground that is higher than both creatures' heads blocks a line as a wall does."""
        overhead = max(each.elevation + each.width * SQUARE for each in (attacker, target))
        return self._zones.highest > overhead and any(
            crosses(line, side)
            for square in cells(line, UNITS)
            if self.ground(square).elevation > overhead
            for side in outline((*square, *square))
        )


_shared_board = lru_cache(32)(Board)


@cached(*LAYOUT)
def board_of(fight: Fight) -> Board:
    """The map as it stands: terrain, walls, zones and closed doors."""
    return board_with(fight, [door[Door] for door in fight.scene.owned(DOOR).values()])


def board_with(fight: Fight, doors: Collection[Door]) -> Board:
    """The map as it would stand with these doors."""
    scene = fight.scene
    return _shared_board(
        scene[Terrain],
        drawn_walls(fight),
        tuple(zone[Zone] for zone in scene.owned(ZONE).values()),
        tuple(door.segment for door in doors if not door.open),
        wall_changes(fight),
        tuple(door.segment for door in doors if door.open and door.kind == "window"),
    )
