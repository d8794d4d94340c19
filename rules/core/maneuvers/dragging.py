"""Moving a whole grapple across the ground."""

from vambrace.rules.core.maneuvers.effects import grapplers
from vambrace.rules.kit.actions import Action
from vambrace.rules.kit.basics import NO_MARKS, Entity, combined
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import SPEED, Journey, Router
from vambrace.rules.kit.space import (
    Position,
    Square,
    board_of,
    feet_along,
    has_map,
    statement_of,
    straight_line,
)


class MoveGrapple(Action, frozen=True, tag="move-grapple"):
    """Drag those with whom one is grappling, up to half one's speed."""

    to: Square | None = None

    travels = True


def next_squares(actor: Entity) -> list[Square | None]:
    """One step each way, to stand for the longer drags in `options`."""
    if not has_map(actor.fight):
        return [None]
    at = actor[Position]
    return [(at.x + 1, at.y), (at.x - 1, at.y), (at.x, at.y + 1), (at.x, at.y - 1)]


def plan_drag(actor: Entity, to: Square | None) -> list[Journey]:
    """The same move for each in the grapple, the foremost first, or a rejection."""
    fight, start = actor.fight, actor[Position]
    if not (others := grapplers(actor)):
        fight.reject("no-hold", "{actor} is not grappling", actor=actor)
    # Being grabbed sets `speed_of` to 0.
    most = max(0, SPEED.tally(actor, [], actor[Creature].speed)) // 2
    if not has_map(fight):
        far = statement_of(fight).travel
        if not SQUARE <= (far := SQUARE if far is None else far) <= most:
            fight.reject(
                "no-route", "the grapple can go {feet} to {most} ft", feet=SQUARE, most=most
            )
        return [_dragged(each, [], far) for each in (actor, *others)]
    if to is None:
        fight.reject("bad-command", "give `to`")
    if not board_of(fight).holds(*to):
        fight.reject("off-map", "{to} is off the map", to=list(to))
    across, down = to[0] - start.x, to[1] - start.y
    places = {each: each[Position] for each in (actor, *others)}
    journeys = []
    for each in sorted(places, key=lambda one: -(places[one].x * across + places[one].y * down)):
        at, router = places[each], Router(each)
        end = (at.x + across, at.y + down)
        path = straight_line((at.x, at.y), end)
        feet = feet_along(router, path)
        if not feet or feet > most or not router.can_stop(end):
            fight.reject(
                "no-route", "the grapple needs a clear line of at most {most} ft", most=most
            )
        # Those behind are routed as if it had gone ahead.
        each.change(Position, x=end[0], y=end[1])
        journeys.append(_dragged(each, path, feet))
    for each, at in places.items():
        each.set(at)
    return journeys


def _dragged(creature: Entity, path: list[Square], feet: int) -> Journey:
    fight, traits = creature.fight, combined(NO_MARKS, "dragged")
    journey = Journey(fight, creature, creature, traits, "dragged", fight.rule)
    journey.path, journey.feet, journey.forced = path, feet, True
    return journey
