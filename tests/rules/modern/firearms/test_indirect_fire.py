import pytest
from shooting import WIDE, firing_range, played

from vambrace import Recording

WALL = {"area": [8, 0, 8, 12], "solid": True}
BOB = [15, 5]


def walled(weapon, zones=None, **entries):
    tables = {"map": {**WIDE, "zones": {"wall": WALL, **(zones or {})}}}
    return firing_range(weapon, 50, tables=tables, **entries)


def lob(table, dice, *options, at=BOB):
    return table.do("attack", "ann", at=at, options=["indirect", *options], dice=dice)


@pytest.mark.parametrize(("face", "die"), [(17, "1d4"), (16, "1d8")])
def test_a_shell_crosses_a_wall_at_minus_eight_and_scatters_on_a_miss(face, die):
    table = walled("m79")
    assert table.refused("attack", "ann", at=BOB).code == "no-line"
    events = lob(table, {"attack": [face], "scatter": [1], "damage": [2, 2, 2], "bob.reflex": [2]})
    assert events.by_rule("attack-rolled")["modern.indirect-fire"] == -8
    assert events.one("landed")["dice"] == die
    assert table["bob"]["health"] == 494


@pytest.mark.parametrize(
    ("weapon", "roof", "fields"),
    [
        ("ak-47", None, {"at": BOB, "options": ["indirect"]}),
        ("m79", [5, 5, 5, 5], {"at": BOB, "options": ["indirect"]}),
        ("m79", [15, 5, 15, 5], {"at": BOB, "options": ["indirect"]}),
        ("m79", None, {"target": "bob", "options": ["indirect"]}),
        ("mortar", None, {"at": [5, 20]}),
    ],
)
def test_what_is_refused(weapon, roof, fields):
    table = walled(weapon, roof and {"roof": {"area": roof, "roofed": True}})
    assert table.refused("attack", "ann", **fields).rule == "modern.indirect-fire"


@pytest.mark.parametrize(("chance", "health"), [(50, 500), (51, 495)])
def test_a_single_shot_misses_half_the_time(chance, health):
    table = walled("longbow")
    lob(table, {"attack": [17], "damage": [5], "miss-chance": [chance]})
    assert table["bob"]["health"] == health


@pytest.mark.parametrize("mode", ["autofire", "burst"])
@pytest.mark.parametrize(("face", "hurt"), [(18, True), (17, False)])
def test_automatic_fire_must_reach_ten(mode, face, hurt):
    table = walled("ak-47", ann={"training": {"longarms": 4}})
    lob(table, {"attack": [face], **({"bob.reflex": [14]} if hurt else {})}, mode)
    assert (table["bob"]["health"] < 500) == hurt


@pytest.mark.parametrize(("late", "health"), [(False, 494), (True, 500)])
def test_one_who_enters_the_area_that_round_is_caught_once(late, health):
    table = walled("m79")
    lob(table, {"attack": [17], "scatter": [1], "damage": [2, 2, 2]}, at=[15, 10])
    if late:
        table.until_turn_of("ann")
    table.until_turn_of("bob")
    table.do("move", "bob", to=[15, 11], dice=None if late else {"bob.reflex": [2]})
    assert table["bob"]["health"] == health


def test_a_spotter_halves_the_penalty_and_the_aim_follows_while_the_foe_is_seen():
    table = walled("longbow", cy={"side": "ann", "position": [12, 10]})
    assert table.refused("direct-fire", "ann", target="bob").rule == "modern.spotter"
    table.until_turn_of("cy")
    table.do("direct-fire", "cy", target="bob")
    table.until_turn_of("bob")
    table.do("move", "bob", to=[18, 5])
    table.until_turn_of("ann")
    events = table.do("attack", "ann", target="bob", options=["indirect"], dice={"attack": [13]})
    roll = events.one("attack-rolled")
    assert (roll["at"], roll["total"], roll["outcome"]) == ([18, 5], 10, "hit")
    assert events.by_rule("attack-rolled")["modern.spotter"] == 4
    table.do("set-condition", target="cy", condition="dazed")
    table.until_turn_of("ann")
    assert table.refused("attack", "ann", target="bob", options=["indirect"]).code == "no-spotter"


def test_the_tactics_lob_mortar_shells():
    assert played(walled("mortar"), "ann").one("attack-rolled")["options"] == ["indirect"]


def test_fire_that_is_still_falling_is_recorded():
    table = walled("m79")
    lob(table, {"attack": [17]}, at=[15, 10])
    table.until_turn_of("bob")
    assert table.do("move", "bob", to=[15, 11]).one("in-area", rule="modern.indirect-fire")
    assert Recording.from_bytes(Recording.of(table.fight).to_bytes()).verify() is None
