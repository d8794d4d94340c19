"""Flying, swimming, climbing and burrowing."""

import pytest

from vambrace import GM
from vambrace.testing import Table

FLYER = {"speeds": {"fly": "60 ft"}, "position": [0, 0]}
SWORD = {"weapons": ["longsword"]}


def field(a, b=(19, 5), preset="d20", **zone):
    zones = {"z": {"area": [1, 0, 15, 5], **zone}} if zone else {}
    area = {"width": 20, "height": 6, "zones": zones}
    return Table(preset, map=area, a={"position": [0, 0], **a}, b={"position": list(b)})


def feet(table, **move):
    return sum(each["feet"] for each in table.do("move", "a", **move).all("moved"))


@pytest.mark.parametrize("preset", ["d20", "house", "saga", "stars"])
def test_a_flyer_goes_at_its_speed_stays_up_and_falls_when_helpless(preset):
    table = field(FLYER, preset=preset, difficult=True)
    assert feet(table, to=[8, 0], elevation=20) == 60
    assert table.fight.view(GM)["actions"]["standard"] == 1
    table.until_turn_of("a")
    assert (table["a"]["elevation"], table["a"]["conditions"]) == (20, ["flying"])
    assert table.do("set-condition", target="a", condition="paralyzed").one("fell")["feet"] == 20


def test_a_flyer_passes_over_a_foe_who_cannot_reach_it():
    table = field({**FLYER, "elevation": 10}, b=(1, 0))
    assert table.do("move", "a", path=[[1, 0]]).one("moved")["rule"] == "core.flying"
    assert table.refused("move", "a", elevation=0).code == "occupied"
    table.until_turn_of("b")
    assert table.refused("attack", "b", target="a").code == "out-of-reach"


@pytest.mark.parametrize(("own", "foe"), [(100, {}), (0, {**FLYER, "elevation": 40})])
def test_the_tactics_fly_to_a_foe(own, foe):
    b = {**foe, "position": [9, 0], "conditions": ["dazed"]}
    table = Table("d20", a={**FLYER, **SWORD, "elevation": own}, b=b)
    while not table.fight.view(GM)["over"]:
        table.fight.auto()
    assert table.fight.view(GM)["winner"] == "a"


def test_without_a_swim_speed_water_takes_a_check_and_four_times_as_long():
    table = field({}, water=True)
    assert table.refused("move", "a", to=[4, 0]).code == "no-route"
    failed = table.do("move", "a", to=[1, 0], dice={"swim": [9]})
    assert failed.one("check-rolled")["rule"] == "core.swimming" and not failed.all("moved")
    table.until_turn_of("a")
    assert feet(table, to=[3, 0], dice={"swim": [10]}) == 60


def test_a_fish_swims_at_its_speed_and_cannot_leave_the_water():
    table = field({"speed": 0, "speeds": {"swim": 60}, "position": [1, 0]}, water=True)
    assert table.refused("move", "a", to=[0, 0]).code == "no-route"
    assert feet(table, to=[13, 0]) == 60


def test_a_tall_ledge_takes_two_rounds_at_half_speed():
    table = field({}, elevation=25)
    assert table.refused("move", "a", elevation=20, gait="climb").code == "no-route"
    table.do("move", "a", elevation=15, gait="climb", dice={"climb": [15]})
    assert (table["a"]["elevation"], table["a"]["conditions"]) == (15, ["clinging"])
    table.until_turn_of("a")
    table.do("move", "a", to=[1, 0], gait="climb", dice={"climb": [15]})
    assert (table["a"]["elevation"], table["a"]["conditions"]) == (25, [])


def test_a_climb_speed_takes_a_ledge_with_no_check():
    table = field({"speeds": {"climb": 15}}, elevation=20)
    assert feet(table, to=[1, 0]) == 45
    assert table["a"]["elevation"] == 20


def test_a_burrower_passes_under_foes_and_rough_ground():
    table = field({"speeds": {"burrow": 10}}, b=(2, 0), difficult=True)
    moved = table.do("move", "a", to=[4, 0], gait="burrow").one("moved")
    assert (moved["feet"], moved["rule"]) == (20, "core.burrowing")


def test_only_the_slow_struggle():
    assert field({"speed": 15}).do("move", "a", to=[1, 1], gait="struggle").one("moved")
    assert "walk" in field({"speed": 20}).refused("move", "a", to=[1, 1], gait="struggle").reason


def test_a_full_round_always_buys_a_square():
    table = field({"speed": 5}, difficult=True)
    assert table.refused("move", "a", to=[1, 1]).code == "no-route"
    moved = table.do("move", "a", to=[1, 1], gait="struggle").one("moved")
    assert moved["rule"] == "core.minimum-movement"


def test_in_saga_total_defense_is_worth_five_and_fighting_defensively_two_for_five():
    table = Table("saga", a={}, b={})
    swing = table.do("attack", "a", target="b", options=["defensive"], dice={"attack": [1]})
    assert swing.by_rule("attack-rolled")["core.fighting-defensively"] == -5
    table.until_turn_of("b")
    table.do("guard", "b")
    assert (table["a"]["defense"], table["b"]["defense"]) == (10 + 1 + 2, 10 + 1 + 5)
