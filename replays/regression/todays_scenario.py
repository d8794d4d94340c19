"""A recording's scenario under today's rules and gear."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import Any
from warnings import catch_warnings

import msgspec
from msgspec.structs import replace

from vambrace.ecs.errors import BadInput
from vambrace.encounters.scenario.loading import Scenario, load_recorded
from vambrace.encounters.scenario.settings.applying import apply_settings
from vambrace.encounters.scenario.sources import Choices
from vambrace.formats.wire import to_json_ready
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.recording import CutRecordingWarning, Recording
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.ruleset import (
    DEFAULT_PRESET,
    FEATURES,
    RuleChoice,
    Selection,
    gear_of,
    narrowed,
    rules_set_by,
    sheet_settings_in,
)


def todays_scenario(recording: Recording, changes: Sequence[RuleChoice] = ()) -> Scenario:
    """The recording's scenario as it was declared, resolved afresh, with `changes` laid over it."""
    laid_over, known = msgspec.json.encode(changes), known_rules()
    try:
        declared, loaded = recording.header.declared, tuple(known.values())
        return _changed(declared, laid_over, loaded) if changes else _unchanged(declared, loaded)
    except BadInput as error:
        for rule in recording.header.rules:
            if rule not in known and not rule.startswith(FEATURES) and rule in str(error):
                raise BadInput(f"the rule {rule} is not loaded; name its plugin") from error
        raise


def require_reached(
    files: Sequence[Path], choices: Choices, others: Sequence[Recording] = ()
) -> None:
    """A setting for a sheet or gear is for the recordings that have it, and one of them must."""
    for choice, place in choices:
        for key, value in sheet_settings_in(choice):
            refusals = []
            for scenario in chain(map(todays_scenario, others), _scenarios(files)):
                gear = gear_of([*scenario.choices, *(each for each, _ in choices)])
                try:
                    apply_settings(scenario.declared, [(RuleChoice(set={key: value}), place)], gear)
                    break
                except BadInput as error:
                    refusals.append(error)
            else:
                if refusals:
                    raise refusals[0]


def _scenarios(files: Sequence[Path]) -> Iterator[Scenario]:
    for file in files:
        try:
            with catch_warnings(action="ignore", category=CutRecordingWarning):
                scenario = todays_scenario(Recording.load(file))
        except BadInput:
            # It is reported when it is checked.
            continue
        yield scenario


def _parts(declared: str) -> tuple[dict[str, Any], list[Any]]:
    with reporting_malformed("header"):
        stored = msgspec.json.decode(declared)
        return dict(stored["scenario"]), list(stored["changes"])


@lru_cache(maxsize=256)
def _unchanged(declared: str, _loaded_rules: object) -> Scenario:
    """The cache's key includes the loaded rules, since a plugin can be imported at any time."""
    return load_recorded(*_parts(declared))


@lru_cache(maxsize=64)
def _changed(declared: str, laid_over: bytes, loaded_rules: object) -> Scenario:
    scenario, layers = _parts(declared)
    for number, change in enumerate(msgspec.json.decode(laid_over, type=list[RuleChoice])):
        if change.set:
            # In a folder of many rulesets, a setting is for the recordings that have its rule.
            untuned = to_json_ready(narrowed(change, ()))
            if number or untuned:
                before = load_recorded(scenario, [*layers, untuned])
            else:
                before = _unchanged(declared, loaded_rules)
            change = _with_brought(narrowed(change, before.ruleset.rules), before)
        layers.append(to_json_ready(change))
    return load_recorded(scenario, layers)


def selection_of(scenario: Scenario) -> Selection:
    """The rules that it chooses, which leaves out those that its features bring."""
    selection = Selection()
    for choice in (RuleChoice(DEFAULT_PRESET), *scenario.choices):
        selection.apply(choice)
    return selection


def _with_brought(change: RuleChoice, before: Scenario) -> RuleChoice:
    """A rule that a feature has brought into play must be chosen before it can be set."""
    unchosen = (rules_set_by(change) & known_rules().keys()) - selection_of(before).chosen.keys()
    return replace(change, with_=[*change.with_, *sorted(unchosen)])
