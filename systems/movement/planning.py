"""Turns a request to move into a paid-for journey, or rejects it."""

from vambrace.components.conditions import IMMOBILE, WALK_ONLY
from vambrace.components.creature import Creature
from vambrace.components.grid.place import Square
from vambrace.components.grid.unmapped import has_map, require_map, statement_of
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.marks import NO_MARKS
from vambrace.ecs.errors import Rejected
from vambrace.ecs.events import Modifier
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE, kebab
from vambrace.systems.initiative.budget import after_spending, spend
from vambrace.systems.lookup import choose, is_shown_to
from vambrace.systems.movement.hooks import (
    GAIT,
    MOVE_ALLOWED,
    MOVE_PLANNED,
    OWN_SPEED,
    SPEED,
    Journey,
)
from vambrace.systems.movement.lines import feet_along, is_straight, straight_line
from vambrace.systems.movement.routes import Router, occupants


def speed_of(
    creature: Entity, modifiers: list[Modifier] | None = None, start: int | None = None
) -> int:
    """Its speed in feet, perhaps from another `start`. What changes it is added to `modifiers`."""
    if start is None:
        start = creature[Creature].speed
        if OWN_SPEED.concerns(creature):
            start = next(iter(OWN_SPEED.answers(creature)), start)
    total = SPEED.tally(creature, [] if modifiers is None else modifiers, start)
    return 0 if IMMOBILE in creature.marks else max(0, total)


def _paid_for(turn: Turn, speed: int) -> int:
    """What is left of the last move action. The mover may have been slowed since."""
    return min(turn.feet, speed)


def walking_range(mover: Entity, speed: int) -> int:
    """The feet that the rest of the turn can buy with move actions."""
    turn = mover.fight.scene[Turn]
    feet, left = _paid_for(turn, speed), after_spending(turn, "move")
    while left:
        feet, left = feet + speed, after_spending(left, "move")
    if WALK_ONLY in mover.marks:
        feet = min(feet, max(0, speed - turn.moved))
    return 0 if turn.rooted else feet


def new_journey(mover: Entity, gait: str | None = None) -> Journey:
    """A move at this gait, with no route yet."""
    journey = Journey(mover.fight, mover, mover, NO_MARKS, speed=speed_of(mover))
    if gait is not None and gait != "walk":
        mover.fight.rulebook.refuse_set_aside(GAIT, kebab(gait))
        journey.gait = choose(gait, ["walk", *GAIT.names(mover.fight)], "gait")
        journey.rule = GAIT.serve(journey.gait, journey)
    journey.add_traits(journey.gait)
    return journey


def route(journey: Journey, waypoints: list[Square], may_stay: bool = False) -> None:
    """Find the journey's path, and check that it may be taken."""
    mover = journey.actor
    turn = mover.fight.scene[Turn]
    MOVE_PLANNED.fire(journey)
    if turn.rooted or not journey.speed:
        raise Rejected("cannot-move", "{actor} cannot move now", actor=mover)
    if not has_map(mover.fight):
        _measure(journey)
        return
    router = Router(mover, turn.diagonals, journey.climbs, journey.gait)
    width = router.position.width
    for square in waypoints:
        if not router.board.holds(*square, width):
            raise Rejected("off-map", "{square} is off the map", square=list(square))
    end = waypoints[-1] if waypoints else router.start[0]
    if not router.can_stop(end) or _lands_on_someone(journey, end):
        raise Rejected("occupied", "{end} is taken", end=list(end))
    limit = range_of(journey)
    rise = _rise(journey, router, end)
    if journey.straight and len(waypoints) == 1:
        line = straight_line(router.start[0], end)
        waypoints = waypoints if feet_along(router, line) is None else line
    found = router.through(waypoints, limit - rise)
    if found is None:
        raise Rejected(
            "no-route",
            "{actor} has no route to {end} within {limit} ft",
            actor=mover,
            end=list(end),
            limit=limit,
        )
    if not (found[1] or rise or may_stay):
        raise Rejected("no-route", "{actor} is there already", actor=mover)
    if journey.straight and found[1] and not is_straight(router.start[0], found[1]):
        raise Rejected(
            "no-route", "{actor} can only {gait} in a straight line", actor=mover, gait=journey.gait
        )
    journey.feet, journey.path = found[0] + rise, found[1]
    MOVE_ALLOWED.enforce(journey)


def range_of(journey: Journey) -> int:
    """The most feet that it may be."""
    mover, turn = journey.actor, journey.fight.scene[Turn]
    if journey.cost is not None:
        return journey.allowance
    if not turn.feet and not after_spending(turn, "move"):
        raise Rejected("no-action", "{actor} has no move action left", actor=mover)
    return walking_range(mover, journey.speed)


def _measure(journey: Journey) -> None:
    """With no map it is as long as is stated, or else as the `feet` that it was given."""
    if journey.elevation is not None:
        require_map(journey.fight, "`elevation`")
    limit, stated = range_of(journey), statement_of(journey.fight).travel
    journey.feet = journey.feet if stated is None else stated
    if journey.feet < SQUARE:
        raise Rejected(
            "bad-command", "state the `distance` of the move, {feet} ft or more", feet=SQUARE
        )
    if journey.feet > limit:
        raise Rejected(
            "no-route",
            "{actor} can go at most {limit} ft that way",
            actor=journey.actor,
            limit=limit,
        )
    MOVE_ALLOWED.enforce(journey)


def _lands_on_someone(journey: Journey, end: Square) -> bool:
    below = [] if journey.elevation is None else occupants(journey.actor, end, journey.elevation)
    return any(is_shown_to(journey.actor, each) for each in below)


def _rise(journey: Journey, router: Router, end: Square) -> int:
    if journey.elevation is None:
        return 0
    if not router.weightless and not journey.climbs:
        raise Rejected(
            "not-weightless", "only those who fly, float or climb choose their elevation"
        )
    ground = router.board.footing(*end, router.position.width).elevation
    journey.elevation = max(journey.elevation, ground)
    return (
        abs(journey.elevation - max(router.position.elevation, ground)) * router.going.upward // 100
    )


def pay_for(journey: Journey) -> None:
    """Spend the actions that the move takes, or reject the command."""
    mover = journey.actor
    scene = mover.fight.scene
    if journey.cost is not None:
        spend(mover, journey.cost)
        return
    feet = _paid_for(scene[Turn], journey.speed)
    while feet < journey.feet:
        spend(mover, "move")
        feet += journey.speed
    scene.change(Turn, feet=feet - journey.feet)
