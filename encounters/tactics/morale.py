"""When a sheet's `tactics` has its combatant flee or surrender, and which way it runs."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from vambrace.components.commands import EndTurn, Flee, Move, OpenDoor, Surrender
from vambrace.components.conditions import OUT, PRONE
from vambrace.components.creature import HitPoints
from vambrace.components.grid.geometry import STEPS, span
from vambrace.components.grid.place import Position, Square
from vambrace.components.grid.unmapped import has_map
from vambrace.components.tactics import StatedTactics
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Command
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.approach import through_doors
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.wounds.conditions import StandUp
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.core.wounds.nonlethal_total import nonlethal_of
from vambrace.systems.initiative.order import fighters
from vambrace.systems.lookup import are_allies
from vambrace.systems.movement.leaving import LEAD_IN_SIGHT, is_way_out, pursuers_of
from vambrace.systems.movement.planning import speed_of, walking_range
from vambrace.systems.movement.routes import Node, Router

SEARCHED = 4000
_PRESSED = 2 * SQUARE
"""Within this of a foe, it backs out with care."""
_RUN = 3
"""The multiple of its speed that anyone who can run covers."""


class Leg(NamedTuple):
    square: Square
    feet: int
    """From the start."""


def morale_commands(actor: Entity, turn: Turn) -> Iterator[Command]:
    """For one with `StatedTactics`. If none of these is legal, it fights on."""
    orders = actor[StatedTactics].orders
    if _is_broken(actor, orders.surrender_at, orders.surrender_at_losses):
        yield Surrender(actor.name)
    elif _is_broken(actor, orders.flee_at, orders.flee_at_losses):
        if PRONE.name in actor.marks:
            yield StandUp(actor.name)
        if not has_map(actor.fight):
            yield from (Flee(actor.name, gait="withdraw"), Flee(actor.name))
        elif turn.standard or turn.move or turn.feet:
            yield from _flight(actor, turn)
        if orders.when_cornered == "surrender" and turn.standard and not turn.moved:
            yield Surrender(actor.name)


def _is_broken(actor: Entity, left_at: int | None, losses_at: int | None) -> bool:
    if left_at is not None:
        pools = [pool for pool in (actor.get(HitPoints), actor.get(Health)) if pool]
        left = sum(pool.current for pool in pools) - nonlethal_of(actor)
        if 100 * left <= left_at * sum(pool.maximum for pool in pools):
            return True
    if losses_at is None:
        return False
    side = [each for each in fighters(actor.fight) if are_allies(actor, each)]
    return 100 * sum(OUT in each.marks for each in side) >= losses_at * len(side)


def _flight(actor: Entity, turn: Turn) -> Iterator[Command]:
    if not (speed := speed_of(actor)):
        return
    router, foes = Router(actor, turn.diagonals), [each[Position] for each in pursuers_of(actor)]
    is_pressed = any(span(router.position, foe) <= _PRESSED for foe in foes)
    if (way := _way_out(router, foes, is_pressed)) is None:
        for command in through_doors(actor, router):
            if isinstance(command, OpenDoor) or not is_pressed:
                yield command
        return
    walk = walking_range(actor, speed)
    gaits: list[tuple[str | None, int]] = [(None, walk)]
    if is_pressed:
        gaits = [("withdraw", walk), ("withdraw", speed), *gaits]
    elif way and way[-1].feet >= walk:
        gaits = [("run", _RUN * speed), *gaits]
    for gait, feet in gaits:
        path = [leg.square for leg in way if leg.feet <= feet]
        if len(path) == len(way):
            yield Flee(actor.name, path=path or None, gait=gait)
        while path and not router.can_stop(path[-1]):
            path.pop()
        if path:
            yield Move(actor.name, path=path, gait=gait)
    if turn.moved:
        yield EndTurn(actor.name)


def _way_out(router: Router, foes: list[Position], is_pressed: bool) -> list[Leg] | None:
    """The shortest route to where it can flee, by preference a place that no foe is nearer to."""
    board, here = router.board, router.position

    def placed(square: Square) -> Position:
        return Position(*square, board.footing(*square, here.width).elevation, here.width)

    def lead(at: Position) -> int:
        return min((span(at, foe) for foe in foes), default=0)

    def least_left(square: Square) -> int:
        x, y = square
        to_edge = SQUARE * min(x, y, board.width - here.width - x, board.height - here.width - y)
        if to_edge < LEAD_IN_SIGHT // 2:
            return to_edge
        return min(to_edge, LEAD_IN_SIGHT - lead(placed(square)))

    if is_way_out(board, here, foes):
        return []
    start, first = router.start, []
    steps = [router.step(start, (here.x + across, here.y + down)) for across, down in STEPS]
    if is_pressed and any(steps):
        # A withdrawal guards only the first step, so that one goes clear of its foes.
        feet, start = max(filter(None, steps), key=lambda it: (lead(placed(it[1][0])), -it[0]))
        first = [Leg(start[0], feet)]
    lengths: dict[Node, int] = {}
    best: Node | None = None
    trail: dict[Node, Node] = {}
    for feet, node, trail in islice(router.explore(start, 10**9, least_left), SEARCHED):  # noqa: B007
        lengths[node], there = feet, placed(node[0])
        if router.can_stop(node[0]) and is_way_out(board, there, foes):
            if span(here, there) <= lead(there):
                best = node
                break
            best = best or node
    if best is None:
        return None
    way = []
    while best in trail:
        way.append(Leg(best[0], lengths[best] + sum(leg.feet for leg in first)))
        best = trail[best]
    return first + way[::-1]
