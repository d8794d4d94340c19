import pytest
from base_game import MACE, base, check_bonuses, defenses
from d20_game import duel

STRONG = {"abilities": {"str": 20}}


@pytest.mark.parametrize(
    ("armor", "bonus"),
    [
        (["tactical-vest"], 6),
        (["leather-jacket", "tactical-vest"], 6),
        (["tactical-vest", "light-shield", "heavy-shield"], 8),
    ],
)
def test_the_best_suit_and_the_best_shield_add_to_defense(armor, bonus):
    assert defenses(base(a=MACE, b={**STRONG, "armor": armor}))["core.armor-bonus"] == bonus


@pytest.mark.parametrize(("skill", "added"), [("hide", {"core.armor-burden": -5}), ("spot", {})])
def test_armor_hampers_only_bodily_skills(skill, added):
    assert check_bonuses(base(a={"armor": ["tactical-vest"]}), skill=skill) == added


@pytest.mark.parametrize(
    ("armor", "speed", "left"),
    [
        (["leather-jacket"], 30, 30),
        (["tactical-vest"], 30, 25),
        (["plate-mail"], 30, 20),
        (["plate-mail"], 20, 15),
        (["tactical-vest", "plate-mail"], 30, 20),
    ],
)
def test_the_heaviest_piece_sets_the_speed(armor, speed, left):
    assert base(a={**STRONG, "armor": armor, "speed": speed})["a"]["speed"] == left


def test_changing_armor_takes_a_full_round():
    table = base(a={"armor": ["tactical-vest"]})
    assert table.refused("put-on", "a", armor="tactical-vest").code == "no-change"
    table.do("take-off", "a", armor="tactical-vest")
    assert (table["a"]["defense"], table["a"]["speed"]) == (10, 30)
    assert table.refused("move", "a", to=[4, 5]).code == "no-action"
    table.until_turn_of("a")
    table.do("put-on", "a", armor="tactical-vest")
    assert (table["a"]["defense"], table["a"]["speed"]) == (16, 25)


@pytest.mark.parametrize(
    ("speed", "left"),
    [(20, 15), (30, 20), (40, 30), (50, 35), (60, 40), (70, 50), (80, 55), (90, 60), (100, 70)],
)
def test_the_table_of_reduced_speeds(speed, left):
    sheet = {"speed": f"{speed} ft", "abilities": {"str": 18}}
    assert duel(a={**sheet, "armor": ["full-plate"]})["a"]["speed"] == left
    assert duel(a={**sheet, "carried": "150 lb"})["a"]["speed"] == left


@pytest.mark.parametrize(("skill", "times"), [("climb", 1), ("sleight-of-hand", 1), ("swim", 2)])
def test_d20_hampers_sleight_of_hand_and_swimming_twice(skill, times):
    table = duel(a={"armor": ["chain-shirt"]})
    assert check_bonuses(table, skill=skill)["core.armor-burden"] == -2 * times
    assert check_bonuses(duel(a={"carried": "50 lb"}), skill=skill)["core.load"] == -3 * times
