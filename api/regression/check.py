"""Checks many recordings against today's rules."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from vambrace.batches.batch import HERE, Progress, Workers, no_progress, run_each
from vambrace.ecs.errors import BadInput
from vambrace.ecs.log import logger, muted
from vambrace.encounters.scenario.sources import Source, rule_choices
from vambrace.plugins import load_plugins
from vambrace.regression.finding import FIGHTS, Finder, Scenarios
from vambrace.replays.collector import collector_paused
from vambrace.replays.format.files import Locations, find_recordings, named_paths
from vambrace.replays.recording import Recording
from vambrace.replays.regression import updating
from vambrace.replays.regression.check import Checked, check_recording, load_complete
from vambrace.replays.regression.direct_effects import changed_rules
from vambrace.replays.regression.report import CheckReport, Search
from vambrace.replays.regression.search import SoughtChange
from vambrace.replays.regression.todays_scenario import require_reached, todays_scenario
from vambrace.rules.loading.ruleset import RuleChoice, narrowed, sheet_settings_in

PATIENCE = 8
"""How many more fights are tried for a shorter one, once the change is noticed."""


@collector_paused()
def check_file(
    path: Path,
    changes: Sequence[RuleChoice] = (),
    finish: bool = False,
    update: bool = False,
    folder: Path = Path(),
) -> Checked:
    """A file that is damaged or foreign comes back as "unreadable", with the cause."""
    try:
        recording = load_complete(path, folder)
        with muted():
            checked, fight = check_recording(recording, changes, finish, to_save=update)
        if update and checked.verdict in ("numbers", "outcome"):
            old, recording = recording, Recording.of(fight)
            kept = updating.update(folder / path, recording)
            checked = replace(
                checked,
                updated=True,
                kept=str(path.with_name(kept.name)) if kept else None,
                accepted=updating.changed_lines(old, recording),
                dropped=updating.dropped_steps(old, recording),
            )
        if update:
            updating.refresh_digest(folder / path, recording)
    except BadInput as error:
        return Checked(str(path), "unreadable", stopped=str(error))
    except OSError as error:
        return Checked(str(path), "unreadable", stopped=f"{path}: not updated: {error.strerror}")
    return checked


def check(
    paths: Locations,
    rules: Source | Sequence[Source] = (),
    *,
    finish: bool = False,
    update: bool = False,
    find: Scenarios = (),
    fights: int = FIGHTS,
    workers: Workers = HERE,
    progress: Progress = no_progress,
) -> CheckReport:
    """Run recordings again, each under its declared rules resolved afresh, changed by `rules`.

    With `finish`, the tactics play on where the recorded commands stop fitting. With `update`,
    each changed recording that can be played through is replaced, and digests are refreshed.
    If none notices `rules`, up to `fights` fights of each scenario in `find` are searched for one
    that does, which is added to the first folder among `paths`.
    """
    load_plugins(workers.plugins)
    paths = named_paths(paths)
    finder = Finder(paths, find, fights) if find else None
    files = find_recordings(paths, may_be_none=finder is not None)
    choices = rule_choices(rules)
    for choice, place in choices:
        narrowed(choice, (), place)
    require_reached(files, choices, finder.openings if finder else ())
    changes = [choice for choice, _ in choices]
    if finder and update:
        raise BadInput("it records under the old rules, so update in a later run", "find")
    if finder and not changes:
        raise BadInput("it needs a change of rules to look for", "find")
    job = partial(check_file, changes=changes, finish=finish, update=update, folder=Path.cwd())
    report, log = CheckReport(), logger()
    if log:
        log.info("check-started", recordings=len(files), update=update)
    for checked in progress(run_each(job, files, workers), total=len(files), desc="Checking"):
        report.add(checked)
        if log:
            log.debug(
                "recording-checked",
                file=checked.file,
                verdict=checked.verdict,
                rules=sorted({finding.rule for finding in checked.findings}),
                updated=checked.updated,
            )
    if finder and report.counts.keys() <= {"same", "unreadable"}:
        report.search = _search(finder, changes, workers, progress)
    if log:
        log.info("check-finished", counts=dict(report.counts))
    return report


def _goes_beyond_rules(change: RuleChoice) -> bool:
    return bool(change.preset or change.gear is not None or any(sheet_settings_in(change)))


def _search(
    finder: Finder, changes: Sequence[RuleChoice], workers: Workers, progress: Progress
) -> Search:
    rules: dict[str, None] = {}
    openings = []
    for opening in finder.openings:
        before, after = todays_scenario(opening), todays_scenario(opening, changes)
        changed = changed_rules(before.ruleset.settings, after.ruleset.settings)
        if changed or any(map(_goes_beyond_rules, changes)):
            rules |= dict.fromkeys(changed)
            openings.append(opening)
    if not openings:
        return Search()
    sought = SoughtChange(next(iter(rules), "sheets"), list(rules), changes)
    return finder.search([(sought, openings)], workers, progress, PATIENCE)
