"""The wording of a view's values and conditions, for what shows a view to people."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from vambrace.components.conditions import DECLARED_CONDITIONS, ConditionWording
from vambrace.ecs.catalog import subclasses
from vambrace.ecs.labels import Label
from vambrace.ecs.world import Component
from vambrace.rules.loading.library import known_rules


class Legend(Struct, frozen=True):
    labels: list[Label]
    """In the order in which they are shown: pools first, the outermost leading."""
    unused: list[str]
    """The keys that mean nothing under the rules in play."""
    conditions: Mapping[str, ConditionWording]

    def notes(self, entry: Mapping[str, Any]) -> Iterator[str]:
        """What is worth saying of the values of a limb or a piece of gear."""
        for label in self.labels:
            if not label.note or label.key not in entry:
                continue
            value, most = entry[label.key], entry.get(label.maximum)
            if label.always or (value != most if label.maximum else value):
                for each in value if isinstance(value, list) else [value]:
                    yield label.note.replace("{value}", str(each)).replace("{max}", str(most))


def legend_of(rules: Iterable[str]) -> Legend:
    """For a fight under the rules with these ids. A plugin that is not loaded adds nothing."""
    known = known_rules()
    read = {name for rule in set(rules) if rule in known for name in known[rule].inherited("reads")}
    labels = {label.key: label for kind in subclasses(Component) for label in kind.labels}
    unused = [key for key, label in labels.items() if label.needs and label.needs not in read]
    used = [label for key, label in labels.items() if key not in unused]
    used.sort(key=lambda label: (not label.outer, not label.maximum))
    return Legend(used, unused, DECLARED_CONDITIONS)
