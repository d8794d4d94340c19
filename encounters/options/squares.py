"""Finds one square at which a command may be aimed."""

from collections.abc import Callable, Iterator

from vambrace.components.conditions import OUT
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import STEPS, distance, span
from vambrace.components.grid.place import Position, Square
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.encounters.options.forecasts import Forecaster
from vambrace.encounters.options.rehearsal import Offer
from vambrace.systems.lookup import are_allies
from vambrace.systems.movement.space import diagonals_of
from vambrace.systems.usage import Usage

MAX_SEARCH = 200
"""Squares from the actor, in each of the eight directions."""


def on_a_square(
    command_for: Callable[..., Action],
    usage: Usage,
    forecaster: Forecaster,
    known: list[Entity],
    search: bool = True,
) -> Iterator[Offer]:
    """At the nearest foe's square that will do, or else at the actor's own.

    If a veto or the declared range bars all those, `search` goes on to empty squares. With no
    map it catches one foe, as an example of `targets`.
    """
    actor = forecaster.actor
    if not has_map(actor.fight):
        caught = [it.name for it in known if not are_allies(actor, it) and OUT not in it.marks]
        command = command_for(targets=caught[:1], distance=usage.least or None)
        if isinstance(verdict := forecaster.describe(command, usage), dict):
            yield command, verdict
        return
    here, diagonals = actor[Position], diagonals_of(actor.fight)
    foes = sorted(
        (each[Position] for each in known if not are_allies(actor, each)),
        key=lambda at: span(here, at),
    )
    for squares in ([(at.x, at.y) for at in (*foes, here)], _outward(actor)):
        for square in squares:
            feet = distance(here, Position(*square, here.elevation), diagonals)
            if feet < usage.least or (isinstance(usage.most, int) and feet > usage.most):
                continue
            verdict = forecaster.describe(command := command_for(at=square), usage)
            if isinstance(verdict, dict):
                yield command, verdict
                return
            search &= verdict.code in ("forbidden", "no-line")
        if not search:
            return


def _outward(actor: Entity) -> Iterator[Square]:
    here, board = actor[Position], board_of(actor.fight)
    for steps in range(1, min(MAX_SEARCH, max(board.width, board.height))):
        for across, down in STEPS:
            if board.holds(*(square := (here.x + steps * across, here.y + steps * down))):
                yield square
