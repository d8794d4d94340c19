"""The differences between one scenario under two rulesets, which may explain the odds."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from vambrace.components.creature import COMBATANT
from vambrace.encounters.scenario.ignored import Ignored
from vambrace.encounters.scenario.loading import Scenario
from vambrace.formats.typed_values import as_typed
from vambrace.rules.features.effects.definitions import EFFECT_RULES
from vambrace.rules.features.reference import tunable
from vambrace.rules.features.rule import FeatureRule
from vambrace.rules.loading.ruleset import Settings, sheet_settings_in


class Changes(Struct, frozen=True):
    only_here: list[str]
    only_against: list[str]
    parameters: dict[str, tuple[Any, Any]]
    """By `rule.parameter`, its value here and under the other rules."""
    combatants: list[str]
    """The combatants whose starting state differs, as when the rules bring other gear."""
    ignored: list[Ignored]
    """What the scenario states to no effect under the other rules alone."""
    settings: dict[str, Any] = {}
    """The settings for sheets and gear that these rules have and the others do not."""

    def lines(self, against: str) -> list[str]:
        return list(self._lines(against)) or [f"No rule differs from {against}."]

    def _lines(self, against: str) -> Iterator[str]:
        if self.only_here:
            yield f"Only in these rules: {', '.join(self.only_here)}"
        if self.only_against:
            yield f"Only in {against}: {', '.join(self.only_against)}"
        for name, (here, there) in self.parameters.items():
            yield f"{name}: {as_typed(here)} in these rules, {as_typed(there)} in {against}"
        for name, value in self.settings.items():
            yield f"{name}: {as_typed(value)} in these rules only"
        if self.combatants:
            yield f"With other gear or figures in {against}: {', '.join(self.combatants)}"
        for each in self.ignored:
            yield f"Ignored only in {against}: {each}"


def _settings(scenario: Scenario) -> Settings:
    """A feature's are its parameters, and the other keys of its definition."""
    settings = scenario.ruleset.settings
    for name, rule in scenario.ruleset.rules.items():
        if isinstance(rule, FeatureRule):
            keys = (rule.condition or {}) | (rule.feature or {}) | tunable(type(rule))
            keys.pop("parameters", None)
            settings[name] = keys | {"everyone": rule.everyone}
    return settings


def _both_settings(own: Scenario, against: Scenario) -> list[Settings]:
    """Where only one has features, the rules that play their effects go without saying."""
    both = [_settings(own), _settings(against)]
    if any(each.keys().isdisjoint(EFFECT_RULES) for each in both):
        return [{rule: each[rule] for rule in each if rule not in EFFECT_RULES} for each in both]
    return both


def compared_rules(own: Scenario, against: Scenario) -> frozenset[str]:
    """Those that only one has, or that the two set differently."""
    here, there = _both_settings(own, against)
    return frozenset(rule for rule in here | there if here.get(rule) != there.get(rule))


def changes_between(own: Scenario, against: Scenario) -> Changes:
    here, there = _both_settings(own, against)
    parameters = {
        f"{rule}.{name}": (here[rule].get(name), there[rule].get(name))
        for rule in sorted(here.keys() & there.keys())
        for name in here[rule] | there[rule]
        if here[rule].get(name) != there[rule].get(name)
    }
    first, second = own.blueprint.entities, against.blueprint.entities
    combatants = {
        path[1]
        for path in first.keys() | second.keys()
        if path[:1] == (COMBATANT,) and first.get(path) != second.get(path)
    }
    ignored_here = {each.place for each in own.ignored}
    return Changes(
        sorted(here.keys() - there.keys()),
        sorted(there.keys() - here.keys()),
        parameters,
        sorted(combatants),
        [each for each in against.ignored if each.place not in ignored_here],
        dict(each for each in _sheet_settings(own) if each not in _sheet_settings(against)),
    )


def _sheet_settings(scenario: Scenario) -> list[tuple[str, Any]]:
    return [each for choice in scenario.changes for each in sheet_settings_in(choice)]
