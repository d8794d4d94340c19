import pytest
from base_game import MACE, MISS, PISTOL, base, zone


def runway(feet, a=MACE, **entries):
    return base(a=a, b={"position": [6 + feet // 5, 5]}, **entries)


@pytest.mark.parametrize("feet", [10, 60])
def test_a_charge_trades_defense_for_attack_until_the_next_turn(feet):
    table = runway(feet)
    events = table.do("charge", "a", target="b", dice=MISS)
    assert events.one("moved")["feet"] == feet
    assert events.by_rule("attack-rolled") == {"core.charge": 2}
    assert table.refused("move", "a", to=[6, 6], gait="step").code == "already-moved"
    table.until_turn_of("b")
    assert table["a"]["defense"] == 8
    table.until_turn_of("a")
    assert table["a"]["defense"] == 10


@pytest.mark.parametrize(
    ("feet", "entries", "code"),
    [
        (0, {}, "no-route"),
        (5, {}, "no-route"),
        (65, {}, "no-route"),
        (30, {"map": {"walls": [[8, 2, 8, 9]]}}, "no-route"),
        (30, {"map": zone(8, 0, 8, 29, difficult=True)}, "no-route"),
        (30, {"a": PISTOL}, "wrong-weapon"),
        (30, {"a": {**MACE, "conditions": ["fatigued"]}}, "cannot-run"),
    ],
)
def test_a_charge_needs_room_legs_and_a_melee_weapon(feet, entries, code):
    assert runway(feet, **entries).refused("charge", "a", target="b").code == code


def test_a_charger_cut_down_on_the_way_makes_no_attack():
    table = runway(30, a={**MACE, "hit_points": 3}, c={**MACE, "position": [8, 6]})
    events = table.do("charge", "a", target="b", dice={"c.attack": [15], "c.damage": [8]})
    assert events.one("attack-rolled")["actor"] == "c"


def test_a_charge_may_end_a_step_lower():
    table = base(
        a=MACE, b={"position": [9, 5], "size": "large"}, map=zone(0, 0, 7, 29, elevation=5)
    )
    events = table.do("charge", "a", target="b", dice=MISS)
    assert events.one("attack-rolled")["actor"] == "a"
    assert table["a"]["elevation"] == 0


@pytest.mark.parametrize(
    ("feet", "sheet", "command"),
    [
        (0, MACE, "Attack"),
        (35, MACE, "Charge"),
        (60, MACE, "Charge"),
        (65, MACE, "Move"),
        (35, {**MACE, "conditions": ["fatigued"]}, "Move"),
    ],
)
def test_the_tactics_charge_a_shooter_where_a_walk_would_leave_no_attack(feet, sheet, command):
    table = base(a=sheet, b={**PISTOL, "position": [6 + feet // 5, 5]})
    assert type(table.fight.auto().command).__name__ == command


@pytest.mark.parametrize("ground", [{"difficult": True}, {"elevation": 5}, {"solid": True}])
def test_a_charge_passes_over_the_nearest_squares_if_their_ground_would_slow_it(ground):
    table = runway(30, map=zone(11, 4, 11, 5, **ground))
    events = table.do("charge", "a", target="b", dice=MISS)
    assert (events.one("moved")["feet"], table["a"]["position"]) == (30, [11, 6])


@pytest.mark.parametrize(
    ("foe", "path"),
    [
        ([9, 5], [[6, 5], [7, 5], [8, 5]]),
        ([5, 1], [[5, 4], [5, 3], [5, 2]]),
        ([9, 9], [[6, 6], [7, 7], [8, 8]]),
        ([12, 8], [[6, 5], [7, 6], [8, 6], [9, 6], [10, 7], [11, 7]]),
    ],
)
def test_a_charge_keeps_to_the_straight_line(foe, path):
    events = base(a=MACE, b={"position": foe}).do("charge", "a", target="b", dice=MISS)
    assert events.one("moved")["path"] == path


def test_a_charge_does_not_bend_round_a_wall_even_where_that_is_no_longer():
    table = base(a=MACE, b={"position": [13, 9]}, map={"walls": [[9, 6.2, 9, 12]]})
    assert table.refused("charge", "a", target="b").code == "no-route"
