"""A recording as the page plays it: a first view, then each step's changes and log lines."""

from collections.abc import Collection, Iterable, Iterator
from copy import deepcopy
from typing import cast

from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.views.legend import Legend
from vambrace.encounters.views.visibility import GM, Wire
from vambrace.replays.playback.frames import Frame, ViewChange, apply_changes, changes_between
from vambrace.replays.recording import Recording
from vambrace.replays.rerun.rerunning import commands_of
from vambrace.schemas.view_shapes import View
from vambrace.viewer.lines import log_lines
from vambrace.viewer.shapes import Film, FilmStep, Member


def film_of(frames: Iterable[Frame], legend: Legend) -> Film:
    view: Wire = {}
    shown: dict[str, str] = {}
    met: dict[tuple[str, str, str], None] = {}
    narrator, first, steps = Narrator({}), None, []
    for frame in frames:
        apply_changes(view, frame.changes)
        names = {id: entry["name"] for id, entry in view["combatants"].items()}
        narrator.meet(names)
        met |= {(id, names[id], view["combatants"][id]["side"]): None for id in names}
        changes: list[ViewChange] = [] if first is None else list(frame.changes)
        lines = log_lines(frame.events, narrator)
        marked = {id: narrator.name(id) for id in names if narrator.name(id) != names[id]}
        if first is None:
            first = deepcopy(view)
            for id, name in marked.items():
                first["combatants"][id]["name"] = name
        else:
            rewritten = _with_new_entries(frame, names)
            changes += [
                [["combatants", id, "name"], marked.get(id, name)]
                for id, name in names.items()
                if marked.get(id) != shown.get(id) or (id in marked and id in rewritten)
            ]
        shown = marked
        steps.append(FilmStep(changes, lines))
    return Film(cast(View, first), steps, legend, [Member(*each) for each in met])


def _with_new_entries(frame: Frame, ids: Collection[str]) -> Collection[str]:
    """Those whose names the frame's changes write, and so take the marks from."""
    paths = [tuple(change[0]) for change in frame.changes]
    if () in paths or ("combatants",) in paths:
        return ids
    return {path[1] for path in paths if path[0] == "combatants" and path[2:] in ((), ("name",))}


def frames_by_command(recording: Recording) -> Iterator[Frame]:
    """The GM's frames, one for each command with its answers, so that two runs stay in step."""
    playback, before = recording.playback(), None
    for command in commands_of(recording.steps):
        playback.seek(command.number + len(command.steps) - 1)
        after = playback.shared_view(GM)
        yield Frame(command.events, list(changes_between(before, after)))
        before = after
