"""A condition that will soon pass does not end the fight."""

import pytest

from vambrace import GM
from vambrace.testing import Table

PRESETS = ["d20", "d20-modern", "fantasy", "brawn", "modern", "house", "saga", "stars"]


def paralyze(table, duration, condition="paralyzed"):
    return table.do("set-condition", target="b", condition=condition, duration=duration)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("duration", "over"), [("60 s", False), ("66 s", True), (None, True)])
def test_the_fight_waits_a_minute_for_one_who_is_out(preset, duration, over):
    table = Table(preset, a={}, b={})
    paralyze(table, duration)
    assert table.fight.over == over


def test_one_who_comes_round_fights_on_with_its_weapon():
    table = Table("d20", a={}, b={"weapons": ["longsword"]})
    events = paralyze(table, "6 s") + table.until_turn_of("b")
    assert table.fight.view(GM)["round"] == 2
    assert table["b"]["conditions"] == []
    assert not [each for each in events if each["event"] in ("fight-ended", "weapon-dropped")]


@pytest.mark.parametrize("lasting", ["paralyzed", "unconscious"])
def test_a_lasting_condition_on_top_ends_it(lasting):
    table = Table("d20", a={}, b={})
    paralyze(table, "6 s")
    assert paralyze(table, None, lasting).one("fight-ended")["winner"] == "a"


def test_a_wound_that_outlasts_a_knock_out_ends_it():
    table = Table("saga", a={}, b={})
    paralyze(table, "6 s", "unconscious")
    table.do("set-value", target="b", name="hit_points", value=0)
    assert table.fight.over


@pytest.mark.parametrize("preset", PRESETS)
def test_the_tactics_go_after_one_who_will_come_round(preset):
    club = {"club": {"damage": "10d6"}}
    table = Table(preset, weapons=club, a={"weapons": ["club"]}, b={"position": [9, 5]})
    paralyze(table, "60 s")
    while not table.fight.over:
        table.fight.auto()
    assert table.fight.view(GM)["round"] <= 10
    assert {"dead", "dying", "unconscious", "semi-conscious"} & {*table["b"]["conditions"]}


def test_the_tactics_first_fight_those_who_can_fight_back():
    table = Table("d20", b={"side": "c"}, a={"weapons": ["longsword"], "initiative": 30}, c={})
    paralyze(table, "60 s")
    assert {each.get("target") for each in table.fight.auto().seen_by(GM)} <= {"c", None}


@pytest.mark.parametrize(
    ("fast_heal", "damage", "over"), [(1, 39, False), (1, 40, True), (0, 30, True)]
)
def test_fast_healing_brings_the_semi_conscious_round(fast_heal, damage, over):
    table = Table("house", a={}, b={"fast_heal": fast_heal})
    table.do("set-value", target="b", name="health", value=30 - damage)
    assert table.fight.over == over
