"""What has been told of a command so far, and to whom."""

from vambrace.components.events import CommandRestarted
from vambrace.ecs.events import Event
from vambrace.encounters.play.steps import Step
from vambrace.encounters.views.visibility import GM, Viewer, Wire, filter_event
from vambrace.formats.wire import to_wire

_FOR_SOME = ("command-restarted", "prompt-withdrawn")
"""A step's `resumed` says who is told these."""
_NOTICES = (*_FOR_SOME, "command-dropped")
"""These tell of a run as a whole, and are none of its events."""


def audience_of(steps: list[Step]) -> list[str] | None:
    """The sides that are told of an undo: only those that saw something of the command."""
    sides: set[str] = set()
    for step, event in _told(steps):
        subject = step.roster.sides.get(event.get("actor") or event.get("target") or "")
        if "audience" in event:
            sides.update(event["audience"])
        elif step.privacy()[event["event"]].public is not None or step.roster.open_numbers:
            return None
        elif subject is not None:
            sides.add(subject)
    return sorted(sides)


def unnoticed_by(steps: list[Step]) -> dict[str, Wire | None] | None:
    """The sides from whose sight the whole of a command was kept."""
    told = _told(steps)
    sides = {side for _, event in told for side in event.get("sight", ())}
    for step, event in told if sides else ():
        privacy = step.privacy()[event["event"]]
        sides -= {side for side in sides if filter_event(event, privacy, step.roster, {side})}
    return dict.fromkeys(sorted(sides)) or None


def _told(steps: list[Step]) -> list[tuple[Step, Wire]]:
    return [
        (step, event)
        for step in steps
        for event in step.in_full_for(GM)
        if event["event"] not in _FOR_SOME
    ]


def shown_events(steps: list[Step], viewer: Viewer = GM) -> list[Wire]:
    """The events of a command's latest run, as far as they have been sent out."""
    shown: list[Wire] = []
    for event in (event for step in steps for event in step.in_full_for(viewer)):
        if event["event"] == "command-restarted":
            shown = []
        elif event["event"] not in ("prompted", *_NOTICES):
            shown.append(event)
    return shown


def unshown_events(events: list[Event], earlier: list[Step]) -> list[Event]:
    """The events that have not been shown yet, or all of them if the shown ones have changed."""
    shown = shown_events(earlier)
    if to_wire(events[: len(shown)]) == shown:
        return events[len(shown) :]
    return [CommandRestarted(), *events]
