"""Runs a recording's causes again under its own frozen rules, and compares the effects."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Begin
from vambrace.ecs.errors import Rejected
from vambrace.ecs.text import printable
from vambrace.ecs.version import VERSION
from vambrace.encounters.edits.as_read import without_sheet
from vambrace.encounters.play.interrupting import resume, run_as_recorded
from vambrace.encounters.play.runner import Runner
from vambrace.encounters.play.steps import Step
from vambrace.encounters.scenario.loading import Scenario
from vambrace.formats.wire import to_json_ready
from vambrace.replays.format.recorder import Recorder
from vambrace.replays.format.records import Header, StoredStep
from vambrace.replays.format.restoring import reporting_malformed, stored_command
from vambrace.replays.rerun.rerunning import validated_command

_COMPARED = ("rolls", "events", "patches", "derived", "pause", "replies", "resumed")


class Difference(Struct, frozen=True):
    """The first place where a run left its recording."""

    step: int
    place: str
    recorded: object
    now: object
    engine: str = VERSION
    """The version that the recorded fight began under."""

    def __str__(self) -> str:
        found = f"step {self.step}, {self.place}: {_format(self.now)}, was {_format(self.recorded)}"
        if self.engine == VERSION:
            return found
        return (
            f"{found}. The recording is from Vambrace {self.engine[:40]} and this is {VERSION}: "
            "`vambrace check` shows what has changed, and the changelog lists each rule whose "
            "results did"
        )


def _format(value: object) -> str:
    """As `repr` would, but names stay as they were typed."""
    if isinstance(value, dict):
        pairs = (f"{_format(key)}: {_format(each)}" for key, each in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_format, value))}]"
    return f"'{printable(value)}'" if isinstance(value, str) else repr(value)


def run_again(runner: Runner, stored: StoredStep) -> Step:
    """Send a recorded command, with its recorded answers."""
    if stored.sets_aside:
        return runner.set_aside()
    if stored.resumed and stored.resumed.dropped:
        return resume(runner)
    command = stored_command(stored.command)
    if not isinstance(command, Begin):
        command = validated_command(command, stored.sender, runner)
    return run_as_recorded(runner, command, stored.sender, bool(stored.resumed), stored.replies)


def first_difference(
    scenario: Scenario, header: Header, steps: Sequence[StoredStep]
) -> Difference | None:
    runner, recorder = Runner(scenario, header.seed), Recorder(scenario, header)
    for number, recorded in enumerate(steps):
        try:
            with reporting_malformed(f"step {number}"):
                now = recorder.add(run_again(runner, recorded))
        except Rejected as rejection:
            cause = f"rejected: {rejection}"
            return Difference(number, "command", "accepted", cause, header.engine)
        if recorded.replies == without_sheet(now.replies):
            # Format 1 need not hold a newcomer's gear.
            now = replace(now, replies=recorded.replies)
        for name in _COMPARED:
            before, after = getattr(recorded, name), getattr(now, name)
            if before != after:
                with reporting_malformed(f"step {number}"):
                    found = _narrow(number, name, to_json_ready(before), to_json_ready(after))
                return replace(found, engine=header.engine)
    return None


def _narrow(step: int, place: str, before: object, after: object) -> Difference:
    if isinstance(before, list) and isinstance(after, list):
        before, after = dict(enumerate(before)), dict(enumerate(after))
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            if before.get(key) != after.get(key):
                return _narrow(step, f"{place}.{key}", before.get(key), after.get(key))
    return Difference(step, place, before, after)
