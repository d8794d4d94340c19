import pytest
from base_game import attack, base, zone
from shooting import played

WIDE = {"width": 100, "height": 30}


def armed(weapon, feet=20, a=None, b=None, **entries):
    return base(
        a={"weapons": [weapon], **(a or {})},
        b={"position": [5 + feet // 5, 5], **(b or {})},
        **{"map": WIDE, **entries},
    )


def at(table, square, dice, **fields):
    return table.do("attack", "a", at=square, dice=dice, **fields)


@pytest.mark.parametrize(
    ("weapon", "option", "feat", "penalty", "dice", "left"),
    [
        ("ak-47", "burst", "burst-fire", -4, 4, 25),
        ("m16a2", "burst", "burst-fire", -4, 4, 27),
        ("beretta-92f", "double-tap", "double-tap", -2, 3, 13),
    ],
)
def test_rapid_fire_takes_its_feat(weapon, option, feat, penalty, dice, left):
    assert armed(weapon).refused("attack", "a", target="b", options=[option]).rule == f"core.{feat}"
    table = armed(weapon, a={"feats": [feat]})
    events = attack(table, 10 - penalty, [1] * dice, options=[option])
    assert events.by_rule("attack-rolled") == {f"core.{feat}": penalty}
    assert table["b"]["hit_points"] == 20 - dice
    assert table["a"]["weapons"][weapon]["loaded"] == left


@pytest.mark.parametrize(
    ("weapon", "options"),
    [
        ("beretta-92f", ["burst"]),
        ("mossberg", ["double-tap"]),
        ("ak-47", ["burst", "double-tap"]),
        ("beretta-92f", ["autofire"]),
    ],
)
def test_the_weapon_must_have_the_mode(weapon, options):
    table = armed(weapon, a={"feats": ["burst-fire", "double-tap"]})
    refusal = table.refused("attack", "a", target="b", options=options)
    assert refusal.code in ("wrong-weapon", "bad-option")


def test_autofire_hits_defense_ten_and_a_save_of_fifteen_avoids_it():
    table = armed("ak-47", c={"position": [10, 6]}, d={"position": [11, 5]})
    dice = {"attack": [14], "damage": [3, 4], "b.reflex": [14], "c.reflex": [15]}
    events = at(table, [9, 5], dice, options=["autofire"])
    assert events.by_rule("attack-rolled") == {"core.raking-fire": -4}
    assert [table[each]["hit_points"] for each in "bcd"] == [13, 20, 20]
    assert table["a"]["weapons"]["ak-47"]["loaded"] == 20


@pytest.mark.parametrize(("feats", "face"), [([], 13), (["advanced-firearms-proficiency"], 9)])
def test_autofire_that_totals_nine_harms_nobody(feats, face):
    events = at(
        armed("ak-47", a={"feats": feats}), [9, 5], {"attack": [face]}, options=["autofire"]
    )
    assert events.one("attack-rolled")["total"] == 9
    assert not events.all("in-area")


@pytest.mark.parametrize(
    ("cover", "bonus"), [("quarter", 1), ("half", 2), ("three-quarters", 3), ("nine-tenths", 4)]
)
def test_cover_adds_to_the_save(cover, bonus):
    table = armed("ak-47", map=zone(9, 5, 9, 5, cover=cover))
    events = at(table, [9, 5], {"attack": [14], "b.reflex": [15 - bonus]}, options=["autofire"])
    assert events.by_rule("check-rolled") == {"core.cover-saves": bonus}
    assert table["b"]["hit_points"] == 20


def test_a_square_is_attacked_only_with_an_area_weapon():
    assert armed("ak-47").refused("attack", "a", at=[9, 5]).rule == "core.area-saves"
    assert armed("frag-grenade").refused("attack", "a", target="b").rule == "core.area-saves"


@pytest.mark.parametrize(
    ("x", "face", "die", "scatter", "corner"),
    [
        (7, None, "1d4", 1, [7, 5]),
        (8, 12, "1d4", 3, [9, 6]),
        (8, 11, "1d8", 3, [10, 5]),
        (11, 15, "1d8", 1, [11, 4]),
        (12, 15, "1d12", 4, [15, 5]),
    ],
)
def test_a_grenade_scatters_by_its_range(x, face, die, scatter, corner):
    table = armed("frag-grenade", 200, a={"proficiencies": ["pistols"]})
    events = at(table, [x, 5], {"scatter": [scatter], **({"attack": [face]} if face else {})})
    landed = events.one("landed", rule="core.explosives")
    assert (landed["dice"], landed["corner"]) == (die, corner)
    assert bool(events.all("attack-rolled")) == bool(face)


def test_a_burst_reaches_twenty_feet_from_its_corner_and_a_save_halves_it():
    spots = {"c": [17, 5], "d": [18, 5], "e": [16, 7], "f": [17, 6]}
    others = {name: {"position": square} for name, square in spots.items()}
    table = armed("frag-grenade", 45, **others)
    saves = {"b.reflex": [14], "c.reflex": [15], "e.reflex": [14]}
    at(table, [14, 5], {"attack": [18], "scatter": [1], "damage": [3, 3, 2, 1], **saves})
    assert [table[each]["hit_points"] for each in "bcdef"] == [11, 16, 20, 11, 20]
    table.until_turn_of("a")
    assert table.refused("attack", "a", weapon="frag-grenade", at=[14, 5]).code == "not-in-hand"


def test_a_wall_stops_a_miss_and_the_burst():
    table = armed(
        "frag-grenade", 55, map={**WIDE, "zones": {"w": {"area": [15, 0, 15, 20], "solid": True}}}
    )
    events = at(table, [14, 5], {"attack": [2], "scatter": [4]})
    assert events.one("landed")["at"] == [14, 5]
    assert not events.all("in-area")


@pytest.mark.parametrize(("feet", "thrown"), [(45, True), (5, False)])
def test_the_tactics_throw_a_grenade_at_a_crowd_from_a_safe_distance(feet, thrown):
    table = base(
        a={"weapons": ["beretta-92f", "frag-grenade"]},
        b={"position": [5 + feet // 5, 5]},
        c={"position": [5 + feet // 5, 7], "side": "b"},
        map=WIDE,
    )
    events = played(table, "a")
    assert bool(events.all("landed")) == thrown
    assert not events.all("in-area", target="a")
