"""The movement system: takes a journey one square at a time, so that anything can stop it."""

from msgspec.structs import replace

from vambrace.components.commands import Move, Reveal
from vambrace.components.conditions import CANNOT_ACT, HELPLESS, IMMOBILE, PRONE
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.disguise import Disguise
from vambrace.components.events import Interrupted, Moved
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import DOOR, Door, Position, Square, footprint
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.events import Modifier
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE
from vambrace.systems.gm.disguises import set_disguise
from vambrace.systems.gravity.hooks import Alight
from vambrace.systems.lookup import find_combatant, is_hidden, is_shown_to, knows_of
from vambrace.systems.movement.doors import find_secret_door
from vambrace.systems.movement.hiding import reveal
from vambrace.systems.movement.hooks import MOVE_ENDED, MOVE_STARTED, SQUARE_ENTERED, Journey
from vambrace.systems.movement.planning import new_journey, pay_for, route, speed_of
from vambrace.systems.movement.routes import Router, blocks_movement, going_of, occupants
from vambrace.systems.movement.space import provoke, standing_in
from vambrace.systems.usage import Usage, declares


def _travel(journey: Journey) -> None:
    fight = journey.fight
    MOVE_STARTED.fire(journey)
    if has_map(fight):
        _cross_squares(journey)
    else:
        _cover_distance(journey)
    MOVE_ENDED.fire(journey)


def _cross_squares(journey: Journey) -> None:
    fight, mover = journey.fight, journey.actor
    leg: Moved | None = None
    last_free = mover[Position]
    for square in journey.path:
        feet = None if journey.halted else _step(journey, square)
        if feet is None:
            fight.emit(Interrupted("move", actor=mover.name))
            _make_room(journey, last_free)
            break
        leg = _report(journey, leg, feet)
        journey.steps_taken += 1
        _land(journey)
        if not occupants(mover, square):
            last_free = mover[Position]
        SQUARE_ENTERED.fire(journey)
    else:
        journey.arrived = True
        if journey.elevation is not None and not journey.halted:
            rise = abs(journey.elevation - mover[Position].elevation)
            mover.change(Position, elevation=journey.elevation)
            _report(journey, leg, rise)
            _land(journey)


def _cover_distance(journey: Journey) -> None:
    """With no map there are two strides, the first square and the rest: care may guard only one."""
    fight, mover, leg = journey.fight, journey.actor, None
    first = min(SQUARE, journey.feet)
    for feet in filter(None, (first, journey.feet - first)):
        if journey.halted or not _gets_away(journey):
            fight.emit(Interrupted("move", actor=mover.name))
            return
        if not journey.forced:
            fight.scene.change(Turn, moved=fight.scene[Turn].moved + feet)
        leg = _report(journey, leg, feet)
        journey.steps_taken += 1
        SQUARE_ENTERED.fire(journey)
    journey.arrived = True


def _gets_away(journey: Journey) -> bool:
    if journey.forced:
        return True
    mover = journey.actor
    was_prone = PRONE.name in mover.marks
    if "careful" not in journey.traits:
        provoke(mover, "moving")
    knocked_down = PRONE.name in mover.marks and not was_prone
    return not (knocked_down or mover.marks & {CANNOT_ACT, IMMOBILE})


def _make_room(journey: Journey, last_free: Position) -> None:
    """Put one who was stopped while passing an ally back in the last free square."""
    mover = journey.actor
    at = mover[Position]
    fell = last_free.elevation - at.elevation > SQUARE
    stands = HELPLESS not in mover.marks and not fell
    if stands and at != last_free and occupants(mover, (at.x, at.y)):
        mover.set(last_free)
        _report(journey, None, 0)
        _land(journey)


