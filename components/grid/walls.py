"""Which walls stand: those that the scenario drew, and the changes made to them in play."""

from collections.abc import Iterable

from vambrace.components.grid.place import WALL, Segment, Terrain, WallChange
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Component


class DrawnWalls(Component, frozen=True, tag="drawn-walls"):
    """The map's walls. They can be many, so only a whole new map writes this."""

    segments: tuple[Segment, ...]


def drawn_walls(fight: Fight) -> tuple[Segment, ...]:
    """The scenario's walls. A fight that 0.1.0 stored has them in its `Terrain`."""
    scene = fight.scene
    return scene[DrawnWalls].segments if DrawnWalls in scene else scene[Terrain].walls


def wall_changes(fight: Fight) -> tuple[WallChange, ...]:
    return tuple(wall[WallChange] for wall in fight.scene.owned(WALL).values())


def built(changes: Iterable[WallChange]) -> tuple[Segment, ...]:
    return tuple(each.segment for each in changes if each.stands)


def fallen(changes: Iterable[WallChange]) -> frozenset[Segment]:
    return frozenset(way for each in changes if not each.stands for way in each.either_way)


def standing_walls(fight: Fight) -> list[Segment]:
    changes = wall_changes(fight)
    gone = fallen(changes)
    return [*(wall for wall in drawn_walls(fight) if wall not in gone), *built(changes)]
