"""A recording's scenario under today's rules and gear."""

from collections.abc import Sequence
from functools import lru_cache

import msgspec

from vambrace.ecs.errors import BadInput
from vambrace.encounters.scenario.loading import Scenario, load_recorded
from vambrace.formats.wire import to_json_ready
from vambrace.replays.format.restoring import reporting_malformed
from vambrace.replays.recording import Recording
from vambrace.rules.loading.library import known_rules
from vambrace.rules.loading.ruleset import FEATURES, RuleChoice, narrowed


def todays_scenario(recording: Recording, changes: Sequence[RuleChoice] = ()) -> Scenario:
    """The recording's scenario as it was declared, resolved afresh, with `changes` laid over it."""
    laid_over, known = msgspec.json.encode(changes), known_rules()
    try:
        return _resolved(recording.header.declared, laid_over, tuple(known.values()))
    except BadInput as error:
        for rule in recording.header.rules:
            if rule not in known and not rule.startswith(FEATURES) and rule in str(error):
                raise BadInput(f"the rule {rule} is not loaded; name its plugin") from error
        raise


@lru_cache(maxsize=64)
def _resolved(declared: str, laid_over: bytes, _loaded_rules: object) -> Scenario:
    """The cache's key includes the loaded rules, since a plugin can be imported at any time."""
    with reporting_malformed("header"):
        stored = msgspec.json.decode(declared)
        scenario, layers = dict(stored["scenario"]), list(stored["changes"])
    for change in msgspec.json.decode(laid_over, type=list[RuleChoice]):
        if change.set:
            # In a folder of many rulesets, a setting is for the recordings that have its rule.
            untuned = to_json_ready(narrowed(change, ()))
            change = narrowed(change, load_recorded(scenario, [*layers, untuned]).ruleset.rules)
        layers.append(to_json_ready(change))
    return load_recorded(scenario, layers)
