"""The wording of a view's values and conditions, for what shows a view to people."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from vambrace.components.conditions import ABSENT, DECLARED_CONDITIONS, OUT, ConditionWording
from vambrace.components.creature import WIDTHS, Size
from vambrace.ecs.catalog import subclasses
from vambrace.ecs.errors import BadInput
from vambrace.ecs.labels import Label
from vambrace.ecs.world import Component
from vambrace.formats.wire import to_json_ready
from vambrace.rules.features.definitions import ConditionEntry
from vambrace.rules.features.rule import FeatureRule
from vambrace.rules.loading.library import known_rules, rule_kind
from vambrace.rules.loading.ruleset import FEATURES


class Legend(Struct, frozen=True):
    labels: list[Label]
    """In the order in which they are shown: pools first, the outermost leading."""
    unused: list[str]
    """The keys that mean nothing under the rules in play."""
    conditions: Mapping[str, ConditionWording]
    widths: Mapping[Size, int]
    """Squares across, for the sizes that take more than one."""

    def notes(self, entry: Mapping[str, Any]) -> Iterator[str]:
        """What is worth saying of the values of a limb or a piece of gear."""
        for label in self.labels:
            if not label.note or label.key not in entry:
                continue
            value, most = entry[label.key], entry.get(label.maximum)
            if label.always or (value != most if label.maximum else value):
                for each in value if isinstance(value, list) else [value]:
                    yield label.note.replace("{value}", str(each)).replace("{max}", str(most))


def legend_of(rules: Iterable[str], unused: list[str] | None = None) -> Legend:
    """For a fight under the rules with these ids. A plugin that is not loaded adds nothing.

    Given the rules or their settings by id, it also words the conditions that they define.
    Where not all of the rules are known, `unused` says which keys mean nothing.
    """
    known = known_rules()
    read = {name for rule in set(rules) if rule in known for name in known[rule].inherited("reads")}
    labels = {label.key: label for kind in subclasses(Component) for label in kind.labels}
    if unused is None:
        unused = [key for key, label in labels.items() if label.needs and label.needs not in read]
    used = [label for key, label in labels.items() if key not in unused]
    used.sort(key=lambda label: (not label.outer, not label.maximum))
    return Legend(used, unused, _defined(rules) | DECLARED_CONDITIONS, WIDTHS)


def _defined(rules: Iterable[str]) -> dict[str, ConditionWording]:
    wordings = {}
    for rule, settings in rules.items() if isinstance(rules, Mapping) else ():
        # A recording plays back even if its definition no longer loads.
        with suppress(BadInput):
            kind = rule_kind(rule, to_json_ready(settings)) if rule.startswith(FEATURES) else None
            if kind is None or not issubclass(kind, FeatureRule):
                continue
            if isinstance(entry := kind.bearers.condition, ConditionEntry):
                told, implies = entry.told or kind.name.replace("-", " "), entry.implies
                wordings[kind.name] = ConditionWording(
                    entry.about, told, OUT in implies, False, implies, ABSENT in implies
                )
    return wordings
