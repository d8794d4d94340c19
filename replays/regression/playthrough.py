"""Plays a recording's commands in order from the start, for as long as they fit."""

from collections.abc import Iterable

from vambrace.components.turns import Outcome, Turn
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.errors import Rejected
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.steps import Step
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.views.state import derive
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.wire import to_wire
from vambrace.replays.format.recorder import net_patches, touched_combatants
from vambrace.replays.format.records import Patch
from vambrace.replays.recording import Recording
from vambrace.replays.rerun.compared_values import compared_events, values_of
from vambrace.replays.rerun.rerunning import RecordedCommand, commands_of, send_again


class Playthrough:
    """With `finish`, the tactics play on where the commands stop fitting."""

    def __init__(self, recording: Recording, scenario: Scenario, finish: bool = False) -> None:
        self.encounter = fight = Encounter.unstarted(scenario, recording.header.seed)
        self.identical = True
        self.identical_until = 0
        """The commands before this step gave the recorded events and left the recorded state."""
        self.stopped: str | None = None
        self.first_drift: tuple[RecordedCommand, int, list[Wire]] | None = None
        """The first command whose events have other values, its round, and those events."""
        self.sources: dict[int, RecordedCommand] = {}
        """The recorded command of each step, but for those that the tactics played."""
        self._derived: dict[str, dict[str, int]] = {}
        self._standing: list[bool] = []
        self._undone: list[bool] = []
        """For the commands that stand and those that can be redone, whether each was sent."""
        was_over = False
        for recorded in commands_of(recording.steps):
            if was_over and finish and not recorded.rewinds:
                self._finish()
            if self._is_due(recorded, was_over):
                try:
                    step = send_again(recorded, fight.runner)
                except Exception as error:
                    cause = error if isinstance(error, Rejected) else f"a rule raises {error!r}"
                    self.stopped = f"{self._place(recorded)}: {cause}"
                    self.identical = False
                    break
                self.sources[step.number] = recorded
                if self.first_drift is None:
                    self._compare_events(recorded, step)
                self.identical = self.identical and self._leaves_same_state(recorded, step)
                if self.identical:
                    self.identical_until = recorded.number + len(recorded.steps)
            else:
                self.identical = False
            was_over = _is_over(recorded, was_over)
        if finish and fight.steps and (was_over or self.stopped):
            self._finish()

    def _is_due(self, recorded: RecordedCommand, was_over: bool) -> bool:
        """Whether to play it. Once the fight is won, further fighting and its undos are skipped."""
        if recorded.command["do"] == "undo":
            self._undone.append(self._standing.pop())
            return self._undone[-1]
        due = self._undone.pop() if recorded.rewinds else was_over or not self.encounter.over
        self._standing.append(due)
        return due

    def _place(self, recorded: RecordedCommand) -> str:
        turn = self.encounter.runner.fight.scene.get(Turn)
        return (
            f"round {turn.round if turn else 1}, step {recorded.number}, {recorded.command['do']}"
        )

    def _finish(self) -> None:
        while self.encounter.fighting or self.encounter.pending:
            self.identical = False
            self.encounter.auto()

    def _compare_events(self, recorded: RecordedCommand, step: Step) -> None:
        events, before = compared_events(to_wire(step.events)), recorded.events
        if events == before:
            return
        self.identical = False
        if list(map(values_of, events)) != list(map(values_of, before)):
            self.first_drift = recorded, self.encounter.runner.fight.scene[Turn].round, events

    def _leaves_same_state(self, recorded: RecordedCommand, step: Step) -> bool:
        """A quick test for the usual case. If it fails, `DirectEffects` decides."""
        patches = net_patches(step.changes)
        for stored in recorded.steps:
            self._derived.update(stored.derived)
        touched = touched_combatants(patches, self.encounter.runner.fight)
        return _fields_of(patches) == _fields_of(recorded.patches) and all(
            derive(creature) == self._derived.get(creature.name) for creature in touched
        )


def _fields_of(patches: Iterable[Patch]) -> dict[object, Wire | None]:
    ends: dict[object, Wire | None] = {}
    for patch in patches:
        key = (patch.path, patch.component)
        ends[key] = None if patch.fields is None else (ends.get(key) or {}) | patch.fields
    return ends


def _is_over(recorded: RecordedCommand, before: bool) -> bool:
    for patch in recorded.patches:
        if patch.component == tag_of(Outcome):
            before = patch.fields is not None
    return before
