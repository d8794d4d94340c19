"""Makes rows of a chat log."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from msgspec import Struct

from vambrace.ecs.errors import BadInput, errors_in_file, quoted
from vambrace.encounters.scenario.loading import Scenario, as_scenario
from vambrace.encounters.scenario.sources import Source
from vambrace.replays.logs.chat.picking import pick
from vambrace.replays.logs.chat.reading import read_chat
from vambrace.replays.logs.chat.rolls import Progress
from vambrace.replays.logs.inference.deeds import Deeds
from vambrace.replays.logs.inference.draft import Draft
from vambrace.replays.logs.inference.notes import ImportNote
from vambrace.replays.logs.inference.selection import Bound, one_fight
from vambrace.replays.logs.inference.sheets import Cast, cast_of
from vambrace.replays.logs.inference.speakers import voices_of
from vambrace.replays.logs.inference.words import Listener, spaced, stem
from vambrace.replays.logs.rows.row import Log, Row
from vambrace.replays.logs.rows.writing import write_csv

_FIRST_ROW = 2


class ImportedLog(Struct, frozen=True):
    """The rows of one fight in a chat log, and all that is not certain about them."""

    file: str
    rows: list[Row]
    notes: list[ImportNote]

    @property
    def blanks(self) -> list[ImportNote]:
        """The cells that must be filled in before an audit."""
        return [each for each in self.notes if each.kind == "blank"]

    def csv(self) -> str:
        return write_csv(self.rows)

    def log(self) -> Log:
        """The rows for an audit. Raises `BadInput` with each blank, if there is one."""
        if blanks := self.blanks:
            cause = (
                "it does not say all that an audit needs; write its rows with `vambrace import-log "
                "LOG --scenario SCENARIO --out rows.csv`, fill in these cells, and audit rows.csv"
            )
            cells = [BadInput(e.cause, f"{e.place}: row {e.row}", self.file) for e in blanks]
            raise BadInput(cause, file=self.file, others=cells)
        return Log(self.file, self.rows, [str(each) for each in self.notes])


def import_log(
    log: str | PathLike[str],
    scenario: Scenario | Source,
    *,
    start: Bound | None = None,
    end: Bound | None = None,
    speakers: Mapping[str, str | Sequence[str]] | None = None,
    kind: str | None = None,
    progress: Progress | None = None,
) -> ImportedLog:
    """Read a Foundry, Roll20 or pasted chat log as rows. Raises `BadInput`.

    `start` and `end` are lines or times. `speakers` has the combatants for whom a speaker rolls,
    where the names do not tell. The log's `kind` is told from its content unless it is given.
    """
    cast = cast_of(as_scenario(scenario))
    listener, stated = Listener(cast), speakers or {}
    with errors_in_file(log):
        chat = read_chat(Path(log), kind, progress)
        entries = pick(chat, str(start or ""), str(end or "")).entries
        heard = {spaced(each.speaker) for each in entries}
        if silent := [name for name in stated if spaced(name) not in heard]:
            raise BadInput("nobody of that name speaks", f"speaker {quoted(silent[0])}")
        voices = voices_of((each.speaker for each in entries), cast, listener, stated)
        entries, outside = one_fight(entries, cast, listener, voices, picked=bool(start))
    # Who speaks in other fights says nothing of this one.
    voices = voices_of((each.speaker for each in entries), cast, listener, stated)
    deeds = Deeds(entries, cast, listener, voices)
    for entry in entries:
        deeds.take(entry)
    drafts = _with_group_initiatives(deeds.drafts, cast)
    left_out = [*outside, *deeds.left_out, *(note for each in drafts for note in _judged(each))]
    numbered = list(enumerate(drafts, _FIRST_ROW))
    notes = [note for number, each in numbered for note in each.notes(number)]
    return ImportedLog(str(log), [each.row(number) for number, each in numbered], notes + left_out)


def _with_group_initiatives(drafts: list[Draft], cast: Cast) -> list[Draft]:
    """Initiatives first. One roll for a group of like creatures is the roll of each."""
    first = [each for each in drafts if each.round is None]
    rolled = {each.who.id: each for each in first if each.who}
    groups = {(stem(e.who.name), e.who.initiative): e for e in first if e.who}
    for who in cast.sheets.values():
        if who.id not in rolled and (like := groups.get((stem(who.name), who.initiative))):
            why = f"{who.name} rolls no initiative, and shares that of its group"
            first.append(Draft(like.source, who, like.does, roll=like.roll, inferred=[why]))
    return first + [each for each in drafts if each.round is not None]


def _judged(attack: Draft) -> list[ImportNote]:
    """Sets the result as the table took it. Returns notes on damage that did not count."""
    if attack.arm is None:
        return []
    if not attack.damage:
        if not attack.result and attack.reaches:
            attack.inferred.append("a miss, since no damage follows")
        attack.result = attack.result or ("" if attack.confirmed else "miss")
    elif attack.is_unconditional and attack.result == "miss":
        dropped, attack.damage = attack.damage, []
        cause = "is the damage of an attack that missed"
        return [ImportNote("left out", e.place, f"{quoted(e.formula)} {cause}") for e in dropped]
    elif attack.natural >= attack.arm.threat or attack.confirmed:
        # Only the rules can tell a hit from a critical one.
        attack.result = ""
    elif not attack.is_unconditional or attack.reaches:
        attack.result = "hit"
    return []
