"""What the zones of a map make of each square, and of a line across them."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from itertools import product
from operator import or_

from msgspec import Struct

from vambrace.components.grid.geometry import corner_squares, rim
from vambrace.components.grid.place import (
    DEGREES,
    Degree,
    Gravity,
    Position,
    Square,
    Zone,
    footprint,
)
from vambrace.components.grid.segments import squares_between
from vambrace.formats.measures import SQUARE

MAX_CACHED = 50_000
_COVER_SQUARES = 30 // SQUARE
"""A low obstacle covers nobody who is farther from it."""


class Ground(Struct, frozen=True):
    gravity: Gravity
    elevation: int = 0
    difficult: bool = False
    solid: bool = False
    concealment: Degree = "none"
    water: bool = False


class Zones:
    """A map's zones. A set of them is a bit mask, so that many can overlap cheaply."""

    def __init__(self, zones: tuple[Zone, ...], gravity: Gravity) -> None:
        self._zones = sorted(zones, key=_area, reverse=True)
        self._open_ground = Ground(gravity)
        self._in_column = cache(lambda x: self._those(lambda z: z.area[0] <= x <= z.area[2]))
        self._in_row = cache(lambda y: self._those(lambda z: z.area[1] <= y <= z.area[3]))
        self._stating = (
            self._those(lambda zone: zone.gravity),
            self._those(lambda zone: zone.elevation is not None),
            self._those(lambda zone: zone.difficult),
            self._those(lambda zone: zone.solid),
            *map(self._concealing, DEGREES),
        )
        self._water = self._those(lambda zone: zone.water)
        self.dry = not self._water
        self._covering = self._those(lambda zone: zone.cover != "none")
        self._conceals = any(zone.concealment != "none" for zone in zones)
        self.highest = max((zone.elevation or 0 for zone in zones), default=0)
        self.ground = lru_cache(MAX_CACHED)(self._ground)
        self._under_big = lru_cache(MAX_CACHED)(self._highest_under)

    def footing(self, x: int, y: int, width: int) -> Ground:
        """The highest ground under a creature."""
        if not self._zones:
            return self._open_ground
        return self.ground((x, y)) if width == 1 else self._under_big(x, y, width)

    def any_in(self, x: int, y: int, width: int) -> bool:
        """Whether any zone overlaps this rectangle of squares."""
        if not self._zones:
            return False
        columns = reduce(or_, map(self._in_column, range(x, x + width)))
        return bool(columns and columns & reduce(or_, map(self._in_row, range(y, y + width))))

    def cover(self, source: Position, target: Position, aimed: bool) -> Degree:
        """What the zones that `target` is in or behind give to the least covered part of it.

        One who aims does so over an obstacle that is nearer to them than to the target.
        """
        if not self._covering:
            return "none"
        pairs = product(corner_squares(source), corner_squares(target))
        return DEGREES[min(self._cover_at(*pair, target.elevation, aimed) for pair in pairs)]

    def concealment(self, source: Position, target: Position, afar: bool) -> Degree:
        """The fog on the clearest square of `target` and, from `afar`, on the way to it."""
        if not self._conceals:
            return "none"
        within = min(map(self._concealment_at, target.squares))
        own = set(source.squares)
        ways = (
            {end, *squares_between(start, end)} - own
            for start, end in product(corner_squares(source), rim(target) if afar else ())
        )
        behind = min((max(map(self._concealment_at, way), default=0) for way in ways), default=0)
        return DEGREES[max(within, behind)]

    def _concealment_at(self, square: Square) -> int:
        return DEGREES.index(self.ground(square).concealment)

    def _cover_at(self, start: Square, end: Square, elevation: int, aimed: bool) -> int:
        around = self._over(end)
        before = 0
        for square in squares_between(end, start):
            if _gap((*square, *square), end) > _COVER_SQUARES:
                break
            if self.ground(square).elevation >= elevation:
                before |= self._over(square)
        ranks = (
            DEGREES.index(zone.cover)
            for zone in self._each((around | before) & self._covering & ~self._over(start))
            if not aimed or _gap(zone.area, start) >= _gap(zone.area, end)
        )
        return max(ranks, default=0)

    def _ground(self, square: Square) -> Ground:
        if not (over := self._over(square)):
            return self._open_ground
        gravity, elevation, difficult, solid, *degrees = (over & each for each in self._stating)
        return Ground(
            (gravity and self._smallest(gravity).gravity) or self._open_ground.gravity,
            (elevation and self._smallest(elevation).elevation) or 0,
            bool(difficult),
            bool(solid),
            DEGREES[max((rank for rank, zones in enumerate(degrees) if zones), default=0)],
            # A smaller zone with an elevation of its own is a bridge or an island.
            (over & self._water).bit_length() >= max(1, elevation.bit_length()),
        )

    def _highest_under(self, x: int, y: int, width: int) -> Ground:
        if not self.any_in(x, y, width):
            return self._open_ground
        under = map(self.ground, footprint(x, y, width))
        return max(
            under,
            key=lambda ground: (ground.solid, ground.elevation, ground.difficult, not ground.water),
        )

    def _over(self, square: Square) -> int:
        return self._in_column(square[0]) & self._in_row(square[1])

    def _those(self, test: Callable[[Zone], object]) -> int:
        return sum(1 << index for index, zone in enumerate(self._zones) if test(zone))

    def _each(self, zones: int) -> Iterator[Zone]:
        while zones:
            yield self._smallest(zones)
            zones ^= 1 << (zones.bit_length() - 1)

    def _smallest(self, zones: int) -> Zone:
        return self._zones[zones.bit_length() - 1]

    def _concealing(self, degree: Degree) -> int:
        return self._those(lambda zone: zone.concealment == degree)


def _area(zone: Zone) -> int:
    left, top, right, bottom = zone.area
    return (right - left + 1) * (bottom - top + 1)


def _gap(area: tuple[int, int, int, int], square: Square) -> int:
    """The steps from a square to the nearest one of an area."""
    (left, top, right, bottom), (x, y) = area, square
    return max(0, left - x, x - right, top - y, y - bottom)
