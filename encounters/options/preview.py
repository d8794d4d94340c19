"""What can be told of one command before it is sent."""

from collections.abc import Iterator

from vambrace.components.commands import Attack, Move
from vambrace.components.conditions import GONE
from vambrace.components.creature import Creature
from vambrace.components.grid.areas import Emanation, cubes_of
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import around, distance
from vambrace.components.grid.place import Position, Square
from vambrace.components.grid.sight import believed_board
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.encounters.options.destinations import reached_by
from vambrace.encounters.options.forecasts import Forecaster
from vambrace.encounters.options.listing import as_offered
from vambrace.encounters.options.rehearsal import Rehearsal, Verdict
from vambrace.encounters.options.unmapped import facts_that_bear
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.views.disguises import cover_id
from vambrace.encounters.views.visibility import Viewer, Wire, roster_of
from vambrace.formats.measures import SQUARE, kebab
from vambrace.formats.wire import to_json_ready
from vambrace.systems.advice import AREA_AIMED, BLAST_RADIUS, OPENING_TAKERS, Aim, AimedArea
from vambrace.systems.attack.hooks import ATTACK_OPTION
from vambrace.systems.lookup import combatants, find_combatant, is_shown_to, knows_of
from vambrace.systems.movement.hooks import GAIT, Journey, Provocation
from vambrace.systems.movement.space import diagonals_of, spreads_to
from vambrace.systems.usage import Usage, open_usages, usage_of

MAX_AREA_SQUARES = 60
"""How far from its source an area's squares are listed."""
MAX_RANGE_SQUARES = 30
"""A longer range covers all of a map that is in view, and its squares are not listed."""


def preview_of(runner: Runner, command: Command, by: Viewer) -> Wire:
    """For a command that `by` may send. It is rejected if sending it would be."""
    fight = runner.fight
    if not isinstance(command, Action):
        raise Rejected("bad-command", "only what a combatant does has a preview")
    actor = find_combatant(fight.scene, command.actor)
    with as_offered(actor, by) as is_free:
        preview = _Preview(Rehearsal(runner, actor, by)).of(command)
    if not has_map(fight) and (facts := facts_that_bear(actor, command, preview["info"])):
        preview["info"]["states"] = facts
    if is_free:
        preview["info"]["cost"] = {}
    guises = roster_of(fight).fooling(by)
    for key in preview.keys() & {"caught", "provokes"}:
        preview[key] = sorted(cover_id(each.name, guises) for each in preview[key])
    wire: Wire = to_json_ready(preview)
    return wire


def _legal(verdict: Verdict) -> Wire:
    if isinstance(verdict, Rejected):
        raise verdict
    return verdict


