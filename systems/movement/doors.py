"""Opening and closing doors."""

from vambrace.components.commands import CloseDoor, OpenDoor
from vambrace.components.events import DoorMoved, Interrupted
from vambrace.components.events.sight import DoorFound
from vambrace.components.grid.barriers import HAIRLINE
from vambrace.components.grid.board import Board, board_of
from vambrace.components.grid.geometry import middle, rim
from vambrace.components.grid.place import DOOR, UNITS, Door, Position
from vambrace.components.grid.segments import Point, meets_area, nearest_point, straddles, toward
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.world import Entity
from vambrace.systems.initiative.budget import spend
from vambrace.systems.lookup import choose, combatants, known_doors, knows_of
from vambrace.systems.movement.hiding import reveal
from vambrace.systems.usage import Usage, declares, doors


class DoorCommands(Rule, frozen=True):
    @COMMAND.handles(OpenDoor)
    @declares(Usage(most="adjacent", choices={"door": doors}))
    def open_door(self, actor: Entity, command: OpenDoor) -> None:
        _open_or_close(actor, command.door, opens=True)

    @COMMAND.handles(CloseDoor)
    @declares(Usage(most="adjacent", choices={"door": doors}))
    def close_door(self, actor: Entity, command: CloseDoor) -> None:
        _open_or_close(actor, command.door, opens=False)


def beside_door(board: Board, position: Position, door: Door) -> bool:
    """Whether a door is within half a square, with no wall between."""
    far = position.width - 1
    area = position.x, position.y, position.x + far, position.y + far
    return meets_area(door.segment, area) and any(
        not board.blocked((*centre, *toward(handle, centre, HAIRLINE)))
        for centre in map(middle, rim(position))
        for handle in _reachable_points(door, centre)
    )


def _reachable_points(door: Door, centre: Point) -> list[Point]:
    """The near parts of a door, short of its posts, which a wall beside it shares."""
    one, other = door.segment[:2], door.segment[2:]
    halfway = (one[0] + other[0]) // 2, (one[1] + other[1]) // 2
    first, last = (toward(post, halfway, UNITS // 4) for post in (one, other))
    nearest = nearest_point((*first, *last), centre)
    return [nearest, toward(nearest, first, UNITS // 2), toward(nearest, last, UNITS // 2)]


def find_secret_door(door: Entity) -> None:
    """From now on it is a door like any other."""
    if door[Door].kind == "secret":
        door.change(Door, kind="door")
        door.fight.emit(DoorFound(door.name))


def _open_or_close(actor: Entity, name: str, opens: bool) -> None:
    fight = actor.fight
    entity = fight.scene.owned(DOOR)[choose(name, known_doors(fight), "door")]
    door, state = entity[Door], "open" if opens else "closed"
    if not beside_door(board_of(fight), actor[Position], door):
        fight.reject(
            "out-of-reach", "{entity} is out of {actor}'s reach", entity=entity, actor=actor
        )
    if door.open == opens:
        fight.reject("no-change", "{entity} is {state} already", entity=entity, state=state)
    if door.locked:
        fight.reject("locked", "{entity} is locked", entity=entity)
    everyone = () if opens else combatants(fight)
    in_doorway = [each for each in everyone if straddles(each[Position], door.segment)]
    if any(knows_of(actor, each) for each in in_doorway):
        fight.reject("occupied", "someone is in the way of {entity}", entity=entity)
    spend(actor, "move")
    if in_doorway:
        for each in in_doorway:
            reveal(each)
        fight.emit(Interrupted("close-door", actor=actor.name))
        return
    if not fight.lookout:
        # With one, it is found only in a player's sight.
        find_secret_door(entity)
    entity.change(Door, open=opens)
    fight.emit(DoorMoved(entity.name, state, actor=actor.name))
