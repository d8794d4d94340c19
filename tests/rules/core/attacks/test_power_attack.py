import pytest
from base_game import attack
from d20_game import duel

RULE = "core.power-attack"


def brute(weapon="heavy-mace", feats=("power-attack",), **entries):
    return duel(a={"weapons": [weapon], "base_attack": 4, "feats": list(feats)}, **entries)


@pytest.mark.parametrize(
    ("weapon", "points", "gain"),
    [("heavy-mace", 1, 1), ("heavy-mace", 4, 4), ("greataxe", 3, 6), ("dagger", 3, 0)],
)
def test_accuracy_buys_damage(weapon, points, gain):
    events = attack(brute(weapon), 15, [2], options={"power-attack": points})
    assert events.by_rule("attack-rolled")[RULE] == -points
    assert events.one("damage-rolled")["total"] == 2 + gain


def test_two_hands_need_not_double_it():
    table = brute("greataxe", settings={f"{RULE}.two_handed_percent": 100})
    events = attack(table, 15, [2], options={"power-attack": 3})
    assert events.by_rule("damage-rolled") == {RULE: 3}


def test_a_critical_multiplies_it():
    events = attack(brute(), 20, [2, 2], options={"power-attack": 3}, dice={"confirm": [20]})
    assert events.one("damage-rolled")["total"] == 10


@pytest.mark.parametrize(
    ("sheet", "points"),
    [({}, 5), ({}, 0), ({}, "lots"), ({"feats": ()}, 1), ({"weapon": "longbow"}, 1)],
)
def test_it_takes_the_feat_a_melee_attack_and_enough_base_attack(sheet, points):
    options = {"power-attack": points}
    assert brute(**sheet).refused("attack", "a", target="b", options=options).code == "bad-option"