def _step(journey: Journey, square: Square) -> int | None:
    """Take one step and return its length, or None if something has stopped the mover."""
    mover, scene = journey.actor, journey.fight.scene
    before, was_prone = mover[Position], PRONE.name in mover.marks
    if not journey.forced:
        if "careful" not in journey.traits:
            provoke(mover, "moving")
        elif not mover[Creature].reach:
            _provoke_by_entering(mover, square)
        knocked_down = PRONE.name in mover.marks and not was_prone
        if knocked_down or mover[Position] != before or mover.marks & {CANNOT_ACT, IMMOBILE}:
            return None
    for each in occupants(mover, square):
        strangers = not (knows_of(mover, each) and knows_of(each, mover))
        if (strangers or blocks_movement(each, mover)) and not _passes_under(journey, square):
            # Routes avoid known foes, so one of the two was hidden from the other.
            reveal(each)
            reveal(mover)
            return None
        if square == journey.path[-1] and not is_shown_to(mover, each):
            return None
    turn = scene[Turn]
    router = Router(mover, 0 if journey.forced else turn.diagonals, journey.climbs, journey.gait)
    # The route was planned on the map as its player believed it to be.
    router.board = board_of(mover.fight)
    step = router.step(router.start, square, may_drop=True)
    if step is None:
        return None
    feet, (_, odd) = step
    ground = router.board.footing(*square, before.width).elevation
    keeps_footing = (
        journey.climbs
        or (before.elevation - ground <= SQUARE and not router.weightless)
        or (not router.board.featureless and not journey.forced and router.going.scales)
    )
    elevation = ground if keeps_footing else max(ground, before.elevation)
    mover.set(Position(*square, elevation, before.width))
    if not journey.forced:
        diagonals = turn.diagonals + (odd != router.start[1])
        scene.set(replace(turn, moved=turn.moved + feet, diagonals=diagonals))
    return feet


def _provoke_by_entering(mover: Entity, square: Square) -> None:
    """However carefully it steps, those whose space it enters get their chance."""
    entered = standing_in(mover.fight, footprint(*square, mover[Position].width))
    for each in dict.fromkeys(entered):
        if span(mover[Position], each[Position]):
            provoke(mover, "moving", by=each)


def _passes_under(journey: Journey, square: Square) -> bool:
    return square != journey.path[-1] and going_of(journey.actor, journey.gait).tunnels


def _report(journey: Journey, leg: Moved | None, feet: int) -> Moved:
    """Add a step to the event for this leg of the journey. Any other event ends a leg."""
    fight, mover = journey.fight, journey.actor
    if leg is None or fight.events[-1] is not leg:
        modifiers: list[Modifier] = []
        leg = Moved([], 0, journey.gait, actor=mover.name, rule=journey.rule)
        if speed_of(mover, modifiers) != mover[Creature].speed or modifiers:
            leg.speed, leg.speed_modifiers = speed_of(mover), modifiers
        fight.emit(leg)
    leg.feet += feet
    if position := mover.get(Position):
        if not leg.path or leg.path[-1] != [position.x, position.y]:
            leg.path.append([position.x, position.y])
        leg.elevation = position.elevation
        if fight.lookout:
            fight.lookout(leg)
    return leg


def _land(journey: Journey) -> None:
    mover = journey.actor
    if journey.elevation is not None or not board_of(journey.fight).featureless:
        before = mover[Position]
        journey.fight.settle(Alight(mover))
        journey.halted = journey.halted or mover[Position] != before


class MovementSystem(System):
    handles = {Journey: _travel}


class MovementCommands(Rule, frozen=True):
    @COMMAND.handles(Move)
    @declares(Usage(targets="square", variants=("to", "path", "elevation")))
    def move(self, actor: Entity, command: Move) -> None:
        if command.to and command.path:
            actor.fight.reject("bad-command", "give `to` or `path`, not both")
        if has_map(actor.fight) and not (command.to or command.path) and command.elevation is None:
            actor.fight.reject("bad-command", "give `to` or `path`")
        journey = new_journey(actor, command.gait)
        journey.elevation = command.elevation
        route(journey, [command.to] if command.to else command.path or [])
        pay_for(journey)
        actor.fight.send(journey)

    @COMMAND.handles(Reveal)
    def reveal(self, scene: Entity, command: Reveal) -> None:
        door, namesake = (scene.owned(group).get(command.target) for group in (DOOR, COMBATANT))
        if door and door[Door].kind == "secret" and not (namesake and is_hidden(namesake)):
            find_secret_door(door)
            return
        creature = find_combatant(scene, command.target)
        if is_hidden(creature):
            reveal(creature)
        elif Disguise in creature:
            set_disguise(creature, None)
        else:
            scene.fight.reject("not-hidden", "{creature} is not hidden", creature=creature)
