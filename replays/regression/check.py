"""Runs a recording again under today's code and rules, and says what has changed."""

import warnings
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from vambrace.components.conditions import FLED, GONE, OUT, SURRENDERED, WITHDRAWN
from vambrace.components.turns import Outcome
from vambrace.ecs.errors import BadInput, errors_in_file
from vambrace.ecs.fight import Fight
from vambrace.encounters.encounter import Encounter
from vambrace.replays.collector import collector_paused
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.recording import CutRecordingWarning, Recording
from vambrace.replays.regression.answers import with_answers
from vambrace.replays.regression.direct_effects import DirectEffects
from vambrace.replays.regression.findings import Finding
from vambrace.replays.regression.playthrough import Playthrough
from vambrace.replays.regression.todays_scenario import todays_scenario
from vambrace.rules.loading.ruleset import RuleChoice
from vambrace.systems.lookup import combatants

Verdict = Literal["same", "numbers", "outcome", "cannot-continue", "unreadable"]
VERDICTS: tuple[Verdict, ...] = ("same", "numbers", "outcome", "cannot-continue", "unreadable")
"""From the mildest to the gravest."""


class Ending(Struct, frozen=True, omit_defaults=True):
    over: bool
    winner: str | None
    down: list[str]
    dead: list[str]
    fled: list[str] = []
    surrendered: list[str] = []

    @classmethod
    def of(cls, fight: Fight) -> "Ending":
        outcome, everyone = fight.scene.get(Outcome), combatants(fight)
        alive = [each for each in everyone if GONE not in each.marks]
        return cls(
            outcome is not None,
            outcome.winner if outcome else None,
            [each.name for each in alive if OUT in each.marks and WITHDRAWN not in each.marks],
            [each.name for each in everyone if GONE in each.marks],
            [each.name for each in alive if FLED.name in each.marks],
            [each.name for each in alive if SURRENDERED.name in each.marks],
        )

    def __str__(self) -> str:
        result = f"{self.winner} wins" if self.winner else "no winner" if self.over else "not over"
        lists = ((state, getattr(self, state)) for state in ("down", "dead", "fled", "surrendered"))
        return "; ".join(
            [result, *(f"{', '.join(names)} {state}" for state, names in lists if names)]
        )


class Checked(Struct, frozen=True, omit_defaults=True):
    file: str
    verdict: Verdict
    findings: list[Finding] = []
    """The direct effects: at most one for each command."""
    was: Ending | None = None
    now: Ending | None = None
    stopped: str | None = None
    """Why the recorded commands no longer fit, or why the file cannot be read."""
    updated: bool = False
    kept: str | None = None
    """Where the recording that an update replaced is kept, unless git holds it."""
    accepted: list[str] = []
    """The lines of its digest that an update took out (`-`) and put in (`+`)."""
    dropped: list[int] = []
    """The old steps with a host's `id` or `meta` that have no place in the updated fight."""


def load_complete(path: Path, folder: Path) -> Recording:
    """`path` starts from the caller's working `folder`, which a cluster's workers are not in."""
    try:
        with warnings.catch_warnings(action="ignore", category=CutRecordingWarning):
            recording = Recording.load(folder / path)
        # A check compares only what can be observed, so it would miss a state that cannot be.
        recording.playback().seek(-1)
    except BadInput as error:
        raise BadInput(error.cause, error.place, str(path)) from error
    if recording.cut:
        raise BadInput(f"cut short after step {len(recording) - 1}", file=str(path))
    recording.file = str(path)
    return recording


@collector_paused()
def shows_difference(recording: Recording, changes: Sequence[RuleChoice]) -> bool:
    """Whether the recording shows any difference. It stops at the first."""
    scenario = todays_scenario(recording, changes)
    played = Playthrough(recording, scenario)
    if played.identical or played.first_drift or played.stopped:
        return not played.identical
    return any(DirectEffects(recording, scenario).findings(played))


def check_recording(
    recording: Recording,
    changes: Sequence[RuleChoice] = (),
    finish: bool = False,
    to_save: bool = False,
) -> tuple[Checked, Encounter]:
    """What has changed, and the fight as it now goes. Raises `BadInput` if it cannot be tried.

    In a changed fight that is `to_save`, answers are steps of their own, as they were recorded.
    """
    with errors_in_file(recording.file), reporting_malformed("steps"):
        scenario = todays_scenario(recording, changes)
        played = Playthrough(recording, scenario, finish)
        if played.identical:
            return Checked(recording.file, "same"), played.encounter
        direct_effects = DirectEffects(recording, scenario)
        findings: list[Finding] = []
        # A recorded `set-rules` may not mix with today's rules. `stopped` then says so.
        with suppress(BadInput) if played.stopped else nullcontext():
            for finding in direct_effects.findings(played):
                findings.append(finding)
        if not findings and played.first_drift:
            findings = list(filter(None, [direct_effects.drift(*played.first_drift)]))
        was, now = Ending.of(direct_effects.fight), Ending.of(played.encounter.runner.fight)
    differs = findings or played.stopped
    verdict: Verdict = "outcome" if was != now else "numbers" if differs else "same"
    if played.stopped and not (finish and played.encounter.steps):
        verdict = "cannot-continue"
    if verdict == "same":
        return Checked(recording.file, "same"), played.encounter
    fight = with_answers(played.encounter, played.sources) if to_save else played.encounter
    return Checked(recording.file, verdict, findings, was, now, played.stopped), fight


def fails(checked: Checked, bar: Verdict | None) -> bool:
    """Whether a verdict is bad enough to fail, and its change has not been accepted."""
    past = bar is not None and VERDICTS.index(checked.verdict) >= VERDICTS.index(bar)
    return past and not checked.updated
