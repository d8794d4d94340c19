"""Running, withdrawing and charging in d20 3.5 and d20 Modern."""

import pytest
from base_game import MACE

from vambrace.testing import Table

BOTH = pytest.mark.parametrize("preset", ["d20", "d20-modern"])
WIDE = {"width": 40, "height": 20}


def field(preset="d20", **entries):
    return Table(preset, **{"map": WIDE, "a": {}, "b": {"position": [5, 15]}, **entries})


@BOTH
def test_a_run_is_straight(preset):
    table = field(preset, c={"position": [9, 5]})
    assert table.refused("move", "a", to=[13, 5], gait="run").code == "no-route"
    assert table.refused("move", "a", path=[[5, 9], [9, 13]], gait="run").code == "no-route"
    moved = table.do("move", "a", to=[11, 8], gait="run").one("moved")
    assert moved["path"][1::2] == [[7, 6], [9, 7], [11, 8]]


@pytest.mark.parametrize(
    ("preset", "armor", "feet"),
    [("d20", "full-plate", 60), ("d20", "chainmail", 80), ("d20-modern", "full-plate", 80)],
)
def test_in_d20_heavy_armor_runs_at_three_times_the_speed(preset, armor, feet):
    table = field(preset, a={"armor": [armor], "abilities": {"str": 18}})
    assert table.refused("move", "a", to=[6 + feet // 5, 5], gait="run").code == "no-route"
    assert table.do("move", "a", to=[5 + feet // 5, 5], gait="run").one("moved")["feet"] == feet


@pytest.mark.parametrize(("preset", "defense"), [("d20", 10), ("d20-modern", 12)])
def test_in_modern_a_runner_is_harder_to_shoot(preset, defense):
    gunner = {"weapons": ["light-crossbow"], "position": [5, 15]}
    table = field(preset, a={"abilities": {"dex": 16}}, b=gunner)
    table.do("move", "a", to=[9, 5], gait="run", end_turn=True)
    assert table.do("attack", "b", target="a").one("attack-rolled")["defense"] == defense


def test_after_constitution_rounds_a_runner_must_check_or_rest_a_minute():
    table = field(a={"abilities": {"con": 2}})

    def run(x, **dice):
        events = table.do("move", "a", to=[x, 5], gait="run", dice=dice)
        table.until_turn_of("a")
        return [each["dc"] for each in events.all("check-rolled")]

    assert [run(6), run(7), run(8, constitution=[14]), run(9, constitution=[14])] == [
        [],
        [],
        [10],
        [11],
    ]
    assert table["a"]["position"] == [8, 5]
    assert table.refused("move", "a", to=[9, 5], gait="run").code == "cannot-run"
    table.do("pass-time", duration="1 min")
    assert run(9) == []


@pytest.mark.parametrize("gait", ["run", "withdraw", "step"])
def test_in_d20_the_blinded_only_walk(gait):
    blind = {"conditions": ["blinded"]}
    assert field(a=blind).refused("move", "a", to=[6, 5], gait=gait).code == "cannot-see"
    assert field("d20-modern", a=blind).do("move", "a", to=[6, 5], gait=gait).all("moved")


@pytest.mark.parametrize(("preset", "taken"), [("d20", 1), ("d20-modern", 0)])
def test_in_d20_withdrawing_is_no_guard_against_the_hidden(preset, taken):
    table = field(preset, c={**MACE, "position": [6, 5], "hidden": True})
    events = table.do("move", "a", to=[2, 5], gait="withdraw")
    assert len(events.all("opportunity-taken")) == taken


@BOTH
def test_with_one_action_a_withdrawal_or_a_charge_goes_as_far_as_the_speed(preset):
    def ambush(x):
        return field(preset, a=MACE, b={"position": [x, 5], "surprised": True})

    assert ambush(13).refused("charge", "a", target="b").code == "no-route"
    assert ambush(12).do("charge", "a", target="b").all("attack-rolled")
    assert ambush(4).refused("move", "a", to=[12, 5], gait="withdraw").code == "no-route"
    assert ambush(4).do("move", "a", to=[11, 5], gait="withdraw").one("moved")["feet"] == 30


@pytest.mark.parametrize(
    ("preset", "ally", "allowed"),
    [("d20", [], False), ("d20", ["unconscious"], True), ("d20-modern", [], True)],
)
def test_in_d20_an_ally_bars_a_charge(preset, ally, allowed):
    c = {"side": "a", "position": [6, 5], "conditions": ally}
    table = field(preset, a=MACE, b={"position": [10, 5]}, c=c)
    if allowed:
        assert table.do("charge", "a", target="b").all("attack-rolled")
    else:
        assert table.refused("charge", "a", target="b").code == "no-route"


@pytest.mark.parametrize(("preset", "saves"), [("d20", 0), ("d20-modern", 1)])
def test_in_d20_no_save_halves_a_fall(preset, saves):
    events = field(preset).do("fall", target="a", distance="10 ft")
    assert len(events.all("check-rolled")) == saves


@pytest.mark.parametrize(
    ("preset", "own", "other", "passes"),
    [
        ("d20-modern", "small", "huge", True),
        ("d20-modern", "medium", "huge", False),
        ("d20-modern", "medium", "diminutive", True),
        ("d20-modern", "tiny", "medium", False),
        ("d20", "tiny", "medium", True),
    ],
)
def test_a_foe_three_sizes_apart_can_be_passed_through(preset, own, other, passes):
    table = field(
        preset,
        a={"size": own, "reach": 5, "position": [5, 5]},
        b={"size": other, "position": [6, 5]},
    )
    path = [[x, 5] for x in range(6, 10)]
    if passes:
        assert table.refused("move", "a", path=path[:1]).code == "occupied"
        assert table.do("move", "a", path=path).one("moved")["path"] == path
    else:
        assert table.refused("move", "a", path=path).code == "no-route"
