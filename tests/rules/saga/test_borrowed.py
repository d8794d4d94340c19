"""Rules of the saga book in the house preset."""

import pytest
from scripted_hits import STURDY, hit, house, swing

from vambrace.testing import Table


def bound(rules):
    ann = {"level": 20, "training": {"unarmed": 1}}
    table = Table(rules, ann=ann, bob={**STURDY, "level": 20, "weapons": ["knife"]})
    dice = {"ann.bind": [20], "bob.bind": [1]}
    table.do("bind", "ann", target="bob", dice=dice)
    table.until_turn_of("bob")
    table.until_turn_of("ann")
    return table


@pytest.mark.parametrize(("face", "outcome"), [(20, "success"), (1, "failure")])
def test_the_maneuver_roll_decides_the_disarm_that_follows_a_bind(face, outcome):
    table = bound(house(add=["saga.combat-maneuver"]))
    events = table.do("bind-disarm", "ann", dice={"maneuver": [face]})
    assert events.one("maneuver-rolled")["outcome"] == outcome


def test_with_no_rule_for_disarming_a_bind_allows_none():
    assert "core.disarm" in bound(house("core.disarm")).refused("bind-disarm", "ann").reason


def test_splash_takes_the_place_of_saves():
    rules = house(add=["saga.area-attack"])
    bomb = {"damage": "1d6", "range": 50, "radius": 5}
    bob = {**STURDY, "position": [10, 5]}
    table = Table(rules, weapons={"bomb": bomb}, ann={"weapons": ["bomb"]}, bob=bob)
    events = table.do("attack", "ann", at=[10, 5], dice={"attack": [19]})
    assert events.one("caught-in-area")["share"] == "full"


SIX_TO_ATTACK = {
    "d20": {"base_attack": 6},
    "house": {"level": 6, "training": {"blades": 6, "unarmed": 6}},
    "stars": {"level": 6, "warrior": "full"},
}


def borrowing(preset, rule):
    sword = {"damage": "1d8", "skill": "blades"}
    ann = {"weapons": ["sword"], **SIX_TO_ATTACK[preset]}
    return Table({"preset": preset, "with": [rule]}, weapons={"sword": sword}, ann=ann, bob=STURDY)


@pytest.mark.parametrize("preset", SIX_TO_ATTACK)
def test_a_multi_attack_takes_the_place_of_the_games_own_extra_attacks(preset):
    table = borrowing(preset, "saga.multi-attack")
    first, second = swing(table, options={"multi-attack": 1}), swing(table)
    assert first.by_rule("attack-rolled")["saga.multi-attack"] == -5
    assert second.by_rule("attack-rolled") == first.by_rule("attack-rolled")
    assert table.refused("attack", "ann", target="bob").code == "no-action"
    table.do("move", "ann", to=[5, 6])


@pytest.mark.parametrize(("preset", "level"), [("d20", 1), ("house", 6), ("stars", 6)])
def test_a_maneuver_adds_what_the_game_has_for_a_base_attack_bonus(preset, level):
    table = borrowing(preset, "saga.combat-maneuver")
    events = table.do("maneuver", "ann", target="bob", kind="trip", dice={"maneuver": [10]})
    assert events.one("maneuver-rolled")["total"] == 10 + 6 + level // 2


def test_a_doubled_strength_bonus_counts_against_armor():
    holding = dict.fromkeys(("right-arm", "left-arm"), "longsword")
    ann = {"abilities": {"str": 14}, "weapons": ["longsword"], "holding": holding}
    rules = {"preset": "fantasy", "with": ["saga.melee-double-grip"]}
    table = Table(rules, ann=ann, bob={**STURDY, "armor": ["chain-shirt"]})
    assert hit(table, 3, roll=18).one("damaged")["amount"] == 3 + 2 * 2
