import pytest
from scripted_hits import STURDY, TORSO, trackless

from vambrace.testing import Table

ARTIST = {**STURDY, "level": 5, "training": {"unarmed": 3}, "abilities": {"cha": 14}}
"""Adds 5 to a display."""


def hall(**others):
    return Table(trackless(), ann=ARTIST, bob=ARTIST, **others)


def punch(table, who, whom):
    if table.turn != who:
        table.until_turn_of(who)
    dice = {"attack": [19], "damage": [3], "location": [TORSO]}
    events = table.do("attack", who, target=whom, dice=dice, end_turn=True)
    return events.by_rule("attack-rolled"), events.by_rule("damage-rolled")


def test_a_display_shakes_those_who_fail_their_save():
    table = hall()
    dice = {"display": [10], "bob.will": [14], "bob.shaken-rounds": [1]}
    table.do("display", "ann", targets=["bob"], dice=dice)
    attack, damage = punch(table, "bob", "ann")
    assert (attack["core.shaken"], damage["modern.display"]) == (-2, -2)
    assert "modern.display" not in attack
    assert table.refused("display", "ann").code == "in-combat"
    assert "modern.display" not in punch(table, "bob", "ann")[1]
    dice = {"display": [10], "bob.will": [15]}
    assert not hall().do("display", "ann", targets=["bob"], dice=dice).all("condition-gained")


@pytest.mark.parametrize(("perform", "grade"), [(10, "great"), (9, "routine")])
def test_entertaining_with_synergy(perform, grade):
    dice = {"perform": [perform], "display": [13]}
    assert (
        hall().do("display", "ann", synergy="perform", dice=dice).one("performed")["grade"] == grade
    )


def test_a_display_needs_freedom_and_training():
    table = hall(cy={})
    table.do("drop-prone", "ann")
    assert table.refused("display", "ann").rule == "modern.display"
    table.until_turn_of("cy")
    assert table.refused("display", "cy").rule == "modern.untrained"


@pytest.mark.parametrize(("face", "penalty"), [(9, -2), (10, None)])
def test_the_loser_of_a_contest_fights_the_winner_worse_for_a_day(face, penalty):
    table, rule = hall(cy=STURDY), "modern.display-contest"
    dice = {"display": [10], "bob.display": [face]}
    table.do("display-contest", "ann", rivals=["bob"], dice=dice, answers=[True])
    assert [each.get(rule) for each in punch(table, "bob", "cy")] == [None, None]
    table.do("pass-time", duration="23 hours")
    assert [each.get(rule) for each in punch(table, "bob", "ann")] == [penalty, penalty]
    table.do("pass-time", duration="1 hour")
    assert rule not in punch(table, "bob", "ann")[0]


@pytest.mark.parametrize("command", ["display-contest", "stare-down"])
def test_a_challenge_may_be_declined(command):
    table = hall()
    events = table.do(command, "ann", rivals=["bob"], answers=[False])
    assert events.all("contest-declined") and not events.all("check-rolled")
    assert punch(table, "ann", "bob")


@pytest.mark.parametrize(("read", "bluff", "bonus"), [(11, 11, 2), (10, 11, None), (11, 10, None)])
def test_stare_down_with_both_synergies(read, bluff, bonus):
    table = hall()
    # Charisma adds 2 to each Bluff. Ann needs both +2 to pass Bob's lead of 3.
    dice = {
        "sense-motive": [read],
        "bob.bluff": [8],
        "bluff": [bluff],
        "bob.sense-motive": [12],
        "minutes": [3],
        "stare-down": [10],
        "bob.stare-down": [13],
    }
    events = table.do("stare-down", "ann", rivals=["bob"], dice=dice, answers=[True])
    assert events.one("time-passed")["seconds"] == 180
    table.until_turn_of("ann")
    assert punch(table, "ann", "bob")[0].get("modern.stare-down") == bonus
    table.do("pass-time", duration="24 hours")
    assert "modern.stare-down" not in punch(table, "ann", "bob")[0]


def test_one_who_joins_before_the_first_attack_may_display_or_begin_combat():
    table = hall()
    sheet = {**ARTIST, "side": "cy", "position": [5, 6], "initiative": 1}
    table.do("add-combatant", target="cy", sheet=sheet)
    table.until_turn_of("cy")
    assert table.do("display", "cy", end_turn=True).all("performed")
    punch(table, "cy", "bob")
    assert table.refused("display", "ann").code == "in-combat"
