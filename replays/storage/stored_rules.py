"""Compares a stored fight's rules with those that are loaded now."""

from contextlib import suppress

import msgspec

from vambrace.ecs.errors import BadInput
from vambrace.formats.wire import from_wire
from vambrace.rules.loading.library import known_rules, rule_kind
from vambrace.rules.loading.ruleset import Ruleset, Settings


class RulesChanged(BadInput):
    """A stored fight is intact, but can't be played. `place` is the rule at fault, if one is."""


def require_loaded(settings: Settings) -> None:
    for name, parameters in settings.items():
        if cause := _load_problem(name, parameters):
            raise RulesChanged(cause, name)
    try:
        Ruleset.of(settings)
    except BadInput as error:
        raise RulesChanged(error.cause, error.place) from error


def loadable(settings: Settings) -> Settings:
    """As much of `settings` as works today. It serves to show a fight, never to play one."""
    known = known_rules()
    trimmed = {
        name: {key: value for key, value in values.items() if key in known[name].__struct_fields__}
        for name, values in settings.items()
        if name in known
    }
    fitting = {name: values for name, values in trimmed.items() if not _load_problem(name, values)}
    # A plugin's rule may stand on one that is gone.
    shipped = {
        name: values
        for name, values in fitting.items()
        if known[name].__module__.startswith("vambrace.")
    }
    for candidate in (fitting, shipped):
        with suppress(BadInput):
            return Ruleset.of(candidate).settings
    return {}


def _load_problem(name: str, parameters: dict[str, object]) -> str | None:
    try:
        if (kind := rule_kind(name, parameters)) is None:
            return "this rule is not loaded; load the plugin that defines it"
        from_wire(parameters, kind)
    except (msgspec.ValidationError, BadInput) as error:
        return f"this rule no longer takes the parameters that the fight was stored with ({error})"
    return None
