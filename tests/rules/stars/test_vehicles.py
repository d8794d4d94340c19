import pytest
from base_game import attack, bonuses, zone
from stars_game import PISTOL, east, lost, outcome, stars

from vambrace import BadInput
from vambrace.testing import Table

UNDER_WAY = {"conditions": ["under-way"]}
CAR = {"body": "vehicle", "size": "large", "vehicle_speed": 3, **east(3)}
SHIP = {**CAR, "starship": True, "vehicle_ac": 16}
GUNS = {
    "probe": {"damage": "1d10", "range": "100 m"},
    "cannon": {"damage": "1d10", "range": "100 m", "traits": ["ship-class"]},
    "piercer": {"damage": "1d10", "range": "100 m", "traits": ["ship-class"], "ap": 3},
    "launcher": {"damage": "1d10", "range": "100 m", "traits": ["heavy"]},
    "bombard": {"damage": "1d10", "range": "100 m", "traits": ["heavy", "low-tech"]},
}
FOUR = ["ship-weapons", "stationary-targets", "moving-vehicles", "starship-ac"]
HOUSE = {"preset": "house", "with": [f"stars.{rule}" for rule in FOUR]}
BASE = {"preset": "stars", "without": [f"stars.{rule}" for rule in FOUR]}


@pytest.fixture(params=["stars", HOUSE], ids=["stars", "house"])
def rules(request):
    return request.param


def aiming(rules, target, weapon="probe", a=None, **entries):
    return Table(rules, weapons=GUNS, a={"weapons": [weapon], **(a or {})}, b=target, **entries)


def armor_class(table):
    return attack(table).one("attack-rolled")["defense"]


@pytest.mark.parametrize(
    ("target", "ac"),
    [
        ({**CAR, **UNDER_WAY}, 13),
        ({**CAR, **UNDER_WAY, "vehicle_ac": 12}, 15),
        ({**CAR, "vehicle_ac": 12}, 10),
        ({**SHIP, **UNDER_WAY}, 16),
        (SHIP, 10),
    ],
)
def test_armor_class(rules, target, ac):
    assert armor_class(aiming(rules, target)) == ac


def test_cover_still_counts():
    table = aiming(HOUSE, CAR, map=zone(8, 5, 9, 6, cover="half"))
    assert armor_class(table) == 14


@pytest.mark.parametrize(
    ("target", "result"),
    [
        ({**CAR, **east(6)}, "hit"),
        ({**SHIP, **east(6)}, "hit"),
        ({**CAR, **east(7)}, "miss"),
        ({**CAR, **UNDER_WAY}, "miss"),
    ],
)
def test_the_stationary_are_hit_automatically_within_ten_metres(rules, target, result):
    assert outcome(attack(aiming(rules, target))) == result


def test_a_vehicle_is_under_way_until_it_sits_out_a_turn(rules):
    table = aiming(rules, {**CAR, "hit_points": 500})
    table.until_turn_of("b")
    table.do("move", "b", to=[9, 5])
    table.until_turn_of("a")
    assert table.do("attack", "a", target="b").one("attack-rolled")["defense"] == 13
    table.until_turn_of("a")
    assert table.do("attack", "a", target="b").one("attack-rolled")["defense"] == 10


@pytest.mark.parametrize(("other", "ac"), [("b", 10), (None, 13)])
def test_motion_is_relative(rules, other, ac):
    table = aiming(rules, CAR, a={"body": "vehicle", **UNDER_WAY})
    table.do("match-course", target="a", other=other)
    assert armor_class(table) == ac


@pytest.mark.parametrize(
    ("target", "weapon", "total"),
    [
        (CAR, "cannon", 20),
        ({**east(3), "armor": ["suit"]}, "cannon", 20),
        (east(3), "cannon", 5),
        (SHIP, "cannon", 5),
        (CAR, "launcher", 5),
    ],
)
def test_ship_weapons(rules, target, weapon, total):
    table = aiming(rules, target, weapon, armor={"suit": {"traits": ["powered"]}})
    assert attack(table, 19, [5]).one("damage-rolled")["total"] == total


@pytest.mark.parametrize(
    ("target", "weapon", "damage"),
    [
        (CAR, "probe", 1),
        (CAR, "launcher", 5),
        (CAR, "cannon", 16),
        ({**CAR, "heavy_only": True}, "bombard", 0),
        ({**CAR, "heavy_only": True}, "launcher", 5),
        (SHIP, "launcher", 0),
        (SHIP, "cannon", 1),
        (SHIP, "piercer", 4),
    ],
)
def test_armor(target, weapon, damage):
    assert lost(attack(aiming("stars", {**target, "vehicle_armor": 4}, weapon), 19, [5])) == damage


@pytest.mark.parametrize(("damage", "ac"), [(9, 13), (10, 11)])
def test_half_hit_points_halve_speed(damage, ac):
    table = aiming("stars", {**CAR, **UNDER_WAY})
    table.do("damage", target="b", amount=damage)
    assert armor_class(table) == ac


def test_the_base_game_takes_both_speeds_off_the_roll():
    table = aiming(
        BASE, {**CAR, **UNDER_WAY}, a={"body": "vehicle", "vehicle_speed": 2, **UNDER_WAY}
    )
    assert bonuses(table)["core.vehicle-targets"] == -5
    assert outcome(attack(aiming(BASE, {**CAR, **east(6)}))) == "hit"
    assert outcome(attack(aiming(BASE, {**CAR, **east(7)}))) == "miss"


@pytest.mark.parametrize(("face", "damage"), [(14, 10), (15, 5)])
def test_passengers_ride_along_and_share_the_wreck(face, damage):
    bike = {"template": "motorcycle", "hit_points": None, "side": "a"}
    table = stars(b=bike, c={**PISTOL, **east(20)})
    table.do("embark", "a", target="b")
    table.until_turn_of("b")
    table.do("move", "b", to=[12, 9])
    assert table["a"]["position"] == [12, 9]
    events = table.do("damage", target="b", amount=10, dice={"a.physical": [face]})
    assert table["b"]["conditions"] == ["under-way", "wrecked"]
    assert lost(events, "a") == damage


@pytest.mark.parametrize("sheet", [{"aboard": "b"}, {"aboard": "nobody"}, {"vehicle_speed": 2}])
def test_a_sheet_that_mistakes_a_creature_for_a_vehicle_is_refused(sheet):
    with pytest.raises(BadInput, match="vehicle"):
        stars(a=sheet)


@pytest.mark.parametrize(("damage", "wrecked"), [(19, False), (20, True)])
def test_a_vehicle_is_wrecked_at_0_and_neither_dies_nor_lies_down(rules, damage, wrecked):
    table = aiming(rules, {**CAR, "hit_points": 20})
    table.do("damage", target="b", amount=damage)
    conditions = set(table["b"]["conditions"]) & {"wrecked", "dead", "dying", "prone"}
    assert conditions == ({"wrecked"} if wrecked else set())


def test_a_jam_spoils_even_an_automatic_hit():
    gun = {"gun": {"damage": "1d10", "range": "100 m", "traits": ["mechanical"]}}
    table = Table(HOUSE, weapons=gun, a={"weapons": ["gun"]}, b=CAR)
    assert outcome(table.do("attack", "a", target="b", dice={"attack": [1]})) == "miss"
