"""Leaving a fight alive: fleeing and surrender."""

from collections.abc import Iterable

from msgspec.structs import replace

from vambrace.components.commands import Flee, Surrender
from vambrace.components.conditions import CANNOT_ACT, FLED, IMMOBILE, OUT, PRONE, SURRENDERED
from vambrace.components.events import Interrupted
from vambrace.components.grid.board import Board, board_of
from vambrace.components.grid.geometry import middle, span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.events import Event
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE
from vambrace.systems.condition.hooks import LEAVING
from vambrace.systems.condition.states import impose
from vambrace.systems.initiative.order import fighters
from vambrace.systems.initiative.peace import is_fighting
from vambrace.systems.lookup import are_allies, is_shown_to, knows_of
from vambrace.systems.movement.hooks import TAKEN_ALONG, Journey
from vambrace.systems.movement.planning import new_journey, pay_for, range_of, route
from vambrace.systems.movement.space import provoke
from vambrace.systems.usage import Usage, declares

LEAD_UNSEEN, LEAD_IN_SIGHT = 60, 300
"""The feet beyond which a foe has lost one who flees, if it has no line of sight and if it has."""


class Escaped(Event, tag="escaped"):
    told = "{actor} flees the fight."
    public = ()


class EscapeFailed(Event, tag="escape-failed"):
    told = "{actor} does not get away."
    public = ()


class GaveUp(Event, tag="gave-up"):
    told = "{actor} surrenders."
    public = ()


def pursuers_of(creature: Entity) -> list[Entity]:
    """Its foes who still fight, but for the hidden."""
    return [
        each
        for each in fighters(creature.fight)
        if OUT not in each.marks and not are_allies(creature, each) and knows_of(creature, each)
    ]


def is_way_out(board: Board, at: Position, pursuers: Iterable[Position]) -> bool:
    """Whether one who is there can step off the map, or is clean away."""
    return _has_open_edge(board, at) or all(
        (lead := span(each, at)) > LEAD_IN_SIGHT
        or (lead > LEAD_UNSEEN and not board.sees(each, at))
        for each in pursuers
    )


def _has_open_edge(board: Board, at: Position) -> bool:
    if board.holds(at.x - 1, at.y - 1, at.width + 2):
        return False
    return any(
        not board.holds(at.x + across, at.y + down, at.width)
        and not any(
            board.bars_step((*middle((x, y)), *middle((x + across, y + down))))
            for x, y in at.squares
        )
        for across, down in ((0, -1), (1, 0), (0, 1), (-1, 0))
    )


def _is_away(creature: Entity, at: Position, pursuers: Iterable[Entity]) -> bool:
    return is_way_out(board_of(creature.fight), at, (each[Position] for each in pursuers))


def _require_a_fight(actor: Entity) -> None:
    if not is_fighting(actor.fight):
        actor.fight.reject("no-fight", "there is no fight to leave")


def _plan_on_the_map(journey: Journey, command: Flee) -> None:
    actor, fight = journey.actor, journey.fight
    if command.to and command.path:
        fight.reject("bad-command", "give `to` or `path`, not both")
    route(journey, [command.to] if command.to else command.path or [], may_stay=True)
    end = actor[Position]
    if journey.path:
        end = replace(end, x=journey.path[-1][0], y=journey.path[-1][1])
    # A refusal must not tell of a foe who is out of the sender's sight.
    if not _is_away(actor, end, (it for it in pursuers_of(actor) if is_shown_to(actor, it))):
        fight.reject(
            "no-way-out",
            "{actor} can flee only from an open edge of the map, or from over {unseen} ft away "
            "and out of its foes' sight; give such a square as `to`",
            actor=actor,
            unseen=LEAD_UNSEEN,
        )
    journey.feet += SQUARE
    if journey.feet > range_of(journey):
        fight.reject(
            "no-route", "{actor} needs {feet} ft to get away", actor=actor, feet=journey.feet
        )


def _plan_with_no_map(journey: Journey) -> None:
    actor, fight = journey.actor, journey.fight
    if not fight.scene[Turn].standard:
        fight.reject("no-action", "{actor} has no standard action left to flee with", actor=actor)
    journey.feet = max(SQUARE, range_of(journey))
    route(journey, [])
    if journey.feet < max(journey.speed, 2 * SQUARE):
        fight.reject("no-way-out", "{actor} would not get far enough to flee", actor=actor)


def _takes_the_last_step(journey: Journey) -> bool:
    """The step off the map leaves a square as any other does."""
    actor = journey.actor
    at, was_prone = actor[Position], PRONE.name in actor.marks
    if "careful" not in journey.traits:
        provoke(actor, "moving")
    knocked_down = PRONE.name in actor.marks and not was_prone
    if knocked_down or actor[Position] != at or actor.marks & {CANNOT_ACT, IMMOBILE}:
        actor.fight.emit(Interrupted("move", actor=actor.name))
        return False
    return _is_away(actor, at, pursuers_of(actor))


class LeavingCommands(Rule, frozen=True):
    @COMMAND.handles(Flee)
    @declares(Usage(variants=("to", "path", "gait")))
    def flee(self, actor: Entity, command: Flee) -> None:
        fight, mapped = actor.fight, has_map(actor.fight)
        _require_a_fight(actor)
        journey = new_journey(actor, command.gait)
        if mapped:
            _plan_on_the_map(journey, command)
        else:
            _plan_with_no_map(journey)
        pay_for(journey)
        fight.settle(journey)
        arrived = journey.arrived and not journey.halted and CANNOT_ACT not in actor.marks
        if arrived and (not mapped or _takes_the_last_step(journey)):
            party = [actor, *TAKEN_ALONG.answers(actor)]
            for each in party:
                LEAVING.fire(each)
            for each in party:
                fight.emit(Escaped(actor=each.name))
                impose(each, FLED, source=FLED.name)
        elif OUT not in actor.marks:
            fight.emit(EscapeFailed(actor=actor.name))

    @COMMAND.handles(Surrender)
    @declares(Usage())
    def surrender(self, actor: Entity, command: Surrender) -> None:
        _require_a_fight(actor)
        actor.fight.emit(GaveUp(actor=actor.name))
        impose(actor, SURRENDERED, source=SURRENDERED.name)
