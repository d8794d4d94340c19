import pytest
from base_game import MACE, PISTOL, attack, base, bonuses

from vambrace.testing import Table


def defense_of_a(table):
    table.until_turn_of("b")
    events = table.do("attack", "b", target="a", dice={"attack": [1]})
    return events.by_rule("attack-rolled", "defense_modifiers")


def test_fighting_defensively_trades_four_for_two_until_the_next_turn():
    table, rule = base(a=MACE, b=MACE), "core.fighting-defensively"
    assert bonuses(table, options=["defensive"]) == {rule: -4}
    assert defense_of_a(table)[rule] == 2
    table.until_turn_of("a")
    assert bonuses(table) == {}
    assert rule not in defense_of_a(table)


def test_a_shot_may_be_defensive_but_only_from_the_first_attack_on():
    assert bonuses(base(a=PISTOL), options=["defensive"]) == {"core.fighting-defensively": -4}
    table = base(a={**MACE, "base_attack": 6})
    attack(table)
    refusal = table.refused("attack", "a", target="b", options=["defensive"])
    assert refusal.code == "bad-option"


def test_total_defense_trades_the_attack_for_four_until_the_next_turn():
    table = base(a=MACE, b=MACE)
    assert table.refused("guard", "b").code == "no-action"
    table.do("guard", "a")
    assert table.refused("attack", "a", target="b").code == "no-action"
    assert defense_of_a(table)["core.total-defense"] == 4
    assert "core.total-defense" not in defense_of_a(table)


def test_one_who_cannot_dodge_gains_nothing():
    table = base(a=MACE, b=MACE)
    table.do("guard", "a")
    table.do("set-condition", target="a", condition="flat-footed")
    assert "core.total-defense" not in defense_of_a(table)


@pytest.mark.parametrize("preset", ["d20-modern", "house"])
def test_power_attack_is_limited_by_base_attack_or_by_ranks(preset):
    sheet = {"weapons": ["katana"], "feats": ["power-attack"], "base_attack": 5}
    table = Table(preset, a={**sheet, "training": {"blades": 3}}, b={})
    most = 3 if preset == "house" else 5
    refusal = table.refused("attack", "a", target="b", options={"power-attack": most + 1})
    assert refusal.code == "bad-option"
    dice = {"attack": [18], "damage": [1, 1]}
    events = table.do("attack", "a", target="b", options={"power-attack": most}, dice=dice)
    assert events.by_rule("damage-rolled")["core.power-attack"] == most


def test_both_take_training_under_the_house_rules():
    table = Table("house", a=MACE, b={"training": {"unarmed": 1}})
    assert table.refused("guard", "a").rule == "modern.untrained"
    refusal = table.refused("attack", "a", target="b", options=["defensive"])
    assert refusal.rule == "modern.untrained"
    table.until_turn_of("b")
    assert table.do("guard", "b").one("condition-gained")["condition"] == "on-guard"
