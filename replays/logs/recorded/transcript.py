"""A recording as rows, with what its map gave as notes."""

from functools import cached_property
from typing import Any

from vambrace.components.conditions import CANNOT_ACT
from vambrace.components.creature import COMBATANT
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.commands import Command
from vambrace.ecs.errors import errors_in_file
from vambrace.ecs.fight import Fight
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.formats.measures import kebab
from vambrace.replays.format.restoring import Restorer, reporting_malformed, scenario_of
from vambrace.replays.logs.recorded.map_facts import map_facts
from vambrace.replays.logs.recorded.roll_rows import Draft, RollRows
from vambrace.replays.logs.recorded.standing import Played, standing_commands
from vambrace.replays.logs.rows.notes import write_notes
from vambrace.replays.logs.rows.row import ABOUT_THE_MAP, WITH_FIELDS, Row
from vambrace.replays.logs.rows.writing import write_csv
from vambrace.replays.playback.exported import ExportPlayback
from vambrace.replays.playback.playback import Playback
from vambrace.replays.recording import Export, Recording
from vambrace.systems.corrections import pool_left

_NOT_NOTED = ("do", "actor", "target", "dice", "id", "revision", "meta", "end_turn", "openings")
_TURN_PASSES = ("round-started", "turn-started")


def recording_csv(recording: Recording, viewer: Viewer | None = None) -> str:
    """A recording as the rows of a log, in CSV. For a player, it has only what they saw."""
    return write_csv(_with_remarks(recording, viewer))


def _with_remarks(recording: Recording, viewer: Viewer | None) -> list[Row]:
    if viewer is None:
        viewer = recording.player if isinstance(recording, Export) else GM
    playback = recording.playback()
    with errors_in_file(recording.file), reporting_malformed("steps"):
        transcript = _Transcript(recording, playback, viewer)
        for played in standing_commands(playback, viewer):
            transcript.add(played)
        return transcript.rows()


def _with_field(command: Wire) -> str:
    fields = by_tag(Command).get(command["do"], Command).__struct_fields__
    return "save" if "save" in command else next((n for n in WITH_FIELDS if n in fields), "")


class _Transcript:
    def __init__(
        self, recording: Recording, playback: Playback | ExportPlayback, viewer: Viewer
    ) -> None:
        self._recording = recording
        self._playback, self._viewer = playback, viewer
        self._drafts: list[Draft] = []
        self._round: int | None = None
        self._turn: str | None = None
        self._acted = False
        self._closing: Draft | None = None
        """The end of the last turn. It needs no row if the next combatant acts straight away."""
        self._names: dict[str, str] = {}
        self._pools: dict[str, str] = {}

    @cached_property
    def _ruled(self) -> Fight:
        """The recorded rules, which say how diagonals count and which features have an area."""
        header = self._recording.header
        scenario = scenario_of(header, Restorer(header))
        return Encounter.unstarted(scenario, header.seed).runner.fight

    def add(self, played: Played) -> None:
        command = played.command or {}
        action = self._action(command, played) if command and played.number else None
        closes = command.get("do") == "end-turn" or command.get("end_turn", False)
        closes = closes and not self._is_down(command["actor"], played.last)
        rolls = RollRows(action, played.rolls, self._further)
        if command.get("do") == "end-turn":
            closes = self._close(command["actor"])
        for event in played.events:
            kind = event["event"]
            if kind in _TURN_PASSES:
                closes = closes and self._close(command["actor"])
                rolls.turn_passes()
                self._round = event.get("round", self._round)
                self._turn, self._acted = event.get("actor"), False
            elif kind in ("damaged", "healed") and "left" in event:
                if event["pool"] == self._pool(event["target"], played.number):
                    rolls.note_left(event)
            else:
                rolls.take(event)
        for draft in rolls.untold():
            self._further(draft if played.number else draft | {"round": None})
        if not played.number:
            self._meet(0)
        has_ended = any(event["event"] == "fight-ended" for event in played.events)
        if has_ended and self._is_out_of_combat(played.last):
            self._flush()
            self._round = self._turn = None
        if command and isinstance(self._playback, Playback) and (hurt := rolls.hurt()):
            # A drained level or score takes hit points too, and no `damaged` tells of it.
            self._playback.seek(played.last)
            creatures = self._playback.fight.scene.owned(COMBATANT)
            for who in hurt.keys() & creatures.keys():
                hurt[who]["hp_left"] = pool_left(creatures[who], self._pools[who].replace("-", "_"))

    def _action(self, command: Wire, played: Played) -> Draft | None:
        does, actor = command["do"], command.get("actor")
        if does == "end-turn":
            self._closing = None
            return None
        facts = {name: value for name, value in command.items() if name not in _NOT_NOTED}
        using = facts.pop(_with_field(command), "")
        if isinstance(self._playback, Playback) and actor is not None:
            self._playback.seek(played.number - 1)
            if has_map(self._playback.fight) and does not in ABOUT_THE_MAP:
                facts = map_facts(self._playback.fight, self._ruled, command, played.events) | facts
        row = {"who": actor, "does": does, "target": command.get("target"), "using": using}
        if actor is None and isinstance(facts.get("amount"), int):
            row["damage"] = facts.pop("amount")
        if actor == self._turn and does != "check":
            self._closing, self._acted = None, True
        return self._further(row | {"facts": facts})

    def _is_out_of_combat(self, step: int) -> bool:
        self._playback.seek(step)
        return self._playback.view(self._viewer)["round"] is None

    def _is_down(self, who: str, step: int) -> bool:
        """The turn of one who falls ends by itself."""
        if not isinstance(self._playback, Playback):
            return False
        self._playback.seek(step)
        creature = self._playback.fight.scene.owned(COMBATANT).get(who)
        return creature is None or CANNOT_ACT in creature.marks

    def _close(self, actor: str) -> bool:
        self._flush()
        self._closing = {"round": self._round, "who": actor, "does": "end-turn"}
        if not self._acted:
            self._flush()
        return False

    def _flush(self) -> None:
        if self._closing:
            self._drafts.append(self._closing)
        self._closing = None

    def _further(self, draft: Draft) -> Draft:
        self._flush()
        draft.setdefault("round", self._round)
        self._drafts.append(draft)
        return draft

    def _pool(self, creature: str, step: int) -> str | None:
        """The pool that the table counts down."""
        if creature not in self._pools:
            self._meet(step)
        return self._pools.get(creature)

    def _meet(self, step: int) -> None:
        self._playback.seek(step)
        for id, entry in self._playback.view(self._viewer)["combatants"].items():
            self._pools[id] = "health" if "health" in entry else "hit-points"
            # Any other name might be shared, or give a disguise away.
            self._names[id] = entry["name"] if kebab(entry["name"]) == kebab(id) else id

    def rows(self) -> list[Row]:
        drafts = filter(None, self._drafts)
        return [self._row(number, draft) for number, draft in enumerate(drafts, start=2)]

    def _row(self, number: int, draft: Draft) -> Row:
        cells: dict[str, Any] = {key: value for key, value in draft.items() if value is not None}
        facts = {key: value for key, value in cells.pop("facts", {}).items() if value is not None}
        cells.setdefault("who", "GM")
        for key in cells.keys() & {"who", "target"}:
            cells[key] = self._names.get(cells[key], cells[key])
        for key in cells.keys() & {"roll", "damage_dice"}:
            cells[key] = tuple(cells[key])
        return Row(number=number, notes=write_notes(facts), **cells)
