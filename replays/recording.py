"""A fight's causes and effects, to save, load, play back, resume and verify."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NoReturn, TypeVar
from weakref import WeakKeyDictionary

from msgspec import json

from vambrace.ecs.catalog import tag_of
from vambrace.ecs.errors import BadInput, errors_in_file
from vambrace.ecs.world import Change
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.views.legend import legend_of
from vambrace.formats.wire import from_wire
from vambrace.replays.collector import collector_paused
from vambrace.replays.digest import digest_of, digest_of_export
from vambrace.replays.format import container
from vambrace.replays.format.files import write_atomically
from vambrace.replays.format.recorder import Recorder, header_of
from vambrace.replays.format.records import Header, StoredStep
from vambrace.replays.format.restoring import Restorer, at_step, reporting_malformed, scenario_of
from vambrace.replays.format.unpack_limit import UnpackLimit
from vambrace.replays.format.validation import require_valid_changes, require_valid_fight
from vambrace.replays.playback.exported import ExportHeader, ExportPlayback
from vambrace.replays.playback.frames import Frame, frames_of
from vambrace.replays.playback.playback import Playback
from vambrace.replays.rerun.verify import Difference, first_difference
from vambrace.rules.loading.added_rules import AddedRules
from vambrace.rules.loading.ruleset import Settings

Head = TypeVar("Head")
Steps = TypeVar("Steps")

# Each encounter's records so far, so that saving after every command encodes each step once.
_recorders: WeakKeyDictionary[Encounter, Recorder] = WeakKeyDictionary()
# What a resumed encounter began with, until it is first recorded.
_resumed: WeakKeyDictionary[Encounter, Recording] = WeakKeyDictionary()


class CutRecordingWarning(UserWarning):
    """A recording ended early. Every whole step before the cut was loaded."""


class Recording:
    """It holds the seed and every secret of the fight, so it is the GM's to keep."""

    def __init__(
        self, header: Header, steps: Sequence[StoredStep], cut: bool = False, file: str = ""
    ) -> None:
        self.header = header
        self.steps = steps
        self.cut = cut
        self.file = file

    def __len__(self) -> int:
        """Its number of steps."""
        return len(self.steps)

    @classmethod
    def of(cls, encounter: Encounter) -> Recording:
        """The fight so far. The encounter can go on, and be recorded again."""
        with collector_paused():
            if encounter not in _recorders:
                _recorders[encounter] = _recorder_for(encounter)
            recorder = _recorders[encounter]
            for step in encounter.steps[len(recorder.stored) :]:
                recorder.add(step)
        return cls(recorder.header, recorder.stored.copy())

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Recording:
        """Raises `BadInput` for a damaged file; warns, and sets `cut`, for one that ends early."""
        try:
            with Path(path).open("rb") as file:
                data = file.read(container.OPENING_BYTES)
                with errors_in_file(path):
                    container.format_of(data)
                data += file.read()
        except OSError as error:
            raise BadInput(str(error.strerror), file=str(path)) from error
        return cls.from_bytes(data, str(path))

    @classmethod
    def from_bytes(cls, data: bytes, file: str = "") -> Recording:
        with errors_in_file(file), collector_paused():
            records, cut, format = container.unpack(data)
            if len(records) < 2:
                raise BadInput("the recording ends before its first step")
            if format == container.EXPORT_FORMAT:
                recording: Recording = Export(*_read(records, ExportHeader, list[Frame]), cut, file)
            else:
                recording = cls(*_read(records, Header, list[StoredStep]), cut, file)
                Restorer(recording.header).require_valid_start()
        if cut:
            message = f"{file or 'the recording'} is cut short after step {len(records) - 2}"
            warnings.warn(message, CutRecordingWarning, stacklevel=2)
        return recording

    @property
    def name(self) -> str:
        """The scenario's name."""
        return self.header.name

    def to_bytes(self) -> bytes:
        return _packed(container.FORMAT, self.header, *self.steps)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the file whole. If that fails, what was there before is still there."""
        write_atomically(Path(path), [self.to_bytes()])

    def playback(self) -> Playback:
        with errors_in_file(self.file):
            return Playback(self.header, self.steps)

    def digest(self) -> str:
        """Short text for a diff: the rules chosen, each command and its outcome, and the end."""
        with errors_in_file(self.file), reporting_malformed("steps"):
            return digest_of(self.header, self.steps)

    def export(self, player: str) -> Export:
        """A playback-only copy with only what a player saw. Any other name is a spectator's."""
        if not isinstance(player, str):
            raise TypeError("an export is for a player; the GM's copy is the recording itself")
        with errors_in_file(self.file), reporting_malformed("steps"):
            frames = list(frames_of(self.playback(), player))
        return Export(ExportHeader(self._engine, self.name, player, self.unused_keys), frames)

    @property
    def unused_keys(self) -> list[str] | None:
        """The keys of a view that mean nothing under its rules, if that is known."""
        return legend_of(list(self.rules_played)).unused

    @property
    def rules_played(self) -> Settings:
        """The rules that are on at some point of the fight, each with its last settings."""
        rules, tag = dict(self.header.rules), tag_of(AddedRules)
        with errors_in_file(self.file), reporting_malformed("steps"):
            for step in self.steps:
                for patch in step.patches:
                    if patch.component == tag and "settings" in (fields := patch.fields or {}):
                        rules |= json.decode(fields["settings"], type=Settings)
        return rules

    @property
    def _engine(self) -> str:
        return self.header.engine

    def resume(self) -> Encounter:
        """The fight where the recording ends, under the rules that it was played with."""
        with errors_in_file(self.file), collector_paused():
            restorer = Restorer(self.header)
            scenario = scenario_of(self.header, restorer)
            encounter = Encounter.unstarted(scenario, self.header.seed)
            encounter.engine = self.header.engine
            runner = encounter.runner
            unsettled: list[Change] = []
            for number, stored in enumerate(self.steps):
                step = restorer.apply(runner.fight, number, stored)
                restorer.require_all_read()
                # Every state, as an undo can bring any of them back.
                unsettled += step.changes
                with reporting_malformed(f"step {number}"), at_step(number):
                    require_valid_changes(unsettled, paused=step.pause is not None)
                    runner.take_over(step)
                if not step.pause:
                    unsettled.clear()
            with reporting_malformed("steps"):
                require_valid_fight(runner.fight.world.entities(), paused=runner.pause is not None)
        _resumed[encounter] = Recording(self.header, list(self.steps))
        return encounter

    def verify(self) -> Difference | None:
        """Run the fight again under its own rules. None means that it came out exactly the same."""
        with errors_in_file(self.file):
            restorer = Restorer(self.header)
            scenario = scenario_of(self.header, restorer)
            restorer.require_all_read()
            return first_difference(scenario, self.header, self.steps)


