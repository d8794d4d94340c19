"""The commands of a recording that were not undone, as one viewer saw them."""

from collections.abc import Iterable

from msgspec import Struct

from vambrace.ecs.rolling.dice import Roll
from vambrace.encounters.play.steps import Step
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.formats.wire import to_wire
from vambrace.replays.playback.exported import ExportedStep


class Played(Struct):
    """One command with its answers. A player has only its events."""

    number: int
    last: int = 0
    """The step of its last answer."""
    events: list[Wire] = []
    command: Wire | None = None
    rolls: list[Roll] = []


def standing_commands(steps: Iterable[Step | ExportedStep], viewer: Viewer) -> list[Played]:
    standing: list[Played] = []
    undone: list[Played] = []
    paused = False
    for step in steps:
        events = step.in_full_for(viewer) if isinstance(step, Step) else step.wire_for(viewer)
        kinds = [event["event"] for event in events]
        if isinstance(step, Step):
            command = to_wire(step.command)
            does = command["do"]
        else:
            does = "undo" if "undone" in kinds else "redo" if "redone" in kinds else ""
            does = does or ("answer" if paused else "")
            paused = "prompted" in kinds
        if does == "undo":
            undone.append(standing.pop())
        elif does == "redo":
            standing.append(undone.pop())
        else:
            if does != "answer":
                standing.append(Played(step.number))
            played = standing[-1]
            if "command-restarted" in kinds:
                played.events.clear()
            played.events += events
            played.last = step.number
            if viewer is GM and isinstance(step, Step) and not step.dropped:
                played.command = played.command or command
                played.rolls += step.rolls
    return standing
