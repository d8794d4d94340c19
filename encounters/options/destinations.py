"""Where a combatant may move to, and what that costs."""

from collections.abc import Iterator
from functools import cache
from heapq import heappop, heappush
from operator import itemgetter

from vambrace.components.commands import Move
from vambrace.components.grid.geometry import STEPS
from vambrace.components.grid.place import Position, Square
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.encounters.options.rehearsal import Rehearsal, Verdict, cost_between
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.measures import SQUARE
from vambrace.systems.initiative.hooks import ACTION_ALLOWED, Attempt
from vambrace.systems.movement.hooks import GAIT, MOVE_ALLOWED, MOVE_PLANNED, Journey
from vambrace.systems.movement.lines import feet_along, straight_line
from vambrace.systems.movement.planning import new_journey, pay_for, range_of, route, walking_range
from vambrace.systems.movement.routes import Node, Router, squares_to
from vambrace.systems.movement.space import diagonals_of
from vambrace.systems.usage import Usage, usages_of

MAX_DESTINATIONS = 40_000
"""The nearest so many. A search has two nodes for each square, so it can find any of these."""


def moves(rehearsal: Rehearsal, walking: Usage) -> Iterator[tuple[Move, Wire]]:
    """Other gaits to each neighbouring square; then a walk to each square, the nearest first."""
    actor = rehearsal.actor
    yield from _by_other_gaits(rehearsal)
    walks = _walks(rehearsal, walking.does)
    if actor.fight.rulebook.has_plugins:
        walks = [walk for walk in walks if _is_allowed(actor, walk[0])]
    if walks and not isinstance(rehearsal.run(walks[0][0]), Rejected):
        yield from walks


def _by_other_gaits(rehearsal: Rehearsal) -> Iterator[tuple[Move, Wire]]:
    actor = rehearsal.actor
    with rehearsal.runner.supposing(rehearsal.by):
        routed = [
            (usage, list(_first_steps(actor, gait, usage)))
            for gait, usages in usages_of(actor, GAIT).items()
            for usage in usages[:1]
        ]
    for usage, steps in routed:
        # Routes of one gait and length cost the same, so one is rehearsed.
        verdicts: dict[int, Verdict] = {}
        for move, feet, allowance in steps:
            if feet not in verdicts:
                verdicts[feet] = rehearsal.run(move)
            if isinstance(info := verdicts[feet], dict):
                yield move, info | {"feet": feet, "reach": allowance, "does": usage.does}


