"""One command and all that came of it, and the prompt at which it may have paused."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, cast

from msgspec import Struct
from msgspec.structs import asdict

from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.events import Event
from vambrace.ecs.prompts import Choice, Question, Reply
from vambrace.ecs.rolling.dice import Roll, RollKey
from vambrace.ecs.world import Change
from vambrace.encounters.views.visibility import GM, Privacy, Roster, Viewer, Wire, filter_event
from vambrace.formats.wire import to_wire

if TYPE_CHECKING:
    from vambrace import types

SPECTATOR = ""
"""Stands for every name that controls no combatant."""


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


class Resumption(Struct, frozen=True, array_like=True):
    """How a command that was set aside for the GM's has gone on."""

    first_sent: int
    last_sent: int
    """The step at which it was sent or last answered."""
    source: int
    """The first step of the run whose dice and answers it kept."""
    dropped: bool = False
    known_to_gm: list[int] = []
    known_to_players: dict[str, list[int]] = {}
    """Among the events that a viewer may see, the places of those that are no news to them."""

    def news(self, events: list[Wire], viewer: Viewer) -> list[Wire]:
        players = self.known_to_players
        known = (
            self.known_to_gm if viewer is GM else players.get(viewer, players.get(SPECTATOR, []))
        )
        return [event for at, event in enumerate(events) if at not in known]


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
    sets_aside: bool = False
    """An undo that tells nobody, since its command will be sent again after the GM's."""
    resumed: Resumption | None = None

    @property
    def dropped(self) -> bool:
        """Its command was set aside, and was then no longer legal."""
        return self.resumed is not None and self.resumed.dropped

    @property
    def does(self) -> str:
        command = self.command
        return tag_of(type(command)) if isinstance(command, Command) else str(command["do"])

    @property
    def actor(self) -> str | None:
        command = self.command
        if isinstance(command, Command):
            return command.actor if isinstance(command, Action) else None
        return command.get("actor")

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
        events = self.in_full_for(viewer)
        return events if self.resumed is None else self.resumed.news(events, viewer)

    def in_full_for(self, viewer: Viewer) -> list[Wire]:
        """With the events that a resumed command has told already."""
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


class JoinedSteps(Step):
    """What one `submit` came to: its own step, and those of the commands that went on after it."""

    parts: Sequence[Step] = ()

    @classmethod
    def of(cls, parts: Sequence[Step]) -> JoinedSteps:
        joined = cls(**asdict(parts[0]), parts=parts)
        joined.pause = parts[-1].pause
        return joined

    def wire_for(self, viewer: Viewer) -> list[Wire]:
        return [event for part in self.parts for event in part.wire_for(viewer)]