class _Preview:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal, self._actor, self._fight = (
            rehearsal,
            rehearsal.actor,
            rehearsal.actor.fight,
        )
        self._supposing = rehearsal.runner.supposing(rehearsal.by)

    def of(self, command: Action) -> Wire:
        with self._supposing:
            usage = self._usage_of(command)
        if isinstance(command, Move):
            return self._of_move(command, usage)
        info = _legal(Forecaster(self._rehearsal).describe(command, usage))
        preview: Wire = {"info": info}
        if has_map(self._fight):
            preview |= _legal(self._rehearsal.run(command, lambda: self._of_strike(command)))
            with self._supposing:
                preview |= self._of_area(command, usage) if "squares" not in preview else {}
            if radius := preview.pop("radius", None):
                info.setdefault("radius", radius)
            if (
                getattr(command, "at", None)
                and 0 < info.get("range", 0) <= MAX_RANGE_SQUARES * SQUARE
            ):
                preview["in_range"] = self._within(info["range"])
        return {key: value for key, value in preview.items() if key != "cost"}

    def _within(self, feet: int) -> list[Square]:
        at, board = self._actor[Position], board_of(self._fight)
        diagonals = diagonals_of(self._fight)
        return [
            square
            for square in around(at, feet // SQUARE)
            if board.holds(*square)
            and distance(at, Position(*square, board.ground(square).elevation), diagonals) <= feet
        ]

    def _usage_of(self, command: Action) -> Usage:
        """That of its gait or its first option, or else the one that offers its choices."""
        tables, actor = self._fight.tables, self._actor
        handler, chosen = tables[COMMAND].entries[type(command)], {}
        if isinstance(command, Move) and command.gait:
            handler = tables[GAIT].entries.get(kebab(command.gait), handler)
        elif isinstance(command, Attack) and command.options:
            name = kebab(next(iter(command.options)))
            handler = tables[ATTACK_OPTION].entries.get(name, handler)
            chosen = command.options if isinstance(command.options, dict) else {}

        def offers_it(usage: Usage) -> bool:
            return all(
                kebab(str(given)) in (kebab(str(each)) for each in values)
                for field, values in usage.values(actor).items()
                if (given := chosen.get(field, getattr(command, field, None))) is not None
            )

        return next(filter(offers_it, open_usages(actor, handler)), usage_of(handler))

    def _of_move(self, move: Move, usage: Usage) -> Wire:
        if has_map(self._fight) and not (move.to or move.path) and move.elevation is None:
            info, squares = reached_by(self._rehearsal, move.gait)
            return {"info": info | {"does": usage.does}, "reach": squares}
        info = _legal(self._rehearsal.run(move, self._of_journey))
        way: Wire = {key: info.pop(key) for key in ("path", "provokes") if key in info}
        return {"info": info | {"does": usage.does}, **way}

    def _of_journey(self) -> Wire:
        journey = next((each for each in self._fight.queued() if isinstance(each, Journey)), None)
        if journey is None:
            return {}
        told: Wire = {"feet": journey.feet}
        if journey.cost is not None:
            told["reach"] = journey.allowance
        if has_map(self._fight):
            told |= {"path": journey.path, "provokes": set(self._opening_takers(journey))}
        return told

    def _opening_takers(self, journey: Journey) -> Iterator[Entity]:
        mover, fight = journey.actor, self._fight
        opening = Provocation(fight, mover, mover, combined(NO_MARKS, "moving"), "moving")
        for x, y in () if "careful" in journey.traits else journey.path:
            yield from (foe for foe in OPENING_TAKERS.answers(opening) if self._is_seen(foe))
            at, board = mover[Position], board_of(fight)
            aloft = at.elevation > board.footing(at.x, at.y, at.width).elevation
            ground = board.footing(x, y, at.width).elevation
            mover.change(
                Position, x=x, y=y, elevation=max(ground, at.elevation) if aloft else ground
            )

    def _is_seen(self, other: Entity) -> bool:
        return knows_of(self._actor, other) and is_shown_to(self._actor, other)

    def _of_strike(self, command: Action) -> Wire:
        strike = self._rehearsal.own_strike()
        if strike is None:
            return {}
        radius = max(BLAST_RADIUS.answers(strike.weapon), default=0)
        aim = Aim(self._fight, self._actor, self._actor, strike.traits, command, strike.at)
        area = next(AREA_AIMED.answers(aim), None)
        if area is None and (radius or "at-square" in strike.traits):
            area = self._around(strike.at, radius)
        return {"radius": radius, **self._covered(area)} if area else {}

    def _of_area(self, command: Action, usage: Usage) -> Wire:
        square = getattr(command, "at", None)
        at = square and Position(
            square[0], square[1], board_of(self._fight).ground(square).elevation
        )
        traits = combined(NO_MARKS, type(command))
        aim = Aim(self._fight, self._actor, self._actor, traits, command, at)
        area = next(AREA_AIMED.answers(aim), None)
        if area is None and at and usage.radius:
            area = self._around(at, usage.radius)
        return self._covered(area) if area else {}

    def _around(self, at: Position, feet: int) -> AimedArea:
        return AimedArea(Emanation(at, feet, diagonals_of(self._fight)))

    def _covered(self, area: AimedArea) -> Wire:
        """On the map as the sender believes it to be, so that it tells of no unseen door."""
        fight, shape = self._fight, area.shape
        side = self._actor[Creature].side
        board = board_of(fight) if fight.by_gm else believed_board(fight, side)

        def is_filled(square: Square) -> bool:
            levels = {board.ground(square).elevation, shape.source.elevation}
            return any(spreads_to(board, shape, Position(*square, level)) for level in levels)

        nearby = around(shape.source, min(MAX_AREA_SQUARES, shape.feet // SQUARE + 1))
        caught = [
            each
            for each in combatants(fight)
            if self._is_seen(each) and GONE not in each.marks and area.affects(each)
            if any(spreads_to(board, shape, cube) for cube in cubes_of(each[Position]))
        ]
        squares = [each for each in nearby if board.holds(*each) and is_filled(each)]
        return {"squares": squares, "caught": caught}
