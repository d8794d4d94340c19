"""The pages that stand alone: a replay, a check's report and a simulation's odds."""

from collections.abc import Sequence

from vambrace.encounters.scenario.sources import Source, rule_choices
from vambrace.encounters.views.legend import legend_of
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.formats.wire import to_json_ready
from vambrace.replays.playback.frames import frames_of
from vambrace.replays.recording import Recording
from vambrace.replays.regression.check import VERDICTS, check_recording
from vambrace.replays.regression.report import VERDICT_WORDS, CheckReport, consequence
from vambrace.replays.regression.usage import legend_for
from vambrace.replays.rerun.rerunning import commands_of
from vambrace.simulation.odds import Simulation
from vambrace.simulation.verdicts import verdicts
from vambrace.viewer.films import film_of, frames_by_command
from vambrace.viewer.page_builder import page

FIGHTS_COMPARED = 24
RECORDINGS_LISTED = 200


def replay_page(recording: Recording, viewer: Viewer) -> str:
    """One web page that plays the fight. It holds only what `viewer` may know."""
    frames = list(frames_of(recording.playback(), viewer))
    film = film_of(frames, legend_for(recording, viewer, [frame.events for frame in frames]))
    return page("replay", recording.name, viewer=None if viewer is GM else viewer, film=film)


def odds_page(simulation: Simulation, against: str = "the other rules") -> str:
    changes = simulation.changes.lines(against) if simulation.changes else []
    changes += verdicts(simulation)
    return page(
        "odds",
        simulation.name,
        against=against,
        changes=changes,
        simulation=to_json_ready(simulation),
    )


def check_page(
    report: CheckReport, rules: Source | Sequence[Source] = (), finish: bool = False
) -> str:
    """The report, with its first changed fights before and after. Pass what `check` was given."""
    differing = [each for each in report.recordings if each.verdict != "same"]
    differing.sort(key=lambda each: VERDICTS.index(each.verdict), reverse=True)
    comparable = [
        each.file for each in differing if each.verdict != "unreadable" and not each.updated
    ]
    cited = [example.file for group in report.groups for example in group.examples]
    files = dict.fromkeys([*(file for file in cited if file in comparable), *comparable])
    fights = [_comparison(file, rules, finish) for file in list(files)[:FIGHTS_COMPARED]]
    counts = [
        [each, VERDICT_WORDS[each], report.counts[each]]
        for each in VERDICTS
        if each in report.counts
    ]
    return page(
        "check",
        "Rule check",
        counts=counts,
        groups=to_json_ready(report.groups),
        recordings=[
            {"file": each.file, "verdict": VERDICT_WORDS[each.verdict], "note": consequence(each)}
            for each in differing[:RECORDINGS_LISTED]
        ],
        left_out=max(0, len(differing) - RECORDINGS_LISTED),
        fights=[fight for fight in fights if fight is not None],
    )


def _comparison(file: str, rules: Source | Sequence[Source], finish: bool) -> Wire | None:
    before = Recording.load(file)
    checked, fight = check_recording(before, [choice for choice, _ in rule_choices(rules)], finish)
    if not fight.steps:
        return None
    after = Recording.of(fight)
    places = {command.number: index for index, command in enumerate(commands_of(before.steps))}
    return {
        "file": file,
        "note": consequence(checked),
        "findings": [
            {"step": places[each.step], "recorded": each.step, "text": str(each)}
            for each in checked.findings
        ],
        "before": film_of(frames_by_command(before), legend_of(before.header.rules)),
        "after": film_of(frames_by_command(after), legend_of(after.header.rules)),
    }
