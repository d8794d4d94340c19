import json
from collections import Counter

import pytest
from page_data import unpacked
from typer.testing import CliRunner

from vambrace import GM, Tactics, load_scenario, simulate, simulated_fight
from vambrace.cli.main import app
from vambrace.components.commands import Attack, EndFight
from vambrace.components.turns import Turn
from vambrace.ecs.dispatch.rule import Rule
from vambrace.replays.legend import rules_named_in
from vambrace.simulation.firing import FiringCounter
from vambrace.simulation.sweeping import sweep
from vambrace.systems.initiative.hooks import ACTION_ALLOWED

SHEET = {"hit_points": 6, "weapons": ["longsword"], "base_attack": 5, "tactics": "mindless"}


def duel(board=None, **rules):
    sheets = {
        "a": SHEET | {"side": "a", "position": [0, 0], "features": ["keen-eye"]},
        "b": SHEET | {"side": "b", "position": [3, 0]},
    }
    features = {"keen-eye": {"modifiers": [{"on": "attacks", "add": 1}]}}
    declared = {"rules": {"preset": "d20"}, "features": features, "combatants": sheets}
    if board:
        declared["map"] = board
        for sheet in sheets.values():
            del sheet["position"]
    return load_scenario(declared, rules)


@pytest.mark.parametrize("example", ["checkpoint", "troll-hollow"])
def test_fired_counts_the_fights_whose_events_name_a_rule(example):
    scenario, named = (
        load_scenario(example, {"set": {"combatants.*.tactics": "mindless"}}),
        Counter(),
    )
    for number in (1, 2):
        events = simulated_fight(scenario, 1, number).since(0, GM)["events"]
        named.update(set(rules_named_in(events)))
    assert simulate(scenario, 2, seed=1).fired == {
        rule: named[rule] for rule in scenario.ruleset.rules
    }


def test_a_feature_fires():
    assert simulate(duel(), 6, seed=1).fired["features.keen-eye"] > 0


def test_a_rule_that_never_comes_up_is_unused():
    result = simulate(duel(without=["core.climbing"]), 3, seed=1, against="scenario")
    assert (result.unused, result.differing) == (["core.climbing"], 0)
    assert result.fired_against["core.climbing"] == 0 and "core.climbing" not in result.fired


def test_the_report_shows_no_difference_of_zero_for_an_unused_rule(tmp_path):
    page, file = tmp_path / "odds.html", tmp_path / "duel.json"
    file.write_text(json.dumps(duel().declared))
    line = f"simulate {file} -n 1 --without core.climbing --against scenario --html {page}"
    text = CliRunner().invoke(app, line.split()).stdout
    assert "Unused: core.climbing never fired" in text and "+0.0%" not in text
    assert "Unused: core.climbing" in unpacked(page.read_text())


@pytest.mark.parametrize("board", [None, "none"])
def test_a_rule_that_only_sets_up_sheets_is_not_unused(board):
    scenario = duel(board).declared
    scenario["features"]["keen-eye"] |= {
        "action": "standard",
        "uses": 2,
        "effects": [{"heal": "1"}],
    }
    result = simulate(scenario, 2, seed=1, against={"without": ["core.limited-uses"]})
    assert (result.unused, result.differing, result.fired["core.limited-uses"]) == ([], 0, 2)


def test_a_varied_rule_that_no_event_names_is_seen_to_act():
    scenario = duel().declared
    scenario["features"]["keen-eye"] |= {"action": "free", "uses": 2, "effects": [{"heal": "1"}]}
    scenario["rules"] |= {"with": ["core.limited-uses"]}
    assert simulate(scenario, 1, seed=1).fired["core.limited-uses"] == 0
    result = sweep(scenario, "core.limited-uses.night", [60, 120], 1, seed=1)
    assert [each.fired["core.limited-uses"] for each in result.sweep] == [1, 1]


@pytest.fixture
def silent_rules():
    class NoAttacks(Rule, frozen=True):
        id = "host.no-attacks"
        bars: bool = True
        spare: int = 0

        @ACTION_ALLOWED.forbids(when=Attack)
        def bar(self, attempt):
            return "not today" if self.bars else None

    yield
    del Rule.declared[NoAttacks.id]


@pytest.mark.parametrize(("bars", "unused"), [(True, []), (False, ["host.no-attacks"])])
def test_a_veto_that_no_event_names_is_unused_only_if_it_forbids_nothing(
    silent_rules, bars, unused
):
    class Tries(Tactics):
        def commands(self, fight):
            yield Attack(fight.scene[Turn].actor, "b")
            yield EndFight()

    scenario = duel().declared
    scenario["combatants"]["a"]["initiative"] = 99
    scenario["rules"] |= {"with": ["host.no-attacks"], "set": {"host.no-attacks.bars": bars}}
    against = {"set": {"host.no-attacks.spare": 1}}
    result = simulate(scenario, 2, seed=1, against=against, tactics=Tries)
    assert (result.unused, result.differing) == (unused, 0)


def test_a_pair_that_differs_with_no_rule_fired_leaves_none_unused():
    compared = frozenset({"core.climbing", "core.trip"})
    counter = FiringCounter([duel(), duel()], compared)
    counter.add([frozenset({"core.trip"}), frozenset()], differs=True)
    assert counter.unused() == ["core.climbing"]
    counter.add([frozenset(), frozenset()], differs=True)
    assert counter.unused() == []


def test_a_first_feature_is_compared_without_the_rules_that_play_its_effects():
    thorns = {"triggers": [{"on": "hit", "effects": [{"damage": "1"}]}]}
    added = {"everyone": ["thorns"], "features": {"thorns": thorns}}
    result = simulate(duel(), 1, seed=1, against=added)
    assert result.compared == result.changes.only_against == ["features.thorns"]
