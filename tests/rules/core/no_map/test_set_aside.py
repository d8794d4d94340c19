import re

import pytest
from every_preset import every_preset, skirmish_source, under
from paths import TESTS
from random_play import whose_turn

from vambrace import GM, Encounter, load_scenario
from vambrace.components.grid.unmapped import Unplaced
from vambrace.encounters.scenario.loading import without_map
from vambrace.rules.loading.reference import entries
from vambrace.testing import Table


def test_the_manual_lists_each_rule_that_needs_a_map():
    page = (TESTS.parent / "docs/reference/no-map.md").read_text()
    section = page.partition("## Rules that need a map")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\| (`.*?) \|", section, re.MULTILINE))
    assert set(re.findall(r"`(.*?)`", first_cells)) == {it.id for it in entries() if it.needs_map}


@every_preset
def test_no_rule_that_stays_in_play_reads_a_square(preset, monkeypatch):
    """`options` rehearses every command, option and gait. It would hide a mere rejection."""
    for name in ("x", "y", "elevation", "width"):
        monkeypatch.setattr(Unplaced, name, property(lambda _: pytest.fail("a square was read")))
    fight, asked = Encounter(without_map(under(preset, skirmish_source())), 1), set()
    while not fight.over and len(fight.steps) < 25:
        if not fight.pending and (actor := whose_turn(fight)) not in asked:
            asked.add(actor)
            assert fight.options(actor, by=GM)
        fight.auto()
    assert len(asked) > 1


@pytest.mark.parametrize(
    ("rules", "feature", "place", "cause"),
    [
        ({}, {"name": "stench", "effect": "sickened 1 round"}, "features", "core.auras"),
        ({}, "earth-mastery", "features", "`airborne`"),
        ({"with": ["core.soft-cover"]}, "rage", "rules.with", "core.soft-cover"),
    ],
)
def test_what_a_scenario_asks_for_and_needs_a_map_is_listed(rules, feature, place, cause):
    source = {
        "rules": {"preset": "d20", **rules},
        "combatants": {"a": {"side": "a", "hit_points": 5, "features": [feature]}},
    }
    placed = {"a": {**source["combatants"]["a"], "position": [1, 1]}}
    assert not load_scenario({**source, "combatants": placed}).ignored
    (listed,) = load_scenario({**source, "map": "none"}).ignored
    assert listed.place.endswith(place)
    assert cause in listed.cause
    assert "needs a map" in listed.cause


def test_an_aura_calls_for_no_save():
    reeking = {"features": [{"name": "stench", "effect": "sickened 1 round"}]}
    for plan, saves in (({}, 1), ("none", 0)):
        events = Table("d20", map=plan, a=reeking, b={}).until_turn_of("b")
        assert len(events.all("check-rolled")) == saves
