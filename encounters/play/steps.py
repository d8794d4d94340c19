"""One command and all that came of it, and the prompt at which it may have paused."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

from msgspec import Struct

from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Command
from vambrace.ecs.events import Event
from vambrace.ecs.prompts import Choice, Question, Reply
from vambrace.ecs.rolling.dice import Roll, RollKey
from vambrace.ecs.world import Change
from vambrace.encounters.views.visibility import GM, Privacy, Roster, Viewer, Wire, filter_event
from vambrace.formats.wire import to_wire

if TYPE_CHECKING:
    from vambrace import types


class Prompt(Struct, frozen=True):
    """A choice that the fight is waiting for."""

    id: str
    kind: str
    combatant: str | None
    """Whose choice it is; None if it is the GM's own."""
    asks: list[str]
    """The players who may answer, besides the GM."""
    options: list[Choice]
    default: Choice
    subject: str | None
    details: dict[str, int | str]
    rule: str | None

    @property
    def question(self) -> Question:
        return Question(
            self.kind, self.combatant, self.options, self.default, self.subject, self.details
        )


class Pause(Struct, frozen=True, array_like=True):
    """What is needed, besides its steps, to run a paused command again."""

    prompt: Prompt
    count: int
    faces_left: dict[str, list[int]]


def faces_left(pause: Pause | None) -> dict[str, list[int]]:
    """The faces that a command still holds for the rolls after its open prompt."""
    return pause.faces_left if pause else {}


class Step(Struct, eq=False, gc=False):
    """One command and all that came of it. Only `seen_by` is fit to pass on to a player."""

    number: int
    command: Command | Wire
    """A step that was loaded keeps its command and events as they were stored."""
    by: Viewer
    events: Sequence[Event | Wire]
    changes: list[Change]
    rolls: list[Roll]
    replies: list[Reply]
    pause: Pause | None
    roster: Roster
    stored_privacy: Mapping[str, Privacy] | None = None
    standing: int = 0
    undone: int = 0
    """`standing` and `undone` are those of `HistoryState`, as they were after this step."""
    earlier_roll_keys: list[RollKey] | None = None
    """In a stored step that moved the clock, the keys of the rolls made at the earlier time."""

    @property
    def id(self) -> str | None:
        command = self.command
        return command.id if isinstance(command, Command) else command.get("id")

    @property
    def meta(self) -> object:
        """The host's own `meta`, as the command carried it."""
        command = self.command
        return command.meta if isinstance(command, Command) else command.get("meta")

    def privacy(self) -> dict[str, Privacy]:
        """For each kind of event in this step."""
        return {
            tag_of(type(each)) if isinstance(each, Event) else each["event"]: self._privacy(each)
            for each in self.events
        }

    def seen_by(self, viewer: Viewer) -> list[types.Event]:
        """The events that a player or the GM may see, ready for JSON."""
        return cast("list[types.Event]", self.wire_for(viewer))

    def wire_for(self, viewer: Viewer) -> list[Wire]:
        """As `seen_by`, typed for code that handles the events of any rule."""
        events: list[Wire] = to_wire(self.events)
        if viewer is GM:
            return events
        sides = self.roster.sides_of(viewer)
        seen = [
            filter_event(event, self._privacy(source), self.roster, sides)
            for event, source in zip(events, self.events, strict=True)
        ]
        return [event for event in seen if event is not None]

    def _privacy(self, event: Event | Wire) -> Privacy:
        if isinstance(event, Event):
            return Privacy(event.public, event.for_target, event.private_rule, event.refers_to)
        return (self.stored_privacy or {}).get(event["event"], Privacy())
