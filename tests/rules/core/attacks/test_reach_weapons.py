import pytest
from base_game import attack
from d20_game import duel

from vambrace import GM

PIKE = {"damage": "1d8", "reach": "5 ft", "hands": 2}
WEAPONS = {"pike": PIKE, "chain": {**PIKE, "traits": ["close-reach"]}}


def facing(x, weapon="pike", preset="d20", **sheet):
    a = {"weapons": [weapon], "position": [5, 5], **sheet}
    return duel(preset, a=a, b={"position": [x, 5]}, weapons=WEAPONS)


def strikes(table):
    plain = {"do": "attack", "target": "b"}.items()
    options = table.fight.options("a", by=GM)
    return any(plain <= each.items() and each["weapon"] != "unarmed" for each in options)


@pytest.mark.parametrize("preset", ["d20", "d20-modern"])
def test_a_pike_strikes_at_ten_feet_only(preset):
    assert attack(facing(7, preset=preset)).one("attack-rolled")["weapon"] == "pike"
    for x in (6, 8):
        assert facing(x, preset=preset).refused("attack", "a", target="b").code == "out-of-reach"


def test_a_chain_strikes_near_and_far():
    assert [strikes(facing(x, "chain")) for x in (6, 7, 8)] == [True, True, False]


def test_a_large_creatures_pike_strikes_at_15_and_20_feet():
    tables = [facing(x, size="large") for x in (8, 9, 10, 11)]
    assert [strikes(each) for each in tables] == [False, True, True, False]


@pytest.mark.parametrize(("start", "to", "openings"), [(6, [6, 6], 0), (7, [8, 5], 1)])
def test_a_pike_threatens_only_what_it_can_strike(start, to, openings):
    table = facing(start)
    table.until_turn_of("b")
    assert len(table.do("move", "b", to=to).all("opportunity-taken")) == openings


def test_the_tactics_step_back_to_use_it():
    table = facing(6)
    step, blow = (table.fight.auto().command for _ in range(2))
    assert (step.gait, blow.weapon) == ("step", "pike")


@pytest.mark.parametrize(
    ("sheet", "width", "feet"),
    [
        ({"size": "large"}, 2, 10),
        ({"size": "huge"}, 3, 15),
        ({"size": "colossal"}, 6, 30),
        ({"size": "large", "body": "quadruped"}, 2, 5),
        ({"size": "huge", "body": "quadruped"}, 3, 10),
        ({"size": "gargantuan", "body": "limbless"}, 4, 15),
        ({"size": "large", "reach": "5 ft"}, 2, 5),
    ],
)
def test_reach_follows_size_and_body(sheet, width, feet):
    edge = 4 + width + feet // 5
    assert [strikes(facing(x, "longsword", **sheet)) for x in (edge, edge + 1)] == [True, False]
