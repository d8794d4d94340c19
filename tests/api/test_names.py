"""Names that are stored or gated on mean one thing each."""

import sys
from collections import Counter, defaultdict

import pytest

from vambrace.ecs.catalog import subclasses, tag_of
from vambrace.rules.kit import Command, Component, Condition, Event
from vambrace.rules.loading.library import known_rules

# Gates on these are meant to catch every source.
SHARED_CONDITIONS = {"broken", "entangled", "paralyzed", "unconscious", "useless"}


@pytest.mark.parametrize("base", [Command, Component, Event])
def test_no_two_types_share_a_tag(base):
    known_rules()
    tags = Counter(tag_of(kind) for kind in subclasses(base) if "vambrace." in kind.__module__)
    assert [tag for tag, count in tags.items() if count > 1] == []


def test_no_two_conditions_share_a_name_by_chance():
    known_rules()
    named = defaultdict(set)
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("vambrace.") else ():
            if isinstance(value, Condition):
                named[value.name].add(id(value))
    assert {name for name, each in named.items() if len(each) > 1} <= SHARED_CONDITIONS
