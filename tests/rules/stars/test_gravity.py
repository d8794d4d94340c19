import pytest
from scripted_hits import STURDY, check_modifiers, spar, swing

BURDENS = ["encumbered", "heavily-encumbered", "overloaded"]


def under(gravity, **ann):
    return spar(map={"gravity": gravity}, ann={**STURDY, "position": [5, 5], **ann})


def fall(table, distance, faces=()):
    return table.do("fall", target="ann", distance=distance, dice={"ann.fall": list(faces)})


@pytest.mark.parametrize(("gravity", "speed"), [("zero", 40), ("low", 40), ("high", 10)])
def test_speed_doubles_or_halves(gravity, speed):
    table = under(gravity, speed=20, position=[0, 0], native_gravity=gravity)
    table.refused("move", "ann", to=[2 * speed // 5 + 1, 0])
    events = table.do("move", "ann", to=[speed // 5, 0])
    assert events.by_rule("moved", "speed_modifiers") == {"stars.gravity-speed": speed - 20}


def test_gravity_follows_the_zone_and_changes_in_a_fight():
    zones = {"lift": {"area": [0, 0, 1, 1], "gravity": "high"}}
    table = spar(map={"zones": zones}, ann={"position": [2, 0]})
    table.do("move", "ann", to=[1, 0])
    assert (table["ann"]["speed"], table["bob"]["speed"]) == (15, 30)
    table.do("set-gravity", gravity="low")
    assert (table["ann"]["speed"], table["bob"]["speed"]) == (15, 60)
    table.do("set-gravity", gravity="normal", zone="lift")
    assert (table["ann"]["speed"], table["bob"]["speed"]) == (30, 60)


@pytest.mark.parametrize(
    ("gravity", "most"), [("zero", 180), ("low", 180), ("normal", 90), ("high", 45)]
)
@pytest.mark.parametrize("thirds", [1, 2, 3])
def test_capacity_doubles_or_halves(gravity, most, thirds):
    for over, expected in ((0, BURDENS[: thirds - 1][-1:]), (1, [BURDENS[thirds - 1]])):
        table = under(gravity, abilities={"str": 9}, carried=f"{most * thirds // 3 + over} lb")
        assert table["ann"]["conditions"] == expected


def test_encumbrance_follows_a_change_at_once():
    table = under("normal", carried="30 lb")
    events = table.do("set-gravity", gravity="high")
    assert events.by_rule("weighed") == {"stars.gravity-carrying": -50}
    assert table["ann"]["conditions"] == ["encumbered"]
    table.do("set-gravity", gravity="normal")
    assert table["ann"]["conditions"] == []


@pytest.mark.parametrize(
    ("gravity", "home", "penalty", "strength"),
    [
        ("normal", "high", 0, 0),
        ("low", "normal", -2, 2),
        ("zero", "normal", -2, 2),
        ("low", "high", -2, 2),
        ("low", "low", 0, 2),
        ("zero", "low", 0, 2),
        ("low", "zero", 0, 2),
        ("high", "normal", -2, -2),
        ("high", "low", -2, -2),
        ("high", "high", 0, 0),
    ],
)
def test_natives_skip_the_penalties_and_keep_the_bonus(gravity, home, penalty, strength):
    table = under(gravity, native_gravity=home)
    rolls = [
        swing(table).by_rule("attack-rolled"),
        check_modifiers(table, "ann", save="reflex"),
        check_modifiers(table, "ann", skill="jump"),
        check_modifiers(table, "ann", save="fortitude"),
        check_modifiers(table, "ann", skill="tumble"),
    ]
    shifts = [each.get("stars.gravity-checks", 0) for each in rolls]
    assert shifts == [penalty, penalty, strength, 0, 0]


@pytest.mark.parametrize(
    ("gravity", "distance", "faces", "damage"),
    [
        ("normal", "2.9 m", [], 0),
        ("normal", "3 m", [6], 6),
        ("normal", "5.9 m", [6], 6),
        ("normal", "6 m", [6, 2], 8),
        ("low", "3 m", [1], 0),
        ("low", "9 m", [4, 1, 3], 5),
        ("high", "3 m", [1], 2),
        ("high", "9 m", [8, 1, 3], 15),
        ("zero", "30 m", [], 0),
    ],
)
def test_each_full_three_metres_hurts_whatever_the_armor(gravity, distance, faces, damage):
    table = under(gravity, armor=["plate-mail"])
    events = fall(table, distance, faces)
    assert table["ann"]["health"] == 500 - damage
    assert len(events.all("amount-rolled", rule="stars.gravity-falling")) == bool(faces)


def test_a_fall_from_orbit_kills():
    table = under("high")
    fall(table, "10000 m")
    assert "dead" in table["ann"]["conditions"]


@pytest.mark.parametrize(("below", "moved"), [([5, 5], True), ([5, 6], False)])
def test_one_who_comes_down_on_a_foe_ends_beside_them(below, moved):
    table = under("zero", elevation="6 m")
    # Only a helpless creature's square can be entered.
    table.do("set-condition", target="ann", condition="unconscious")
    table.do("set-position", target="bob", to=below)
    table.do("set-condition", target="ann", condition="unconscious", on=False)
    table.do("set-gravity", gravity="high", dice={"ann.fall": [3, 4]})
    x, y = table["ann"]["position"]
    assert (max(abs(x - 5), abs(y - 5)), table["bob"]["position"]) == (int(moved), below)
    assert table["ann"]["health"] == 491


def test_what_floats_falls_when_gravity_returns():
    table = under("zero", elevation="6 m")
    assert (table["ann"]["elevation"], table["ann"]["conditions"]) == (20, ["floating"])
    table.do("set-gravity", gravity="high", dice={"ann.fall": [3, 4]})
    ann = table["ann"]
    assert (ann["elevation"], ann["health"], ann["conditions"]) == (0, 491, [])


@pytest.mark.parametrize("gravity", ["zero", "high"])
def test_a_vehicle_keeps_its_speed(gravity):
    assert under(gravity, body="vehicle", speed=100)["ann"]["speed"] == 100


@pytest.mark.parametrize("gravity", ["zero", "low", "high"])
@pytest.mark.parametrize("starship", [True, False])
def test_a_vehicle_or_ship_takes_no_penalty(gravity, starship):
    table = under(gravity, body="vehicle", starship=starship, weapons=["plasma-beam"])
    assert "stars.gravity-checks" not in swing(table).by_rule("attack-rolled")
    for check in ({"save": "reflex"}, {"skill": "climb"}):
        assert "stars.gravity-checks" not in check_modifiers(table, "ann", **check)
