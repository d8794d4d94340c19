import pytest
from scripted_hits import frail, hit, maim, spar, swing

from vambrace import GM

LEFT_ARM = 15
BEARER = {"weapons": ["knife"], "armor": ["heavy-shield"], "blocks": True}


def duel(**ann):
    return spar(frail(), ann=ann, bob=BEARER)


@pytest.mark.parametrize(
    ("part", "state", "defense"),
    [
        ("left-arm", "disabled", 12),
        ("left-arm", "crippled", 10),
        ("left-arm", "destroyed", 10),
        ("left-hand", "crippled", 10),
        ("right-arm", "destroyed", 12),
    ],
)
def test_a_shield_on_a_useless_arm_neither_protects_nor_blocks(part, state, defense):
    table = duel()
    maim(table, part, state)
    events = table.do("attack", "ann", target="bob", dice={"attack": [19]})
    assert events.one("attack-rolled")["defense"] == defense
    assert ("heavy-shield" in events.one("prompted")["options"]) == (defense == 12)


@pytest.mark.parametrize(("part", "penalty"), [("left-arm", -4 - 2), ("right-arm", 0)])
def test_a_block_with_it_is_as_weak_as_its_own_arm(part, penalty):
    table = duel()
    maim(table, part, "disabled")
    dice = {"attack": [12], "bob.block": [19]}
    events = table.do("attack", "ann", target="bob", dice=dice, answers=["heavy-shield"])
    assert events.one("opposed-attack-rolled")["total"] == 19 - 2 + 4 + penalty


def test_it_goes_back_on_only_on_a_free_and_usable_arm():
    table = duel()
    maim(table, "left-arm", "crippled")
    table.until_turn_of("bob")
    assert table.refused("put-on", "bob", armor="heavy-shield").rule == "modern.arm-injury"
    table.do("drop", "bob", weapon="knife")
    table.do("put-on", "bob", armor="heavy-shield")
    assert table["bob"]["defense"] == 12


def test_the_one_good_arm_cannot_have_both_shield_and_weapon():
    table = duel()
    maim(table, "right-arm", "crippled")
    table.until_turn_of("bob")
    table.do("pick-up", "bob", weapon="knife", dice={"ann.attack": [1]})
    assert table["bob"]["defense"] == 10


@pytest.mark.parametrize(("roll", "defense"), [(13, 10), (14, 12)])
def test_a_hit_on_its_arm_knocks_it_off(roll, defense):
    table = spar(frail(), bob={**BEARER, "blocks": False})
    hit(table, 1, location=LEFT_ARM, dice={"bob.reflex": [roll]})
    assert table["bob"]["defense"] == defense


def test_a_bound_arm_cannot_move_it():
    table = duel(training={"unarmed": 1})
    dice = {"bind": [20], "bob.bind": [1]}
    table.do("bind", "ann", target="bob", weapon="unarmed", catch="left-arm", dice=dice)
    table.until_turn_of("ann")
    assert swing(table).by_rule("attack-rolled", "defense_modifiers")["modern.bind"] == -2


def test_a_net_is_no_bind():
    table = duel()
    maim(table, "left-arm", "crippled")
    table.fight.submit({"do": "set-condition", "target": "bob", "condition": "entangled"}, by=GM)
    events = table.do("attack", "ann", target="bob", dice={"attack": [19]})
    assert "modern.bind" not in events.by_rule("attack-rolled", "defense_modifiers")
