"""Being disabled, and recovering with and without help."""

import pytest
from base_game import MACE, attack

from vambrace.testing import Table

BOTH = pytest.mark.parametrize("preset", ["d20", "d20-modern"])


def down_to(hit_points, preset="d20", **entries):
    """`a` has that many hit points, and its friend `c` stands by."""
    c = {"side": "a", "position": [4, 5], **entries.pop("c", {})}
    table = Table(preset, **{"a": MACE, "b": {}, **entries}, c=c)
    table.do("set-value", target="a", name="hit_points", value=hit_points)
    return table


def state(table):
    return table["a"]["hit_points"], {"dying", "stable", "disabled"} & {*table["a"]["conditions"]}


@BOTH
def test_a_standard_action_costs_the_disabled_a_hit_point_once_it_is_done(preset):
    table = down_to(0, preset)
    attack(table, 15, [4])
    assert (table["b"]["hit_points"], state(table)) == (16, (-1, {"dying"}))


@pytest.mark.parametrize(("preset", "speed"), [("d20", 15), ("d20-modern", 30)])
def test_a_move_costs_nothing_and_in_d20_is_at_half_speed(preset, speed):
    table = down_to(0, preset)
    table.do("move", "a", to=[5, 7])
    assert (table["a"]["speed"], state(table)) == (speed, (0, {"disabled"}))


def test_in_d20_any_healing_stabilizes():
    table = down_to(-5)
    table.do("heal", target="a", amount=1)
    assert state(table) == (-4, {"stable"})


def stable_alone():
    table = down_to(-5)
    table.do("pass-time", duration="6 s", dice={"a.recovery": [10]})
    return table


def test_one_who_is_stable_alone_loses_a_point_each_hour_and_then_each_day():
    table = stable_alone()
    table.do("pass-time", duration="2 h", dice={"a.recovery": [11, 10]})
    assert state(table) == (-6, {"stable", "disabled"})
    alone = {"tended": False}
    table.do("pass-time", duration="24 h", rest=alone, dice={"a.recovery": [11]})
    assert state(table) == (-7, {"stable", "disabled"})
    table.do("pass-time", duration="24 h", dice={"a.recovery": [10]})
    table.do("pass-time", duration="8 h", rest=alone)
    assert state(table) == (-6, {"stable", "disabled"})


@pytest.mark.parametrize("tended_rest", [True, False])
def test_help_stops_the_loss(tended_rest):
    table = stable_alone()
    if not tended_rest:
        table.until_turn_of("c")
        table.do("stabilize", "c", target="a", dice={"heal": [15]})
    table.do("pass-time", duration="1 h", rest=tended_rest, dice={"a.recovery": [11]})
    assert state(table) == (-5, {"stable"})


@BOTH
def test_stabilizing_provokes(preset):
    table = down_to(-5, preset, b={**MACE, "position": [3, 5]})
    table.until_turn_of("c")
    events = table.do("stabilize", "c", target="a", dice={"b.attack": [1]})
    assert events.one("opportunity-taken")["reason"] == "treating"


def test_in_d20_the_heal_skill_revives_nobody():
    table = down_to(9, c={"conditions": ["stunned"]})
    assert table.refused("revive", "a", target="c").rule == "core.treat-injury"
