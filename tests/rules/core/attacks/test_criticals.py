import pytest
from base_game import MACE, attack, base
from d20_game import duel

TOUGH = {"hit_points": 100, "abilities": {"con": 50}}


@pytest.mark.parametrize(
    ("weapon", "face", "defense", "outcome"),
    [
        ("heavy-mace", 19, 10, "hit"),
        ("heavy-mace", 20, 10, "threat"),
        ("longsword", 18, 10, "hit"),
        ("longsword", 19, 10, "threat"),
        ("longsword", 19, 20, "miss"),
    ],
)
def test_a_hit_in_the_threat_range_threatens(weapon, face, defense, outcome):
    table = base(a={"weapons": [weapon]}, b={"class_defense": defense - 10})
    assert attack(table, face).one("attack-rolled")["outcome"] == outcome


@pytest.mark.parametrize(
    ("weapon", "confirm", "damage"),
    [("heavy-mace", 7, 6), ("heavy-mace", 8, 12), ("warhammer", 8, 18)],
)
def test_a_second_hit_multiplies_the_damage_and_its_bonus(weapon, confirm, damage):
    table = base(a={"weapons": [weapon], "abilities": {"str": 14}}, b=TOUGH)
    events = attack(table, 20, [4] * (damage // 6), dice={"confirm": [confirm]})
    assert events.one("confirm-rolled", rule="core.criticals")["total"] == confirm + 2
    assert table["b"]["hit_points"] == 100 - damage


@pytest.mark.parametrize(("base_attack", "face", "critical"), [(30, 1, False), (-30, 20, True)])
def test_natural_rolls_decide_a_confirmation(base_attack, face, critical):
    events = attack(base(a={**MACE, "base_attack": base_attack}), 20, dice={"confirm": [face]})
    assert events.one("confirm-rolled")["critical"] is critical


def test_confirmation_can_be_switched_off():
    table = base(a=MACE, b=TOUGH, settings={"core.criticals": {"confirm": False}})
    assert not attack(table, 20, [4, 8]).all("confirm-rolled")
    assert table["b"]["hit_points"] == 100 - 12


@pytest.mark.parametrize("preset", ["d20", "d20-modern"])
@pytest.mark.parametrize(("strength", "total"), [(10, 22), (14, 31)])
def test_each_multiple_is_a_roll_with_its_modifiers(preset, strength, total):
    table = duel(preset, a={"weapons": ["greataxe"], "abilities": {"str": strength}})
    events = attack(table, 20, [2, 9, 11], dice={"confirm": [20]})
    assert events.one("damage-rolled")["total"] == total


def test_rolling_once_is_a_parameter():
    table = duel(a={"weapons": ["greataxe"]}, settings={"core.criticals.roll_each": False})
    assert attack(table, 20, [2], dice={"confirm": [20]}).one("damage-rolled")["total"] == 6


def test_extra_dice_are_rolled_once():
    sheet = {"weapons": ["beretta-92f"], "feats": ["double-tap"]}
    table = base(a=sheet, b=TOUGH)
    events = attack(table, 20, [1, 2, 3, 4, 5], dice={"confirm": [20]}, options=["double-tap"])
    assert events.one("damage-rolled")["total"] == 15


def test_a_vehicle_takes_no_critical_in_d20_modern():
    events = attack(base(a=MACE, b={**TOUGH, "body": "vehicle"}), 20, [4])
    assert events.one("attack-rolled")["outcome"] == "hit"
