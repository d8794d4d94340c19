"""The GM's commands that add and remove doors and zones, or change the whole map."""

from vambrace.components.commands.gm import AddDoor, AddZone, RemoveDoor, RemoveZone, SetMap
from vambrace.components.gear import Dropped
from vambrace.components.grid.board import board_of
from vambrace.components.grid.doorways import with_doorways
from vambrace.components.grid.place import DOOR, MAX_DOORS, UNITS, ZONE, Door, Position, Zone
from vambrace.components.grid.unmapped import require_map
from vambrace.components.grid.walls import standing_walls
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.formats.spelling import find
from vambrace.systems.gm.map_edits import WallChanged, change_walls, require_clear, segment_on_map
from vambrace.systems.gm.placing import Placed, can_stand, nearest_free
from vambrace.systems.gravity.hooks import Alight
from vambrace.systems.lookup import combatants, find_combatant, find_owned


class DoorChanged(Event, tag="door-changed"):
    door: str
    stands: bool = False
    told = "The door “{door}” is {stands?put in|taken out}."
    public = ("door", "stands")


class ZoneChanged(Event, tag="zone-changed"):
    zone: str
    stands: bool = False
    told = "The zone “{zone}” is {stands?laid down|taken away}."
    public = ("zone", "stands")


class MapChanged(Event, tag="map-changed"):
    width: int
    height: int
    told = "The map changes, to one of {width} by {height} squares."
    public = ("width", "height")


def _announce(entity: Entity, stands: bool, in_a_wall: bool = False) -> None:
    """To players, a secret door is a stretch of wall."""
    fight, door = entity.fight, entity[Door]
    is_secret = door.kind == "secret" and not door.open
    fight.emit(DoorChanged(entity.name, stands, audience=[] if is_secret else None))
    if is_secret and not in_a_wall:
        ends = [str(end / UNITS) if end % UNITS else end // UNITS for end in door.segment]
        fight.emit(WallChanged(ends, stands))


def _put(creature: Entity, x: int, y: int) -> None:
    """No rule takes this for a move: it is the ground that has changed."""
    fight, width = creature.fight, creature[Position].width
    elevation = board_of(fight).footing(x, y, width).elevation
    creature.set(Position(x, y, elevation, width))
    fight.emit(Placed([x, y], elevation, actor=creature.name))


def _make_room(creature: Entity) -> None:
    """One who is left off the map, or in something solid, goes to the nearest free square."""
    fight, at = creature.fight, creature[Position]
    board = board_of(fight)
    if not can_stand(board, (at.x, at.y), at.width):
        if (square := nearest_free(creature)) is None:
            fight.reject("off-map", "that leaves no square for {target}", target=creature)
        _put(creature, *square)
    elif board.footing(at.x, at.y, at.width).elevation > at.elevation:
        _put(creature, at.x, at.y)


def _settle(fight: Fight, creatures: list[Entity]) -> None:
    for creature in creatures:
        _make_room(creature)
    for creature in combatants(fight):
        fight.send(Alight(creature))


class SceneryCommands(Rule, frozen=True):
    @COMMAND.handles(AddDoor)
    def add_door(self, scene: Entity, command: AddDoor) -> None:
        require_map(scene.fight, "add-door")
        fight, name = scene.fight, command.door
        if find(name, scene.owned(DOOR)) is not None:
            fight.reject("id-taken", "there is a door “{door}” already", door=name)
        if len(scene.owned(DOOR)) >= MAX_DOORS:
            fight.reject("too-many", "the limit is {limit:,} doors", limit=MAX_DOORS)
        segment = segment_on_map(scene, command.at, "door")
        door = Door(segment, command.open, command.locked, command.kind)
        if not door.open or door.kind == "window":
            require_clear(fight, door.segment)
        walls = standing_walls(fight)
        before, after = set(walls), set(with_doorways(tuple(walls), [door.segment]))
        change_walls(scene, sorted(before - after), sorted(after - before))
        scene.spawn(DOOR, name, door)
        _announce(scene.owned(DOOR)[name], stands=True, in_a_wall=before != after)

    @COMMAND.handles(RemoveDoor)
    def remove_door(self, scene: Entity, command: RemoveDoor) -> None:
        require_map(scene.fight, "remove-door")
        door = find_owned(scene, DOOR, command.door)
        _announce(door, stands=False)
        door.despawn()

    @COMMAND.handles(AddZone)
    def add_zone(self, scene: Entity, command: AddZone) -> None:
        """The entity exists already: `draw_zone` made it."""
        fight = scene.fight
        fight.emit(ZoneChanged(command.zone, stands=True))
        _settle(fight, _within(scene.owned(ZONE)[command.zone]))

    @COMMAND.handles(RemoveZone)
    def remove_zone(self, scene: Entity, command: RemoveZone) -> None:
        require_map(scene.fight, "remove-zone")
        zone = find_owned(scene, ZONE, command.zone)
        within = _within(zone)
        zone.despawn()
        scene.fight.emit(ZoneChanged(zone.name))
        _settle(scene.fight, within)

    @COMMAND.handles(SetMap)
    def set_map(self, scene: Entity, command: SetMap) -> None:
        """The map is there already: `draw_map` wrote it."""
        fight, board = scene.fight, board_of(scene.fight)
        fight.emit(MapChanged(board.width, board.height))
        placed = {find_combatant(scene, name): to for name, to in command.positions.items()}
        for creature, (x, y) in sorted(placed.items(), key=lambda each: each[0].name):
            if not board.holds(x, y, creature[Position].width):
                fight.reject("off-map", "[{x}, {y}] is off the map", x=x, y=y)
            _put(creature, x, y)
        for weapon in list(fight.world.index.get(Dropped, ())):
            x, y = weapon[Dropped].x or 0, weapon[Dropped].y or 0
            if not board.holds(x, y):
                weapon.set(Dropped(min(x, board.width - 1), min(y, board.height - 1)))
        _settle(fight, [each for each in combatants(fight) if each not in placed])


def _within(zone: Entity) -> list[Entity]:
    return [
        each
        for each in combatants(zone.fight)
        if any(zone[Zone].holds(*square) for square in each[Position].squares)
    ]
