"""The hurt fall back and the fresh stand in front. The actor is `a`."""

from vambrace import GM
from vambrace.components.commands import EndTurn, Move
from vambrace.testing import Table

PLAIN = {"preset": "d20", "without": ["core.disarm", "core.trip", "core.grapple", "core.sunder"]}
SHEET = {"health": None, "hit_points": 40, "base_attack": 3}
BOW = {**SHEET, "weapons": ["longbow"], "abilities": {"dex": 16}}
SWORD = {**SHEET, "weapons": ["longsword"], "armor": ["heavy-steel-shield"]}


def turn_of_a(sheet, foe_at, hurt):
    table = Table(
        PLAIN,
        a={**sheet, "position": [5, 5]},
        b={**sheet, "side": "a", "position": [5, 6]},
        foe={**sheet, "side": "foes", "position": foe_at, "hit_points": 200},
    )
    for name in hurt:
        table.fight.submit({"do": "damage", "target": name, "amount": 25}, by=GM)
    commands = []
    while table.turn == "a":
        commands.append(table.fight.auto().command)
    return [each for each in commands if not isinstance(each, EndTurn)]


def columns(commands):
    return [each.to[0] for each in commands if isinstance(each, Move)]


def test_a_hurt_archer_steps_back_behind_a_fresh_one():
    assert columns(turn_of_a(BOW, [18, 5], hurt=["a"])) == [4]


def test_a_fresh_archer_steps_in_front_of_a_hurt_one():
    assert columns(turn_of_a(BOW, [18, 5], hurt=["b"])) == [6]


def test_those_who_fare_alike_stay_where_they_are():
    assert columns(turn_of_a(BOW, [18, 5], hurt=["a", "b"])) == []


def test_a_hurt_fighter_strikes_and_then_leaves_the_foe_to_a_fresh_one():
    *blows, last = turn_of_a(SWORD, [6, 5], hurt=["a"])
    assert blows[-1].target == "foe"
    assert (last.gait, last.to[0]) == ("step", 4)
