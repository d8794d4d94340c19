"""Maneuvers that allies make the most of, and what is too scarce or too secret to count on."""

import pytest

from vambrace.formats.wire import to_wire
from vambrace.testing import Table

FIGHTER = {"level": 4, "base_attack": 4, "hit_points": 36, "abilities": {"str": 16}}
FIGHTER |= {"weapons": ["longsword"], "armor": ["chain-shirt"]}


def first_deed(table):
    """That of `a`, past any move."""
    while (command := to_wire(table.fight.auto().command))["do"] in ("move", "shoulder"):
        pass
    assert command["actor"] == "a"
    return command


def surrounding(feats, allies):
    places = [[7, 5], [6, 6]][:allies]
    others = {f"ally-{x}": {**FIGHTER, "side": "us", "position": [x, y]} for x, y in places}
    a = {**FIGHTER, "feats": feats, "side": "us", "position": [5, 5]}
    return Table("d20", a=a, b={**FIGHTER, "side": "them", "position": [6, 5]}, **others)


@pytest.mark.parametrize(
    ("feats", "allies", "maneuver"),
    [
        (["improved-trip"], 1, "trip"),
        (["improved-disarm"], 2, "disarm"),
        (["improved-disarm"], 0, None),
        ([], 1, None),
    ],
)
def test_a_maneuver_counts_the_blows_that_the_foe_draws_in_undoing_it(feats, allies, maneuver):
    assert first_deed(surrounding(feats, allies)).get("kind") == maneuver


@pytest.mark.parametrize(("rounds", "bursts"), [(30, True), (6, False)])
def test_the_last_rounds_are_not_spent_on_a_burst(rounds, bursts):
    rifle = {
        "damage": "1d12",
        "range": 300,
        "skill": "shoot",
        "traits": ["automatic"],
        "magazine": rounds,
        "spare": 0,
    }
    a = {"weapons": ["rifle"], "skills": {"shoot": 1}}
    table = Table("stars", a=a, b={"position": [9, 5]}, weapons={"rifle": rifle})
    assert ("burst" in (first_deed(table).get("options") or {})) == bursts


@pytest.mark.parametrize("secret", [{"level": 9}, {"types": ["undead"]}])
def test_sleep_is_cast_alike_whatever_the_foe_secretly_is(secret):
    def cast_at(foe):
        a = {"features": ["sleep"], "abilities": {"int": 18}}
        return first_deed(Table("d20", a=a, b={"position": [11, 5], **foe}))

    assert cast_at({})["feature"] == "sleep"
    assert cast_at(secret) == cast_at({})


@pytest.mark.parametrize(
    ("foe", "do"),
    [
        ({"position": [5, 19]}, "stabilize"),
        ({"position": [5, 19], "weapons": ["longbow"]}, "attack"),
    ],
)
def test_the_last_one_standing_shoots_back_before_it_binds_wounds(foe, do):
    a = {"weapons": ["longbow"], "side": "us", "skills": {"heal": 8}}
    fallen = {"side": "us", "position": [4, 5], "hit_points": 10}
    table = Table("d20", a=a, b={"hit_points": 40, "side": "them", **foe}, c=fallen)
    table.do("damage", target="c", amount=12)
    assert first_deed(table)["do"] == do
