import pytest
from scripted_hits import STURDY, TORSO, frail, maim, trackless

from vambrace.testing import Table


def dojo(ranks=8, rules=None, bob=None, **ann):
    sheet = {"level": 20, "training": {"unarmed": ranks}, **ann}
    return Table(rules or trackless(), ann=sheet, bob={**STURDY, **(bob or {})})


def strike(table, options, **fields):
    dice = {"attack": [18], "damage": [3], "location": [TORSO]}
    return table.do("attack", "ann", target="bob", options=options, dice=dice, **fields)


def refusal(table, options):
    return table.refused("attack", "ann", target="bob", options=options)


def defense(table):
    table.until_turn_of("bob")
    events = table.do("attack", "bob", target="ann", dice={"attack": [1]})
    return events.by_rule("attack-rolled", "defense_modifiers", actor="bob")


@pytest.mark.parametrize(("ranks", "provokes"), [(0, True), (1, False)])
def test_only_the_untrained_provoke(ranks, provokes):
    events = dojo(ranks, bob={"weapons": ["knife"]}).do("attack", "ann", target="bob")
    assert bool(events.all("opportunity-taken")) == provokes
    assert ("modern.unarmed-provokes" in events.by_rule("attack-rolled", actor="ann")) != provokes


@pytest.mark.parametrize(("strength", "level", "total"), [(16, 0, 7), (18, 2, 11), (8, 0, 2)])
def test_kick_adds_strength_and_technique(strength, level, total):
    table = dojo(0, abilities={"str": strength}, kick_technique=level)
    assert strike(table, ["kick"]).one("damage-rolled")["total"] == total


def test_kick_allows_five_feet_before_or_after():
    table = dojo()
    strike(table, ["kick"])
    assert table.refused("move", "ann", to=[3, 5]).rule == "modern.kick"
    table.do("move", "ann", to=[5, 4], gait="step")
    table.until_turn_of("ann")
    table.do("move", "ann", to=[7, 4])
    assert refusal(table, ["kick"]).rule == "modern.kick"


@pytest.mark.parametrize(
    ("option", "rule", "total", "shift"),
    [
        ("lightning-strike", "lightning-strike", 3, 2),
        ("snap-kick", "lightning-strike", 4, 2),
        ("spinning-backhand", "spinning-backhand", 9, -2),
        ("spinning-kick", "spinning-kick", 10, -2),
    ],
)
def test_strikes_trade_damage_and_initiative(option, rule, total, shift):
    table = dojo(abilities={"str": 14})
    events = strike(table, [option])
    assert events.one("damage-rolled")["total"] == total
    assert events.one("initiative-shifted", rule=f"modern.{rule}")["by"] == shift
    assert defense(table).get(f"modern.{rule}", 0) == min(0, shift)
    assert refusal(dojo(0), [option]).rule == "modern.untrained"


def test_spinning_takes_movement():
    table = dojo(weapons=["knife"], training={"unarmed": 1, "blades": 1})
    strike(table, ["spinning-backhand"])
    assert table.refused("move", "ann", to=[4, 5], gait="step").code == "already-moved"
    assert table.refused("move", "ann", to=[5, 11]).rule == "modern.spinning-backhand"
    table.do("move", "ann", to=[5, 10])
    table = dojo()
    strike(table, ["spinning-kick"])
    assert table.refused("move", "ann", to=[4, 5], gait="step").rule == "modern.spinning-kick"
    table.until_turn_of("ann")
    table.do("move", "ann", to=[5, 4], gait="step")
    assert refusal(table, ["spinning-kick"]).rule == "modern.spinning-kick"
    assert refusal(table, ["spinning-backhand"]).rule == "modern.spinning-backhand"


def test_defensive_strike_buys_dodge_until_the_next_turn():
    assert refusal(dojo(7), {"defensive-strike": 2}).rule == "modern.defensive-strike"
    table = dojo(8)
    events = strike(table, {"defensive-strike": 2, "defensive": True})
    assert events.by_rule("damage-rolled")["modern.defensive-strike"] == -2
    assert defense(table)["modern.defensive-strike"] == 2
    table.until_turn_of("ann")
    assert "modern.defensive-strike" not in defense(table)


