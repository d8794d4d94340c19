"""What a live table is told in words, besides its events and its view."""

from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice

from msgspec import Struct, json

from vambrace.encounters.encounter import Encounter
from vambrace.encounters.narration.narrator import Narrator
from vambrace.encounters.narration.questions import WordedPrompt
from vambrace.encounters.play.steps import Step
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.viewer.lines import log_lines
from vambrace.viewer.shapes import Line

MAX_WORDED_STEPS = 1000
_VOIDS_ITS_OWN = ("command-dropped", "command-restarted")


class _Pending(Struct):
    pending: Wire | None


def question_for(fight: Encounter, viewer: Viewer, narrator: Narrator) -> WordedPrompt | None:
    """It is worded from the viewer's own view, so it tells them nothing that is hidden."""
    if fight.pending is None:
        return None
    pending = json.decode(fight.view_json(viewer), type=_Pending).pending
    return None if pending is None else narrator.questions.ask(pending)


def lines_since(fight: Encounter, cursor: int, viewer: Viewer, narrator: Narrator) -> list[Line]:
    """Each line names its command, and one that takes a command back names that one too."""
    missed = list(islice(_missed(fight, cursor, viewer), MAX_WORDED_STEPS + 1))[::-1]
    lines = []
    if len(missed) > MAX_WORDED_STEPS:
        del missed[0]
        lines.append(Line("left-out", "Earlier lines are left out. The recording has them all."))
    narrator.note_leavers([event for _, events in missed for event in events])
    for step, events in missed:
        takes_back = any(event["event"] == "undone" for event in events)
        history = fight.runner.history
        command = _mark(
            fight, history.standing_before(step.number) if takes_back else step.standing
        )
        for line in log_lines(events, narrator):
            if line.kind == "undone" or line.kind in _VOIDS_ITS_OWN:
                line.undoes = command
            else:
                line.command = command
            lines.append(line)
    return lines


def _missed(fight: Encounter, cursor: int, viewer: Viewer) -> Iterator[tuple[Step, list[Wire]]]:
    """The latest first. A GM's revision counts steps, and a player's the events that they saw."""
    history, left = fight.runner.history, fight.revision(viewer) - cursor
    for number in reversed(range(len(history))):
        if left <= 0:
            break
        step = history.told(number)
        if events := step.wire_for(viewer):
            yield step, events if viewer is GM else events[-left:]
        left -= 1 if viewer is GM else len(events)


def _mark(fight: Encounter, number: int) -> str:
    """For the command that stands at a step. The number would count the steps that are hidden."""
    resumed = fight.runner.history.told(number).resumed
    first = resumed.first_sent if resumed else number
    key = blake2b(fight.seed, person=b"log").digest()
    return blake2b(str(first).encode(), key=key, digest_size=6).hexdigest()
