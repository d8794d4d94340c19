"""The steps of a fight. History only grows: an answer, an undo or a redo is one more step."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Protocol, overload

from msgspec import Struct

from vambrace.components.commands import Answer, Begin, Redo, Undo
from vambrace.ecs.errors import Rejected
from vambrace.encounters.play.steps import SPECTATOR, Prompt, Step
from vambrace.encounters.views.visibility import GM, Viewer, Wire


class ArchivedSteps(Protocol):
    """The steps from before a snapshot, fetched only when one is needed."""

    def step(self, number: int) -> Step: ...
    def told(self, number: int) -> Step: ...
    def find(self, key: str) -> int | None: ...


class HistoryState(Struct):
    """A history's counters and positions. Its size does not grow with the number of steps."""

    length: int = 0
    standing: int = 0
    """The last command that is not undone, or 0."""
    undone: int = 0
    """The last undo that can be redone, or 0."""
    prompts: dict[str, int] = {}
    """How many prompts each combatant has had; the GM's are under the empty id."""
    seen: dict[str, int] = {}
    """How many events each player has seen in the first `counted` steps."""
    counted: int = 0
    waiting: list[int] = []
    """The commands that are set aside until the GM's has finished. The last goes on first."""


def command_key(by: Viewer, command_id: str) -> str:
    """Each player has command ids of their own, and the GMs share theirs."""
    return json.dumps([None if by is GM else by, command_id])


class History(Sequence[Step]):
    def __init__(
        self, counters: HistoryState | None = None, earlier: ArchivedSteps | None = None
    ) -> None:
        self.counters = counters or HistoryState()
        self._earlier = earlier
        self._first = self.counters.length
        self._steps: list[Step] = []
        self._numbers: dict[str, int] = {}

    def __len__(self) -> int:
        return self.counters.length

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        number = range(len(self))[index]
        if number >= self._first:
            return self._steps[number - self._first]
        assert self._earlier is not None
        return self._earlier.step(number)

    def told(self, number: int) -> Step:
        """A step for its command and events. From the archive, it comes without its changes."""
        if number >= self._first or self._earlier is None:
            return self[number]
        return self._earlier.told(number)

    def append(self, step: Step) -> None:
        counters, kind = self.counters, type(step.command)
        if step.sets_aside:
            counters.waiting.append(counters.standing)
            try:
                counters.standing = self.standing_before(counters.standing)
            except Rejected:
                # There is no archive to ask. `standing_before` works it out once there is one.
                counters.standing = step.number
        elif step.resumed:
            counters.waiting.pop()
            # While it is paused, a redo can go ahead of it.
            counters.standing, counters.undone = step.number, counters.undone if step.pause else 0
        elif kind is Undo:
            counters.standing, counters.undone = (
                self.standing_before(counters.standing),
                step.number,
            )
        elif kind is Answer:
            counters.undone = 0
        elif kind is Redo:
            counters.standing, counters.undone = step.number, self[counters.undone - 1].undone
        elif kind is not Begin:
            counters.standing, counters.undone = step.number, 0
        step.standing, step.undone = counters.standing, counters.undone
        if step.pause is not None and not (
            step.resumed and self._is_asked_again(step.pause.prompt)
        ):
            asked = step.pause.prompt.combatant or ""
            counters.prompts[asked] = counters.prompts.get(asked, 0) + 1
        if step.id is not None:
            self._numbers[command_key(step.by, step.id)] = step.number
        counters.length += 1
        self._steps.append(step)

    def _is_asked_again(self, prompt: Prompt) -> bool:
        return prompt.id != self.next_prompt_id(prompt.combatant)

    def standing_before(self, number: int) -> int:
        """The command that stands under the one at `number`, or 0."""
        before = self[number - 1]
        if before.sets_aside and before.standing == before.number:
            return self.standing_before(self[before.number - 1].standing)
        return before.standing

    def set_aside(self) -> list[Step]:
        """The waiting command that goes on next."""
        return self.command_at(self.counters.waiting[-1])

    def truncate(self, counters: HistoryState) -> None:
        """Go back to how history stood at `counters`, as if the later steps had never been."""
        del self._steps[counters.length - self._first :]
        self._numbers = {key: at for key, at in self._numbers.items() if at < counters.length}
        self.counters = counters

    def shed(self) -> None:
        """Drop the steps from memory. From now on they are fetched from the archive."""
        self.count_what_was_seen()
        self._first, self._steps, self._numbers = len(self), [], {}

    def command_at(self, number: int) -> list[Step]:
        """The steps of one command: its own, and its answers'. There is none at 0."""
        steps = [self[number]] if number else []
        while steps and steps[-1].pause and steps[-1].number + 1 < len(self):
            following = self[steps[-1].number + 1]
            if not isinstance(following.command, Answer):
                break
            steps.append(following)
        return steps

    def last_command(self) -> list[Step]:
        return self.command_at(self.counters.standing)

    def undoable(self) -> list[Step]:
        """The last command. The steps that undoing it needs are fetched before anything changes."""
        steps = self.last_command()
        if steps:
            self.standing_before(steps[0].number)
        return steps

    def last_undone(self) -> list[Step]:
        undo = self.counters.undone
        return self.command_at(self[undo - 1].standing) if undo else []

    def with_id(self, by: Viewer, command_id: str) -> Step | None:
        key = command_key(by, command_id)
        number = self._numbers.get(key)
        if number is None and self._earlier is not None:
            number = self._earlier.find(key)
        return None if number is None or number >= len(self) else self[number]

    def next_prompt_id(self, combatant: str | None) -> str:
        # Counted for each combatant, so that a gap tells no player of another's prompts.
        number = self.counters.prompts.get(combatant or "", 0) + 1
        return str(number) if combatant is None else f"{combatant}#{number}"

    def revision(self, viewer: Viewer) -> int:
        """The GM's counts steps. A player's counts the events that they saw, so it has no gaps."""
        if viewer is GM:
            return len(self)
        seen = self.count_what_was_seen()
        return seen.get(viewer, seen[SPECTATOR])

    def revision_after(self, cursor: int, viewer: Viewer) -> int:
        """The revision, for a viewer who claims to have had `cursor`."""
        revision = self.revision(viewer)
        if not 0 <= cursor <= revision:
            raise Rejected(
                "bad-cursor", "expected a revision from 0 to {revision}", revision=revision
            )
        return revision

    def require_revision(self, claimed: int | None, viewer: Viewer) -> None:
        if claimed is not None and claimed != self.revision(viewer):
            raise Rejected(
                "stale-revision",
                "the fight is at revision {revision}",
                revision=self.revision(viewer),
            )

    def count_what_was_seen(self) -> dict[str, int]:
        counters = self.counters
        seen = counters.seen
        seen.setdefault(SPECTATOR, 0)
        for step in self[counters.counted :]:
            for players in step.roster.players.values():
                for player in players:
                    seen.setdefault(player, seen[SPECTATOR])
            for player in seen:
                seen[player] += len(step.wire_for(player))
        counters.counted = len(self)
        return seen

    def since(self, revision: int, viewer: Viewer) -> list[Wire]:
        """The events that a viewer has missed. It costs as many steps as lie in between."""
        if viewer is GM:
            steps = map(self.told, range(revision, len(self)))
            return [event for step in steps for event in step.wire_for(GM)]
        missed = self.revision(viewer) - revision
        backwards: list[Wire] = []
        for number in reversed(range(len(self))):
            if len(backwards) >= missed:
                break
            backwards += reversed(self.told(number).wire_for(viewer))
        return backwards[:missed][::-1]
