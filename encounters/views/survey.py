"""Whom each played side can see at one moment."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from vambrace.components.conditions import OUT, Conditions
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.grid.board import LAYOUT, Board
from vambrace.components.grid.place import DOOR, Door, Position, Segment
from vambrace.components.grid.segments import passes_between
from vambrace.components.grid.sight import SPECTATORS, sight_board
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.caching import cached
from vambrace.ecs.fight import Fight, Secrecy
from vambrace.encounters.views.visibility import TableRules, roster_of
from vambrace.systems.lookup import hidden_in


@cached(Creature, TableRules, *LAYOUT)
def sight_matters(fight: Fight) -> bool:
    """Whether the map keeps anything from a player, or from one who may yet join."""
    if not has_map(fight):
        return False
    if fight.scene[TableRules].sight == "side" and sight_board(fight).bars_sight:
        return True
    return bool(roster_of(fight).players and secret_doors(fight))


@cached(Door)
def secret_doors(fight: Fight) -> list[str]:
    return [name for name, each in fight.scene.owned(DOOR).items() if each[Door].kind == "secret"]


@cached(Creature, Position, Conditions, Secrecy, *LAYOUT)
def moment_of(fight: Fight) -> object:
    """The same object for as long as nothing that bears on sight is written."""
    return object()


class Outlook:
    """What one side sees from where its members stand. With no `board`, that is everything."""

    def __init__(
        self, board: Board | None, eyes: dict[Position, None], earlier: "Outlook | None"
    ) -> None:
        self._board, self._eyes = board, eyes
        self._witnesses: dict[Position, Position | None] = {}
        # Most often one creature has moved, so the rest need not look again.
        self._swung: Collection[Segment] = ()
        if earlier and earlier._board is not board:
            old = earlier._board
            swung = board.doors_changed_since(old) if board and old else None
            earlier, self._swung = (None, ()) if swung is None else (earlier, swung)
        self._earlier = earlier._witnesses if earlier else {}
        self._moved = [eye for eye in eyes if eye not in earlier._eyes] if earlier else []

    def sees(self, at: Position) -> bool:
        if self._board is None:
            return True
        witness = self._earlier.get(at)
        if witness is None or witness not in self._eyes or self._has_swung(witness, at):
            eyes: Iterable[Position] = self._eyes
            if witness is None and at in self._earlier:
                eyes = self._moved
                if self._swung:
                    eyes = [*eyes, *(eye for eye in self._eyes if self._has_swung(eye, at))]
            witness = next((eye for eye in eyes if self._board.sees(eye, at)), None)
        self._witnesses[at] = witness
        return witness is not None

    def _has_swung(self, eye: Position, at: Position) -> bool:
        return bool(self._swung) and any(passes_between(door, eye, at) for door in self._swung)

    def sees_door(self, door: Segment) -> bool:
        board = self._board
        return board is None or any(board.sees_door(eye, door) for eye in self._eyes)


class Survey(Struct, frozen=True):
    places: Mapping[str, Position] = {}
    outlooks: Mapping[str, Outlook] = {}
    unseen: Mapping[str, set[str]] = {}
    """For each played side and the spectators. The hidden are among them."""

    def outlooks_of(self, side: str) -> list[Outlook]:
        """All of these must see a thing for the side to see it."""
        return list(self.outlooks.values()) if side == SPECTATORS else [self.outlooks[side]]


def eyes_of(fight: Fight, side: str) -> dict[Position, None]:
    """The fallen keep no watch, but a side that is all down still sees what befalls it."""
    everyone, sides = fight.scene.owned(COMBATANT), roster_of(fight).sides
    own = [each for name, each in everyone.items() if sides[name] == side and Position in each]
    return {each[Position]: None for each in [it for it in own if OUT not in it.marks] or own}


def survey(fight: Fight, earlier: Survey) -> Survey:
    roster, everyone, hidden = roster_of(fight), fight.scene.owned(COMBATANT), hidden_in(fight)
    if not (has_map(fight) and (roster.players or sight_matters(fight))):
        return Survey()
    board = sight_board(fight) if fight.scene[TableRules].sight == "side" else None
    places = {name: each[Position] for name, each in everyone.items() if Position in each}
    sides, outlooks, unseen = roster.sides, {}, {}
    # While no side is played the spectators have no eyes: any of them may be a player later.
    for side in sorted({sides[name] for name in roster.players}) or [SPECTATORS]:
        eyes = eyes_of(fight, side)
        outlook = outlooks[side] = Outlook(board, eyes, earlier.outlooks.get(side))
        unseen[side] = {
            name
            for name, at in places.items()
            if sides[name] != side and (name in hidden or not outlook.sees(at))
        }
    unseen[SPECTATORS] = set().union(*unseen.values())
    return Survey(places, outlooks, unseen)
