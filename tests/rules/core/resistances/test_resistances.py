"""Damage reduction, resistance, immunity, regeneration and fast healing."""

import pytest

from vambrace import GM, BadInput
from vambrace.testing import Table

PRESETS = ("d20", "d20-modern", "house", "saga", "stars")


def pools(table, name="b"):
    return table[name]["hit_points"] + table[name].get("health", 0)


def lost(table, command, *actor, **fields):
    before = pools(table)
    table.do(command, *actor, target="b", **fields)
    return before - pools(table)


def armed(b, preset="d20", a=None, **weapon):
    club = {"damage": "1d12", "type": "slashing", **weapon}
    return Table(preset, weapons={"w": club}, a={"weapons": ["w"], **(a or {})}, b=b)


def swing(table, damage=12):
    return lost(table, "attack", "a", dice={"attack": [18], "damage": [damage]})


@pytest.mark.parametrize(
    ("reduction", "weapon", "taken"),
    [
        ("5/silver", {}, 7),
        ("5/Silver", {"traits": ["silver"]}, 12),
        ("10/magic", {"traits": ["+2"]}, 12),
        ("15/+1", {"traits": ["masterwork"]}, 0),
        ("15/+1", {"traits": ["magic"]}, 12),
        ("5/+3", {"traits": ["+2"]}, 7),
        ("10/cold iron and good", {"traits": ["cold iron"]}, 2),
        ("10/cold iron and good", {"traits": ["cold-iron", "good"]}, 12),
        ("5/slashing or piercing", {}, 12),
        ("5/slashing or piercing", {"type": "bludgeoning"}, 7),
        ("5/\u2014", {"traits": ["epic", "adamantine"]}, 7),
        (["3/-", "10/silver"], {}, 2),
        ("3/-, 10/silver", {"traits": ["silver"]}, 9),
        (5, {"type": "fire"}, 12),
        (5, {"traits": ["spell"]}, 12),
    ],
)
def test_damage_reduction_yields_to_what_it_names(reduction, weapon, taken):
    assert swing(armed({"damage_reduction": reduction}, **weapon)) == taken


def test_the_claws_of_one_with_reduction_by_magic_are_magic():
    hide = {"damage_reduction": "5/magic"}
    assert swing(armed(hide, a=hide, natural=True)) == 12
    assert swing(armed(hide, a=hide)) == 7


@pytest.mark.parametrize(("natural", "taken"), [(3, 5), (7, 3)])
def test_only_the_better_of_it_and_natural_dr_counts(natural, taken):
    table = armed({"damage_reduction": "5/-", "natural_dr": natural}, "house")
    assert lost(table, "damage", amount=10, type="slashing") == taken


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ({"damage_reduction": "5/sliver"}, "silver"),
        ({"damage_reduction": "silver"}, "5/silver"),
        ({"damage_reduction": "5/good and"}, "expected a quality"),
        ({"immune": ["poisen"]}, "poison"),
        ({"resist": {"electricty": 5}}, "electricity"),
    ],
)
def test_a_slip_is_refused_with_its_place(sheet, said):
    with pytest.raises(BadInput, match=f"combatants.b.{next(iter(sheet))}.*{said}"):
        armed(sheet)


@pytest.mark.parametrize("preset", PRESETS)
def test_each_defense_works_under_every_preset(preset):
    sheet = {"resist": {"cold": 5}, "immune": ["fire", "fear"], "vulnerable": ["acid"]}
    table = armed({**sheet, "damage_reduction": "4/silver"}, preset)
    kinds = ("cold", "fire", "acid", "piercing")
    assert [lost(table, "damage", amount=5, type=kind) for kind in kinds] == [0, 0, 7, 1]
    events = table.do("set-condition", target="b", condition="shaken")
    assert events.one("unaffected")["rule"] == "core.immunity"
    assert "shaken" not in table["b"]["conditions"]
    assert table["b"]["damage_reduction"] == ["4/silver"]


def test_one_who_is_immune_to_criticals_takes_an_ordinary_hit_and_no_fatal_coup():
    table = armed({"immune": ["critical hits"]})
    assert lost(table, "attack", "a", dice={"attack": [20], "damage": [6]}) == 6
    table.until_turn_of("a")
    table.do("set-condition", target="b", condition="helpless")
    assert not table.do("coup-de-grace", "a", target="b", dice={"damage": [6]}).all("check-rolled")
    assert pools(table) == 8


TROLL = {"regeneration": 5, "overcome_by": ["fire", "acid"], "health": 20}


@pytest.mark.parametrize("preset", PRESETS)
def test_regeneration_makes_damage_nonlethal_and_heals_it_each_turn(preset):
    table = armed(TROLL, preset)
    assert lost(table, "damage", amount=24, type="slashing") == 0
    assert "unconscious" in table["b"]["conditions"]
    assert not table.fight.view(GM)["over"]
    assert table.until_turn_of("b").one("nonlethal-changed")["rule"] == "core.regeneration"
    assert table["b"]["nonlethal"] == 19
    table.until_turn_of("b")
    assert table["b"]["nonlethal"] == 14
    assert lost(table, "damage", amount=3, type="fire") == 3
    table.do("pass-time", duration="3 rounds")
    assert "nonlethal" not in table["b"]


@pytest.mark.parametrize(("beyond", "over"), [(50, False), (51, True)])
def test_a_troll_that_needs_over_a_minute_to_wake_has_lost(beyond, over):
    table = armed(TROLL)
    table.do("damage", target="b", amount=21)
    table.do("damage", target="b", amount=beyond - 1)
    assert table.fight.view(GM)["over"] is over


@pytest.mark.parametrize(("kind", "saves"), [("slashing", {}), ("fire", {"b.fortitude": [2]})])
def test_only_a_coup_of_the_right_kind_kills_a_troll(kind, saves):
    table = armed({"regeneration": 5}, type=kind)
    table.do("damage", target="b", amount=30)
    table.do("coup-de-grace", "a", target="b", dice={"damage": [1, 1], **saves})
    assert ("dead" in table["b"]["conditions"]) is bool(saves)


@pytest.mark.parametrize("preset", ["d20", "saga", "stars"])
def test_fast_healing_comes_once_at_the_start_of_each_turn(preset):
    table = armed({"fast_heal": 3}, preset)
    table.do("damage", target="b", amount=8)
    for left in (15, 18, 20):
        assert table.until_turn_of("b").one("healed")["source"] == "core.fast-healing"
        assert pools(table) == left
