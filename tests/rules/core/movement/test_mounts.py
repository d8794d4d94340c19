import pytest
from d20_game import duel

HORSE = {"side": "a", "size": "large", "body": "quadruped", "speed": 50, "position": [1, 5]}
LANCE = {"pole": {"damage": "1d8", "type": "piercing", "traits": ["lance"]}}


def riding(weapon="longsword", feats=(), x=8):
    rider = {"position": [0, 5], "riding": "horse", "weapons": [weapon], "feats": list(feats)}
    field = {"width": 60, "height": 12}
    return duel(a=rider, b={"position": [x, 5]}, horse=HORSE, weapons=LANCE, map=field)


def test_a_rider_moves_with_the_mount_at_its_speed_and_gets_down_beside_it():
    table = riding(x=50)
    assert table.opening.one("seat-changed")["rule"] == "core.mounts"
    assert table.refused("move", "a", to=[22, 5], gait="ride").code == "no-route"
    table.do("move", "a", to=[20, 5], gait="ride")
    table.do("move", "a", to=[21, 5], gait="ride")
    assert table["horse"]["position"] == [21, 5]
    table.do("dismount", "a")
    assert table["a"]["position"] == [20, 4]
    table.do("mount", "a", target="horse")
    assert table["a"]["position"] == [21, 5]


@pytest.mark.parametrize(
    ("weapon", "feats", "damage"),
    [
        ("longsword", [], 5),
        ("pole", [], 10),
        ("longsword", ["Spirited Charge"], 10),
        ("pole", ["Spirited Charge"], 15),
    ],
)
def test_a_mounted_charge(weapon, feats, damage):
    events = riding(weapon, feats).do(
        "charge", "a", target="b", dice={"attack": [7], "damage": [5]}
    )
    assert events.by_rule("attack-rolled")["core.mounts"] == 1
    assert events.one("damage-rolled")["total"] == damage


@pytest.mark.parametrize(
    ("x", "feats", "penalty"),
    [(11, [], None), (12, [], -4), (22, [], -8), (21, ["Mounted Archery"], -2)],
)
def test_shots_from_a_moving_mount(x, feats, penalty):
    table = riding("longbow", feats, x=40)
    table.do("move", "a", to=[x, 5], gait="gallop")
    shot = table.do("attack", "a", target="b", dice={"attack": [1]})
    assert shot.by_rule("attack-rolled").get("core.mounts") == penalty


@pytest.mark.parametrize(
    ("dice", "left"), [({"a.ride": [15]}, 20), ({"a.ride": [14], "a.falling": [4]}, 16)]
)
def test_a_mount_that_falls_throws_its_rider(dice, left):
    table = riding()
    table.do("damage", target="horse", amount=25, dice=dice)
    assert table["a"]["hit_points"] == left
    assert table["a"]["position"] != table["horse"]["position"]
