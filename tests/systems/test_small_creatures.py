import pytest

from vambrace import GM, BadInput
from vambrace.testing import Table

BITE = {"nip": {"damage": "1d3", "natural": True}}


def rat(x, y):
    return {"size": "tiny", "side": "rats", "weapons": ["nip"], "position": [x, y], "hit_points": 9}


def cellar(**rats):
    guard = {"side": "town", "position": [2, 2], "weapons": ["longsword"], "hit_points": 50}
    return Table("d20", weapons=BITE, **rats, guard=guard)


@pytest.mark.parametrize("gait", ["walk", "step"])
def test_it_must_enter_the_square_to_attack_and_that_provokes(gait):
    table = cellar(rat=rat(1, 2))
    assert table.refused("attack", "rat", target="guard").code == "out-of-reach"
    entered = table.do("move", "rat", to=[2, 2], gait=gait, dice={"guard.attack": [1]})
    assert entered.one("opportunity-taken")["actor"] == "guard"
    table.do("attack", "rat", target="guard", dice={"attack": [1]})
    table.until_turn_of("guard")
    table.do("attack", "guard", target="rat", dice={"attack": [1]})
    assert not table.do("move", "guard", to=[5, 2]).all("opportunity-taken")


def test_it_does_not_flank():
    thug = {"side": "rats", "position": [3, 2], "weapons": ["longsword"]}
    swing = cellar(thug=thug, rat=rat(1, 2)).do("attack", "thug", target="guard")
    assert "core.flanking" not in swing.by_rule("attack-rolled")


def test_four_tiny_creatures_share_a_square():
    four = {f"rat{number}": rat(6, 6) for number in range(4)}
    assert cellar(last=rat(5, 6), **four).refused("move", "last", to=[6, 6]).code == "occupied"
    with pytest.raises(BadInput, match="is taken by rat0"):
        cellar(**four, last=rat(6, 6))


def test_the_tactics_go_in_and_bite():
    table = cellar(rat={**rat(0, 0), "hit_points": 99})
    events = [event for _ in range(3) for event in table.fight.auto().seen_by(GM)]
    assert "nip" in [each["weapon"] for each in events if each["event"] == "attack-rolled"]
