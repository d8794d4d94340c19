"""The records of a player's export, and their playback."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, cast

from msgspec import Struct

from vambrace.ecs.errors import BadInput
from vambrace.encounters.views.visibility import GM, Viewer, Wire
from vambrace.formats.wire import from_wire
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.playback.frames import Frame, apply_changes

if TYPE_CHECKING:
    from vambrace import types


class ExportHeader(Struct, frozen=True, forbid_unknown_fields=True):
    engine: str
    name: str
    player: str
    unused: list[str] | None = None
    """The keys of a view that mean nothing under the fight's rules. Format 1 lacks them."""

    def admit(self, viewer: Viewer) -> None:
        if viewer != self.player:
            other = "the GM" if viewer is GM else viewer
            raise BadInput(f"this export holds what {self.player} saw, not what {other} did")


class ExportedStep(Struct, frozen=True):
    number: int
    header: ExportHeader
    events: list[Wire]

    def seen_by(self, viewer: Viewer) -> list[types.Event]:
        return cast("list[types.Event]", self.wire_for(viewer))

    def wire_for(self, viewer: Viewer) -> list[Wire]:
        self.header.admit(viewer)
        with reporting_malformed(f"step {self.number}"):
            return deepcopy(self.events)


class ExportPlayback:
    """As `Playback`, for the one player whose export it is."""

    def __init__(self, header: ExportHeader, frames: Sequence[Frame]) -> None:
        self._header = header
        self._frames = frames
        self._view: Wire = {}
        self.players = [header.player]
        self.unread: list[str] = []
        self.position = -1
        self.seek(0)

    def __len__(self) -> int:
        return len(self._frames)

    def __iter__(self) -> Iterator[ExportedStep]:
        return map(self.seek, range(len(self)))

    def seek(self, number: int) -> ExportedStep:
        number = range(len(self))[number]
        if number < self.position:
            self._view, self.position = {}, -1
        while self.position < number:
            self.position += 1
            with reporting_malformed(f"step {self.position}"):
                changes = self._frames[self.position].changes
                from_wire([keys for keys, *_ in changes], list[list[str]])
                apply_changes(self._view, changes)
        return ExportedStep(number, self._header, self._frames[number].events)

    def view(self, viewer: Viewer) -> types.View:
        self._header.admit(viewer)
        return cast("types.View", deepcopy(self._view))

    def shared_views(self, viewer: Viewer) -> Iterator[tuple[ExportedStep, Wire]]:
        return ((step, dict(self.view(viewer))) for step in self)
