import pytest
from saga_game import saga

from vambrace.testing import Table

HEAVY = {
    "axe": {"damage": "1d8", "hands": 2, "weight": "2 kg"},
    "maul": {"damage": "1d8", "hands": 2, "weight": "2 kg"},
    "rifle": {"damage": "1d8", "range": 100, "hands": 2},
    "carbine": {"damage": "1d8", "range": 100, "hands": 2},
}


def in_hand(right, left, **sheet):
    return {"weapons": [right, left], "holding": {"right-arm": right, "left-arm": left}, **sheet}


def wielding(right, left, rules="saga", **sheet):
    a = in_hand(right, left, **sheet)
    return Table(rules, weapons=HEAVY, a=a, b={"hit_points": 500, "abilities": {"dex": 30}})


def total(table, weapon, faces, **fields):
    events = table.do("attack", "a", target="b", weapon=weapon, dice={"attack": faces}, **fields)
    return events.one("attack-rolled", actor="a")["total"]


@pytest.mark.parametrize(
    "rules", ["saga", {"preset": "d20", "with": ["saga.*-grip", "saga.*-wield"]}]
)
@pytest.mark.parametrize(
    ("first", "second", "faces", "expected"),
    [
        ("axe", "maul", [19, 12, 15], 12),
        ("maul", "axe", [19, 12, 15], 12),
        ("rifle", "carbine", [19, 12], 2),
    ],
)
def test_two_great_weapons_give_an_attack_each(rules, first, second, faces, expected):
    table = wielding(*sorted([first, second]), rules)
    assert total(table, first, faces) == expected
    assert table.refused("attack", "a", target="b", weapon=first).code == "no-action"
    assert total(table, second, faces) == expected
    for weapon in (first, second):
        assert table.refused("attack", "a", target="b", weapon=weapon).code == "no-action"
    table.refused("move", "a", to=[3, 5])


@pytest.mark.parametrize("moves_first", [True, False])
def test_one_who_moves_has_one_attack(moves_first):
    table = wielding("axe", "maul")
    steps = [lambda: table.do("move", "a", to=[5, 6]), lambda: total(table, "axe", [5, 5, 5])]
    for step in steps if moves_first else reversed(steps):
        step()
    table.refused("attack", "a", target="b", weapon="maul")


def test_the_swift_action_is_part_of_the_full_round():
    table = wielding("axe", "maul")
    table.do("set-value", target="a", name="track", value=1)
    total(table, "axe", [5, 5, 5])
    table.do("recover", "a")
    assert table.refused("attack", "a", target="b", weapon="maul").rule == "core.dual-weapons"
    table.until_turn_of("a")
    total(table, "axe", [5, 5, 5])
    total(table, "maul", [5, 5, 5])
    assert table.refused("recover", "a").code == "no-action"


def test_a_limb_attack_is_still_the_only_attack():
    table = wielding("axe", "maul")
    total(table, "axe", [5, 5, 5], aim="head")
    table.refused("attack", "a", target="b", weapon="maul")


def test_a_multi_attack_is_a_standard_action_with_either_weapon():
    table = wielding("axe", "maul", base_attack=6)
    table.refused("attack", "a", target="b", options=["multi-attack", "two-weapons"])
    assert total(table, "axe", [5, 5, 5], options=["multi-attack"]) == 5 + 6 - 5
    assert total(table, "maul", [5, 5, 5]) == 5 + 6 - 5
    table.refused("attack", "a", target="b", weapon="axe")
    assert table.do("move", "a", to=[5, 6]).all("moved")


@pytest.mark.parametrize(
    ("feats", "penalty"),
    [
        ([], -10),
        (["two-weapon-fighting"], -10),
        (["dual-weapon-mastery-i"], -5),
        (["dual-weapon-mastery-i", "dual-weapon-mastery-ii"], -2),
        (["dual-weapon-mastery-iii"], 0),
    ],
)
def test_two_ordinary_weapons_attack_once_each_at_minus_ten(feats, penalty):
    table = saga(a=in_hand("blaster-pistol", "knife", feats=feats))
    assert total(table, "blaster-pistol", [2], options=["two-weapons"]) == 2 + penalty
    assert total(table, "knife", [2]) == 2 + penalty
    table.refused("attack", "a", target="b", weapon="knife")


def test_undeclared_there_is_one_attack_and_no_penalty():
    table = saga(a=in_hand("blaster-pistol", "knife"))
    assert total(table, "blaster-pistol", [2]) == 2
    assert table.refused("attack", "a", target="b", weapon="knife").code == "no-action"
