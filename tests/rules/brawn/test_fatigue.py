import pytest
from base_game import MACE, MISS, attack
from d20_game import duel
from scripted_hits import rest

from vambrace.rules.loading.library import preset_files
from vambrace.rules.loading.ruleset import RuleChoice, resolve

POWER = {"power-attack": 1}


def fighter(con=12, base_attack=11, **entries):
    sheet = {"abilities": {"con": con, "str": 15}, "base_attack": base_attack}
    sheet = {**MACE, **sheet, "feats": ["power-attack"]}
    return duel("brawn", add=["brawn.fatigue"], a=sheet, **entries)


@pytest.mark.parametrize("preset", preset_files())
def test_no_preset_has_it(preset):
    ruleset, _ = resolve([(RuleChoice(preset), "")])
    assert "brawn.fatigue" not in ruleset.rules


@pytest.mark.parametrize(
    ("command", "fields", "left"),
    [
        ("charge", {"target": "b", "dice": MISS}, 11),
        ("charge", {"target": "b", "dice": MISS, "options": POWER}, 10),
        ("move", {"to": [5, 15], "gait": "run"}, 11),
        ("move", {"to": [5, 8]}, 12),
    ],
)
def test_a_charge_or_a_run_costs_one(command, fields, left):
    table = fighter(b={"position": [10, 5]})
    events = table.do(command, "a", **fields)
    assert table["a"]["fatigue_points"] == left
    assert len(events.all("exerted", rule="brawn.fatigue")) == 12 - left


def test_a_full_attack_costs_one_however_long():
    table, left = fighter(), []
    for _ in range(3):
        attack(table)
        left.append(table["a"]["fatigue_points"])
    assert left == [12, 11, 11]


def test_the_last_point_fatigues_after_its_blow():
    table = fighter(con=2, base_attack=1)
    for left, dice in [(1, 3), (0, 3), (0, 2)]:
        attack(table, 15, [1] * dice, options=POWER)
        assert table["a"]["fatigue_points"] == left
        assert ("fatigued" in table["a"].get("conditions", ())) == (left == 0)
        table.until_turn_of("a")


@pytest.mark.parametrize(("duration", "left"), [("594 s", 0), ("10 min", 1)])
def test_ten_minutes_of_rest_refill_it(duration, left):
    table = fighter(con=1)
    attack(table, options=POWER)
    table.do("end-fight")
    rest(table, duration)
    assert table["a"]["fatigue_points"] == left
    assert ("fatigued" in table["a"].get("conditions", ())) == (left == 0)


def test_a_charge_costs_its_point_though_it_ends_in_a_bull_rush():
    table = fighter(b={"position": [9, 5]})
    table.do("charge", "a", target="b", options=["bull-rush"])
    assert table["a"]["fatigue_points"] == 11


def test_a_sprint_costs_what_a_run_does():
    table = duel("house", add=["brawn.fatigue"], b={"position": [20, 20]})
    table.do("move", "a", to=[25, 5], gait="sprint")
    assert table["a"]["fatigue_points"] == 9