def test_sacrifice_buys_damage_or_attack():
    both = {"sacrifice-strike": 2, "sacrifice-lunge": 1}
    assert refusal(dojo(11), both).rule == "modern.sacrifice-strike"
    table = dojo(12)
    events = strike(table, both)
    assert events.by_rule("attack-rolled")["modern.sacrifice-strike"] == 1
    assert events.by_rule("damage-rolled")["modern.sacrifice-strike"] == 2
    assert defense(table)["modern.sacrifice-strike"] == -3


def test_what_combines():
    table = dojo(feats=["power-attack"], base_attack=1)
    assert refusal(table, ["defensive-strike", "power-attack"]).rule == "modern.defensive-strike"
    assert refusal(table, ["kick", "sacrifice-strike"]).code == "bad-option"
    assert refusal(table, ["snap-kick", "spinning-kick"]).code == "bad-option"
    assert refusal(dojo(weapons=["knife"]), ["kick"]).code == "wrong-weapon"
    assert strike(table, ["power-attack", "spinning-backhand"]).one("damage-rolled")["total"] == 8


@pytest.mark.parametrize(
    ("option", "attack", "damage", "shift", "points"),
    [("haymaker", -4, 6, -4, 1), ("all-out-haymaker", -6, 12, -19, 0)],
)
def test_haymaker(option, attack, damage, shift, points):
    table = dojo(0, abilities={"str": 12}, action_points=1)
    dice = {"attack": [18], "damage": [3, 2], "location": [TORSO]}
    events = table.do("attack", "ann", target="bob", options=[option], dice=dice)
    assert events.by_rule("attack-rolled")["modern.haymaker"] == attack
    assert events.one("damage-rolled")["total"] == damage
    assert events.one("initiative-shifted")["by"] == shift
    assert table["ann"]["action_points"] == points


def test_an_all_out_haymaker_takes_a_point():
    assert refusal(dojo(), ["all-out-haymaker"]).code == "no-point"


@pytest.mark.parametrize("option", ["all-out-haymaker", "snap-kick", "spinning-kick"])
def test_a_strike_that_moves_initiative_must_be_declared(option):
    assert refusal(dojo(rules="modern", action_points=1), [option]).rule == "modern.combat-sequence"
    table = dojo(rules="modern", action_points=1, declare=[option], bob={"initiative": 0})
    events = table.do("attack", "ann", target="bob", options=[option], dice={"attack": [2]})
    assert events.one("attack-rolled")["options"] == [option]
    assert not events.all("initiative-shifted")


@pytest.mark.parametrize("option", ["kick", "snap-kick", "spinning-kick", "spinning-backhand"])
def test_a_strike_that_limits_movement_cannot_end_a_charge(option):
    table = dojo(bob={"position": [12, 5]})
    assert (
        "cannot end a charge"
        in table.refused("charge", "ann", target="bob", options=[option]).reason
    )


@pytest.mark.parametrize(("state", "kicks"), [("disabled", True), ("crippled", False)])
def test_a_kick_takes_one_leg_that_is_not_crippled(state, kicks):
    table = dojo(rules=frail(), **STURDY)
    maim(table, "left-leg", "destroyed", who="ann")
    maim(table, "right-foot", state, who="ann")
    if kicks:
        assert strike(table, ["kick"]).all("damage-rolled")
    else:
        assert refusal(table, ["kick"]).code == "no-leg"


def test_a_snap_kick_is_not_a_lightning_strike_as_well():
    both = ["lightning-strike", "snap-kick"]
    assert refusal(dojo(), both).code == "bad-option"


@pytest.mark.parametrize("ranks", [0, 1])
def test_a_martial_arts_feat_does_nothing_without_ranks(ranks):
    table = dojo(ranks, feats=["combat-martial-arts"], bob={"weapons": ["knife"]}, **STURDY)
    events = table.do("attack", "ann", target="bob", dice={"attack": [1]}, end_turn=True)
    assert len(events.all("opportunity-taken", actor="bob")) == 1 - ranks
    assert len(table.do("move", "bob", to=[9, 5]).all("opportunity-taken", actor="ann")) == ranks