class Export(Recording):
    """One player's copy. It plays back for them, and refuses all that needs the fight's causes."""

    def __init__(
        self, header: ExportHeader, frames: Sequence[Frame], cut: bool = False, file: str = ""
    ) -> None:
        self._header = header
        self.player = header.player
        self.frames = frames
        self.cut = cut
        self.file = file

    def _refuse(self) -> NoReturn:
        cause = f"it is a playback-only export for {self.player}; this needs the GM's recording"
        raise BadInput(cause, file=self.file)

    header = steps = property(_refuse)

    def __len__(self) -> int:
        return len(self.frames)

    @property
    def name(self) -> str:
        return self._header.name

    @property
    def unused_keys(self) -> list[str] | None:
        return self._header.unused

    @property
    def _engine(self) -> str:
        return self._header.engine

    def to_bytes(self) -> bytes:
        return _packed(container.EXPORT_FORMAT, self._header, *self.frames)

    def digest(self) -> str:
        with errors_in_file(self.file), reporting_malformed("steps"):
            events = (event for step in self.playback() for event in step.wire_for(self.player))
            return digest_of_export(self.name, self.player, events)

    def playback(self) -> ExportPlayback:  # type: ignore[override]
        with errors_in_file(self.file):
            return ExportPlayback(self._header, self.frames)


def _recorder_for(encounter: Encounter) -> Recorder:
    scenario = encounter.scenario
    if (loaded := _resumed.pop(encounter, None)) is None:
        return Recorder(scenario, header_of(scenario, encounter.seed, encounter.engine))
    recorder = Recorder(scenario, loaded.header)
    for step, stored in zip(encounter.steps, loaded.steps, strict=False):
        recorder.add(step, stored)
    return recorder


def _read(records: list[object], header: type[Head], steps: type[Steps]) -> tuple[Head, Steps]:
    with reporting_malformed("header"):
        first = from_wire(records[0], header)
    with reporting_malformed("steps"):
        return first, from_wire(records[1:], steps)


def _packed(format: str, *records: object) -> bytes:
    return b"".join(container.pack(records, format, UnpackLimit()))
