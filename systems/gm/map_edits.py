"""The GM's commands that edit the map: positions, doors and walls."""

from collections.abc import Iterable, Sequence

from vambrace.components.commands.gm import AddWall, RemoveWall, SetDoor, SetPosition, Wall
from vambrace.components.grid.place import (
    DOOR,
    MAX_WALLS,
    UNITS,
    WALL,
    Door,
    Position,
    Segment,
    Terrain,
    WallChange,
)
from vambrace.components.grid.segments import straddles
from vambrace.components.grid.unmapped import require_map
from vambrace.components.grid.walls import standing_walls
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.systems.gm.placing import place
from vambrace.systems.lookup import combatants, find_combatant, find_owned
from vambrace.systems.movement.doors import find_secret_door


class DoorSet(Event, tag="door-set"):
    door: str
    now: str
    told = "The door “{door}” is now {now}."
    public = ("door", "now")


class WallChanged(Event, tag="wall-changed"):
    at: list[int | str]
    stands: bool = False
    told = "A wall {stands?goes up|comes down} {at:line}."
    public = ("at", "stands")


def _segment(wall: Wall) -> Segment:
    ax, ay, bx, by = (round(float(line) * UNITS) for line in wall)
    return ax, ay, bx, by


def segment_on_map(scene: Entity, ends: Wall, what: str) -> Segment:
    segment, terrain = _segment(ends), scene[Terrain]
    limits = (terrain.width, terrain.height) * 2
    if not all(0 <= end <= limit * UNITS for end, limit in zip(segment, limits, strict=True)):
        scene.fight.reject("off-map", "the {what} must lie on the map", what=what)
    if segment[:2] == segment[2:]:
        scene.fight.reject("bad-command", "a {what} needs two different ends", what=what)
    return segment


def change_walls(scene: Entity, down: Iterable[Segment], up: Iterable[Segment]) -> None:
    for segments, stands in ((down, False), (up, True)):
        # A wall that is drawn twice, once each way, is one change.
        changes = (WallChange(segment, stands) for segment in segments)
        for change in {min(each.either_way): each for each in changes}.values():
            _record_wall_change(change, scene)


def _is_among(change: WallChange, walls: Sequence[Segment]) -> bool:
    return any(way in walls for way in change.either_way)


def _record_wall_change(change: WallChange, scene: Entity) -> None:
    """Store a wall change, or delete the earlier one that it reverses."""
    name = " ".join(map(str, min(change.either_way)))
    if name in scene.owned(WALL):
        scene.owned(WALL)[name].despawn()
    else:
        scene.spawn(WALL, name, change)


def require_clear(fight: Fight, segment: Segment) -> None:
    for each in combatants(fight):
        if straddles(each[Position], segment):
            fight.reject("occupied", "{other} is in the way", other=each)


class MapCommands(Rule, frozen=True):
    @COMMAND.handles(SetPosition)
    def set_position(self, scene: Entity, command: SetPosition) -> None:
        require_map(scene.fight, "set-position")
        place(find_combatant(scene, command.target), command.to, command.elevation or 0)

    @COMMAND.handles(SetDoor)
    def set_door(self, scene: Entity, command: SetDoor) -> None:
        require_map(scene.fight, "set-door")
        fight, entity = scene.fight, find_owned(scene, DOOR, command.door)
        door = entity[Door]
        swings = command.open not in (None, door.open)
        latches = command.locked not in (None, door.locked)
        if not swings and not latches:
            fight.reject(
                "no-change", "give an `open` or `locked` that changes {entity}", entity=entity
            )
        if swings:
            if door.open:
                require_clear(fight, door.segment)
            if command.open:
                find_secret_door(entity)
            entity.change(Door, open=command.open)
            now = "open" if command.open else "closed"
            audience: list[str] | None = [] if entity[Door].kind == "secret" else None
            fight.emit(DoorSet(entity.name, now, audience=audience))
        if latches:
            entity.change(Door, locked=command.locked)
            fight.emit(
                DoorSet(entity.name, "locked" if command.locked else "unlocked", audience=[])
            )

    @COMMAND.handles(AddWall)
    def add_wall(self, scene: Entity, command: AddWall) -> None:
        require_map(scene.fight, "add-wall")
        fight, wall = scene.fight, segment_on_map(scene, command.at, "wall")
        change, walls = WallChange(wall, stands=True), standing_walls(fight)
        if _is_among(change, walls):
            fight.reject("no-change", "that wall stands already")
        if len(walls) >= MAX_WALLS:
            fight.reject("too-many", "the limit is {limit:,} walls", limit=MAX_WALLS)
        require_clear(fight, wall)
        _record_wall_change(change, scene)
        fight.emit(WallChanged(list(command.at), stands=True))

    @COMMAND.handles(RemoveWall)
    def remove_wall(self, scene: Entity, command: RemoveWall) -> None:
        require_map(scene.fight, "remove-wall")
        change = WallChange(_segment(command.at), stands=False)
        if not _is_among(change, standing_walls(scene.fight)):
            scene.fight.reject("unknown-wall", "no wall has these ends; the view lists them all")
        _record_wall_change(change, scene)
        scene.fight.emit(WallChanged(list(command.at)))
