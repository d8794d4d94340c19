"""Audits a log of any kind."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path

from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.errors import BadInput, Errors, errors_in_file
from vambrace.encounters.encounter import Encounter, Seed
from vambrace.encounters.scenario.loading import (
    Scenario,
    as_scenario,
    opening_with_a_fight,
    without_map,
)
from vambrace.encounters.scenario.sources import Source
from vambrace.formats.files import read_text
from vambrace.replays.logs.audit.entries import name_of
from vambrace.replays.logs.audit.findings import Audit, Basis, Fall
from vambrace.replays.logs.audit.player import RowPlayer
from vambrace.replays.logs.audit.squares import has_squares
from vambrace.replays.logs.chat.reading import MAX_LOG_BYTES
from vambrace.replays.logs.chat.rolls import Progress
from vambrace.replays.logs.inference.importing import import_log
from vambrace.replays.logs.inference.selection import Bound
from vambrace.replays.logs.rows.reading import is_csv_log, read_rows
from vambrace.replays.logs.rows.row import Log
from vambrace.replays.recording import Recording

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


def audit(
    scenario: Scenario | Source,
    log: str | PathLike[str] | Log,
    *,
    strict: bool = False,
    seed: Seed = 0,
    start: Bound | None = None,
    end: Bound | None = None,
    speakers: Mapping[str, str | Sequence[str]] | None = None,
    progress: Progress | None = None,
) -> Audit:
    """Play a spreadsheet or a chat log, and compare it with the rules. Raises `BadInput`.

    A roll that is needed and missing comes from the `seed`, or is refused if `strict`. The other
    arguments are those of `import_log`, for a chat log.
    """
    loaded = as_scenario(scenario)
    if isinstance(log, Log):
        rows = log
    elif not _holds_rows(Path(log)):
        rows = import_log(
            log, loaded, start=start, end=end, speakers=speakers, progress=progress
        ).log()
    elif start is not None or end is not None or speakers:
        raise BadInput("a start, an end and speakers are for a chat log, not rows", file=str(log))
    else:
        rows = read_rows(log)
    return _audit_rows(
        loaded, rows, seed if isinstance(seed, bytes) else str(seed).encode(), strict
    )


def _holds_rows(path: Path) -> bool:
    return path.suffix.lower() in _SPREADSHEETS or is_csv_log(read_text(path, MAX_LOG_BYTES))


def _audit_rows(scenario: Scenario, log: Log, seed: bytes, strict: bool) -> Audit:
    scenario, notes = opening_with_a_fight(scenario), list(log.ignored)
    is_mapped = has_map(Encounter.unstarted(scenario, seed).runner.fight)
    if has_squares(log.rows):
        on_it = "the log has squares, so the map gives distance, cover and flanking, not the notes"
        notes.insert(
            0, on_it if is_mapped else "there is no map, so squares and doors are left out"
        )
    elif is_mapped:
        scenario = without_map(scenario)
        notes.insert(0, "the log has no squares, so the scenario is played without its map")
    with errors_in_file(log.file):
        if not log.rows:
            raise BadInput("it has no roll and no action")
        for row in log.rows:
            if row.verb == "start-fight":
                raise BadInput("a log is of one fight; keep only that fight's rows", row.place)
        table = RowPlayer(scenario, seed, log.rows, stands=True)
        table.play()
        found, errors = table.found, Errors()
        for each in found.seeded if strict else ():
            what = each.text.rpartition(":")[0]
            errors.add(BadInput(f"{what} is missing, and strict takes no seed", f"row {each.row}"))
        errors.raise_any()
        rules = table
        if found.slips:
            rules = RowPlayer(scenario, seed, log.rows, stands=False)
            rules.play()
    fight = table.encounter.runner.fight
    # Without its slips the fight may need dice that the table never rolled.
    told = set(found.seeded)
    first = min((each.row for each in rules.found.seeded if each not in told), default=None)
    basis: Basis = "log" if first is None else "unknown" if strict else "seed"
    fell = []
    for who in table.fell | rules.fell:
        logged, right = table.fell.get(who), rules.fell.get(who)
        if first is None or (right is not None and right < first):
            fell.append(Fall(who, name_of(fight, who), logged, right))
        elif logged is not None or not strict:
            fell.append(Fall(who, name_of(fight, who), logged, None if strict else right, basis))
    notes += map(str, sorted(found.notes, key=lambda each: each.row))
    slips = sorted(found.slips, key=lambda each: each.row)
    recording = Recording.of(table.encounter)
    return Audit(slips, found.skipped, found.seeded, notes, fell, len(log.rows), recording, basis)