def _first_steps(actor: Entity, gait: str, usage: Usage) -> Iterator[tuple[Move, int, int]]:
    """The gait's shortest legal move in each direction, with its feet and its allowance."""
    try:
        journey = new_journey(actor, gait)
    except Rejected:
        return
    router, squares = Router(actor), max(1, -(-usage.least // SQUARE))
    (x, y), _ = router.start
    for across, down in STEPS:
        square = (x + squares * across, y + squares * down)
        if not router.can_stop(square):
            continue
        try:
            route(journey, [square])
        except Rejected:
            continue
        move = Move(actor.name, square, gait=gait)
        if not actor.fight.rulebook.has_plugins or _is_allowed(actor, move):
            yield move, journey.feet, journey.allowance


def reached_by(rehearsal: Rehearsal, gait: str | None) -> tuple[Wire, list[Square]]:
    """The `info` of the gait's shortest move, and each square at which a move can end."""
    actor = rehearsal.actor
    with rehearsal.runner.supposing(rehearsal.by):
        journey = new_journey(actor, gait)
        MOVE_PLANNED.fire(journey)
        allowance, squares = range_of(journey), list(_ends(journey))
    if actor.fight.rulebook.has_plugins:
        squares = [
            each for each in squares if _is_allowed(actor, Move(actor.name, each, gait=gait))
        ]
    here = actor[Position]
    verdict = rehearsal.run(
        Move(actor.name, squares[0] if squares else (here.x, here.y), gait=gait)
    )
    if isinstance(verdict, Rejected):
        raise verdict
    return verdict | {"reach": allowance}, squares


def _ends(journey: Journey) -> Iterator[Square]:
    turn, limit = journey.fight.scene[Turn], range_of(journey)
    router = Router(journey.actor, turn.diagonals, journey.climbs, journey.gait)
    may_object = MOVE_ALLOWED.is_heard(journey)
    for feet, node, trail in _flood(router, limit):
        if not router.can_stop(end := node[0]):
            continue
        journey.feet, journey.path = feet, squares_to(node, trail) if may_object else []
        if journey.straight:
            line = straight_line(router.start[0], end)
            if (length := feet_along(router, line)) is None:
                # A way that bends a little may still count as straight.
                if len(squares_to(node, trail)) == len(line) and _has_route(journey, end):
                    yield end
                continue
            journey.feet, journey.path = length, line
        if journey.feet <= limit and not (may_object and MOVE_ALLOWED.objection(journey)):
            yield end


def _has_route(journey: Journey, end: Square) -> bool:
    try:
        route(new_journey(journey.actor, journey.gait), [end])
    except Rejected:
        return False
    return True


def _is_allowed(actor: Entity, move: Move) -> bool:
    attempt = Attempt(actor.fight, actor, actor, combined(NO_MARKS, Move), move)
    return ACTION_ALLOWED.objection(attempt) is None


def _walks(rehearsal: Rehearsal, does: str) -> list[tuple[Move, Wire]]:
    actor = rehearsal.actor
    journey = new_journey(actor)
    router = Router(actor, actor.fight.scene[Turn].diagonals)
    may_object = MOVE_ALLOWED.is_heard(journey)
    infos: dict[int, Wire] = {}
    walks = []
    for feet, node, trail in _flood(router, walking_range(actor, journey.speed)):
        journey.feet, journey.path = feet, squares_to(node, trail) if may_object else []
        if router.can_stop(node[0]) and not (may_object and MOVE_ALLOWED.objection(journey)):
            if feet not in infos:
                infos[feet] = {"cost": _price(rehearsal, journey), "feet": feet, "does": does}
            walks.append((Move(actor.name, node[0]), infos[feet]))
    return walks


def _price(rehearsal: Rehearsal, journey: Journey) -> dict[str, int]:
    with rehearsal.runner.supposing(rehearsal.by) as fight:
        before = fight.scene[Turn]
        pay_for(journey)
        return cost_between(before, fight.scene[Turn])


@cache
def _steps(diagonal: int) -> list[tuple[int, int, int]]:
    """Each direction with the least that a step in it can cost, the cheapest first."""
    steps = ((x, y, diagonal if x and y else SQUARE) for x, y in STEPS)
    return sorted(steps, key=itemgetter(2))


def _flood(router: Router, limit: int) -> Iterator[tuple[int, Node, dict[Node, Node]]]:
    """Each other square within `limit` feet, once, by its shortest route."""
    router.prepare_search()
    first, second = diagonals_of(router.mover.fight)
    # A longer route is worth following only for a cheaper next diagonal, which saves this much.
    slack, too_far = abs(first - second), limit + 1
    steps = _steps(first), _steps(second)
    best: dict[Square, int] = {router.start[0]: 0}
    costs, frontier, told = {router.start: 0}, [(0, router.start)], {router.start[0]}
    trail: dict[Node, Node] = {}
    while frontier and len(told) <= MAX_DESTINATIONS:
        cost, node = heappop(frontier)
        x, y = here = node[0]
        if here not in told:
            told.add(here)
            yield cost, node, trail
        elif cost > costs[node] or (cost and cost >= best[here] + slack):
            continue
        for across, down, least in steps[node[1]]:
            if (least := cost + least) > limit:
                break
            square = (x + across, y + down)
            known = best.get(square, too_far)
            if least < known + slack and (step := router.step(node, square)):
                total, reached = cost + step[0], step[1]
                if total < known + slack and total < costs.get(reached, too_far):
                    costs[reached], trail[reached] = total, node
                    if total < known:
                        best[square] = total
                    heappush(frontier, (total, reached))
