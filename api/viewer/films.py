"""A recording as the page plays it: a first view, then each step's changes and log lines."""

from collections.abc import Iterable, Iterator

from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.legend import legend_of
from vambrace.encounters.views.visibility import GM, Wire
from vambrace.formats.wire import to_json_ready
from vambrace.replays.playback.frames import Frame, apply_changes, changes_between
from vambrace.replays.recording import Recording
from vambrace.replays.rerun.rerunning import commands_of
from vambrace.viewer.lines import log_lines


def film_of(frames: Iterable[Frame], rules: Iterable[str]) -> Wire:
    view: Wire = {}
    names: dict[str, str] = {}
    narrator, first, steps = Narrator(names), None, []
    for frame in frames:
        apply_changes(view, frame.changes)
        names.update((key, entry["name"]) for key, entry in view["combatants"].items())
        changes: list[object] = [] if first is None else list(frame.changes)
        first = first or frame.changes[0][1]
        steps.append({"changes": changes, "lines": log_lines(frame.events, narrator)})
    return {"first": first, "steps": steps, "legend": to_json_ready(legend_of(rules))}


def frames_by_command(recording: Recording) -> Iterator[Frame]:
    """The GM's frames, one for each command with its answers, so that two runs stay in step."""
    playback, before = recording.playback(), None
    for command in commands_of(recording.steps):
        playback.seek(command.number + len(command.steps) - 1)
        after: Wire = dict(playback.view(GM))
        yield Frame(command.events, list(changes_between(before, after)))
        before = after
