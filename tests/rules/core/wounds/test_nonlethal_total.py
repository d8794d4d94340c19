import pytest
from base_game import attack, bonuses
from d20_game import duel


def punched(hit_points, **sheet):
    """`b` takes 7 from a punch."""
    table = duel(
        a={"abilities": {"str": 18}}, b={"hit_points": hit_points, **sheet}, c={"position": [9, 9]}
    )
    event = attack(table, 15, [3]).one("nonlethal-changed", rule="core.nonlethal-total")
    assert event["amount"] == 7
    return table


def state(table):
    return {"staggered", "unconscious"} & set(table["b"]["conditions"])


@pytest.mark.parametrize(
    ("hit_points", "expected"), [(8, set()), (7, {"staggered"}), (6, {"unconscious"})]
)
def test_the_total_is_set_against_hit_points(hit_points, expected):
    table = punched(hit_points)
    assert (table["b"]["hit_points"], table["b"]["nonlethal"]) == (hit_points, 7)
    assert state(table) == expected


def test_it_adds_up_and_wounds_count_too():
    table = punched(20)
    table.until_turn_of("b")
    table.until_turn_of("a")
    attack(table, 15, [1])
    table.do("damage", target="b", amount=8)
    assert state(table) == {"staggered"}
    table.do("damage", target="b", amount=1)
    assert state(table) == {"unconscious"}


def test_the_staggered_have_one_action():
    table = punched(7)
    table.until_turn_of("b")
    table.do("move", "b", to=[6, 6])
    assert table.refused("attack", "b", target="a").code == "no-action"


def test_a_point_a_level_heals_each_hour():
    table = punched(5, level=2)
    table.do("pass-time", duration="59 min")
    assert state(table) == {"unconscious"}
    table.do("pass-time", duration="1 min")
    assert state(table) == {"staggered"}
    table.do("pass-time", duration="3 h")
    assert not state(table) and "nonlethal" not in table["b"]


def test_healing_removes_as_much():
    table = punched(6)
    table.do("heal", target="b", amount=2)
    assert (table["b"]["nonlethal"], state(table)) == (5, set())


@pytest.mark.parametrize(
    ("sheet", "option", "penalty"),
    [
        ({}, "lethal", -4),
        ({"feats": ["improved-unarmed-strike"]}, "lethal", 0),
        ({"weapons": ["sap"]}, "lethal", -4),
        ({"weapons": ["longsword"]}, "nonlethal", -4),
    ],
)
def test_the_other_kind_of_damage_costs_four(sheet, option, penalty):
    sap = {"sap": {"damage": "1d6", "traits": ["nonlethal"]}}
    assert bonuses(duel(a=sheet, weapons=sap), options=[option]).get("core.nonlethal", 0) == penalty
    table = duel(a=sheet, weapons=sap)
    attack(table, 15, [2], options=[option])
    assert table["b"]["hit_points"] == (498 if option == "lethal" else 500)
