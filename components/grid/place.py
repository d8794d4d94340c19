"""The map and what stands on it."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Annotated, Literal

from msgspec import Meta

from vambrace.components.grid.unmapped import Unplaced, has_map
from vambrace.components.stated import ZoneFields
from vambrace.ecs.commands import Degree as Degree
from vambrace.ecs.holds import holds
from vambrace.ecs.world import Component, Entity
from vambrace.formats.measures import Feet

ZONE = "zone"
DOOR = "door"
WALL = "wall"

MAX_SIDE = 1000
MAX_WALLS = 20_000
MAX_DOORS = 1000
UNITS = 1000
"""Walls are placed in thousandths of a square, since no stored type holds a float."""

Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Square = Annotated[tuple[int, int], holds("square")]
Segment = tuple[int, int, int, int]
DoorKind = Literal["door", "window", "secret"]
Gravity = Literal["zero", "low", "normal", "high"]
DEGREES: tuple[Degree, ...] = ("none", "quarter", "half", "three-quarters", "nine-tenths", "total")


def footprint(x: int, y: int, width: int) -> list[Square]:
    """The squares that a creature of this width covers."""
    return [(x + across, y + down) for down in range(width) for across in range(width)]


class Position(Component, frozen=True, tag="position"):
    """The top left square of a creature. `World.index` lists it under each square it fills."""

    x: Annotated[int, Meta(ge=0, le=MAX_SIDE)]
    y: Annotated[int, Meta(ge=0, le=MAX_SIDE)]
    elevation: int = 0
    width: Annotated[int, Meta(ge=1, le=20)] = 1

    @classmethod
    def when_missing(cls, entity: Entity) -> object:
        return super().when_missing(entity) if has_map(entity.fight) else Unplaced(entity)

    @property
    def squares(self) -> list[Square]:
        return [(self.x, self.y)] if self.width == 1 else footprint(self.x, self.y, self.width)

    def index_keys(self) -> Iterable[Hashable]:
        return self.squares


class Terrain(Component, frozen=True, tag="terrain"):
    width: Side
    height: Side
    gravity: Gravity = "normal"
    walls: tuple[Segment, ...] = ()
    """Only in a fight that 0.1.0 stored. Others have `DrawnWalls`."""


class WallChange(Component, frozen=True, tag="wall-change"):
    """A wall that was put up in play, or a drawn one that was taken down."""

    segment: Segment
    stands: bool

    @property
    def either_way(self) -> tuple[Segment, Segment]:
        ax, ay, bx, by = self.segment
        return self.segment, (bx, by, ax, ay)


class Zone(ZoneFields, frozen=True, tag="zone"):
    """A rectangle of squares. Where zones overlap, the smaller one wins."""

    area: Annotated[tuple[int, int, int, int], holds("area")]
    """Two opposite squares: x, y, x, y."""
    gravity: Gravity | None = None
    elevation: Feet | None = None
    difficult: bool = False
    solid: bool = False
    cover: Degree = "none"
    """For those in it or close behind it, against all but a blow from the next square."""
    concealment: Degree = "none"
    water: bool = False
    """Deep enough that it must be swum."""

    def holds(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.area
        return left <= x <= right and top <= y <= bottom


class Door(Component, frozen=True, tag="door"):
    segment: Segment
    open: bool = False
    locked: bool = False
    kind: DoorKind = "door"
    """A window never bars sight, and always bars a step. A secret door is one until it is found."""


class InGravity(Component, frozen=True, tag="in-gravity"):
    """On a creature while the gravity where it stands is not normal."""

    gravity: Gravity

    def marks(self) -> Iterable[str]:
        return (f"{self.gravity}-gravity",)

    def shown(self) -> Mapping[str, object]:
        return {"gravity": self.gravity}
