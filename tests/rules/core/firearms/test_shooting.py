import pytest
from base_game import PISTOL, base, bonuses
from d20_game import duel

LONG = {"width": 100}


def apart(weapon, feet):
    return base(a={"weapons": [weapon]}, b={"position": [5 + feet // 5, 5]}, map=LONG)


@pytest.mark.parametrize(
    ("weapon", "feet", "penalty"),
    [
        ("beretta-92f", 35, 0),
        ("beretta-92f", 40, -2),
        ("beretta-92f", 75, -2),
        ("beretta-92f", 400, -20),
        ("knife", 50, -10),
    ],
)
def test_each_full_increment_costs_two(weapon, feet, penalty):
    assert bonuses(apart(weapon, feet)).get("core.range", 0) == penalty


@pytest.mark.parametrize(("weapon", "feet"), [("beretta-92f", 405), ("knife", 55)])
def test_a_shot_carries_ten_increments_and_a_throw_five(weapon, feet):
    assert apart(weapon, feet).refused("attack", "a", target="b").rule == "core.range"


@pytest.mark.parametrize(
    ("feats", "other", "penalty"),
    [
        ([], {}, -4),
        (["precise-shot"], {}, 0),
        ([], {"position": [8, 5]}, 0),
        ([], {"side": "b"}, 0),
        ([], {"conditions": ["unconscious"]}, 0),
    ],
)
def test_a_shot_at_a_foe_beside_an_active_ally_costs_four(feats, other, penalty):
    table = base(a={**PISTOL, "feats": feats}, c={"side": "a", **other})
    assert bonuses(table).get("core.into-melee", 0) == penalty


@pytest.mark.parametrize(
    ("preset", "target", "friend", "penalty"),
    [
        ("d20", {}, {"weapons": ["dagger"]}, -4),
        ("d20", {"weapons": ["dagger"]}, {}, -4),
        ("d20", {}, {}, 0),
        ("d20-modern", {}, {}, -4),
        ("d20-modern", {"conditions": ["paralyzed"]}, {}, 0),
        ("d20-modern", {"size": "large"}, {}, 0),
    ],
)
def test_who_counts_as_engaged(preset, target, friend, penalty):
    table = duel(
        preset,
        a={"weapons": ["longbow"], "side": "red"},
        b={"position": [10, 5], "side": "blue", **target},
        c={"position": [9, 4], "side": "red", **friend},
        d={"position": [1, 1], "side": "blue"},
    )
    assert bonuses(table).get("core.into-melee", 0) == penalty


@pytest.mark.parametrize(
    ("weapon", "x", "penalty"), [("m16a2", 6, -4), ("m16a2", 7, 0), ("beretta-92f", 6, 0)]
)
def test_a_longarm_is_awkward_against_the_next_square(weapon, x, penalty):
    table = duel("d20-modern", a={"weapons": [weapon]}, b={"position": [x, 5]})
    assert bonuses(table).get("core.longarms", 0) == penalty


@pytest.mark.parametrize(("weapon", "penalty"), [("light-crossbow", -2), ("heavy-crossbow", -4)])
def test_a_crossbow_shoots_from_one_hand_and_loads_with_two(weapon, penalty):
    table = duel(a={"weapons": [weapon], "holding": {"right-arm": weapon}})
    assert bonuses(table)["core.one-handed-shots"] == penalty
    assert table.refused("reload", "a").rule == "core.one-handed-shots"
