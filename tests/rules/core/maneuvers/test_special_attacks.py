import pytest
from d20_game import duel

SWORD = {"weapons": ["longsword"]}
CALM = {"core.opportunity-attacks.per_round": 0}


@pytest.mark.parametrize(("faces", "left"), [([5, 5], 5), ([6, 6], 3)])
def test_a_sunder_deals_what_passes_hardness(faces, left):
    table = duel(a={"weapons": ["greatsword"]}, b=SWORD)
    dice = {"b.attack": [1], "sunder": [7], "b.sunder": [10], "damage": faces}
    events = table.do("maneuver", "a", target="b", kind="sunder", dice=dice)
    assert events.one("gear-struck", rule="core.sunder")["left"] == left


def test_a_tied_sunder_fails():
    table = duel(a={"weapons": ["greatsword"]}, b=SWORD, settings=CALM)
    dice = {"sunder": [6], "b.sunder": [10]}
    events = table.do("maneuver", "a", target="b", kind="sunder", dice=dice)
    assert events.one("maneuver-decided")["outcome"] == "failure"


def test_a_sundered_shield_protects_no_more():
    table = duel(a={"weapons": ["greataxe"]}, b={"armor": ["light-shield"]})
    dice = {"sunder": [20], "b.sunder": [1], "damage": [12]}
    table.do("maneuver", "a", target="b", kind="sunder", dice=dice)
    table.until_turn_of("a")
    swing = table.do("attack", "a", target="b", dice={"attack": [1]})
    assert swing.one("attack-rolled")["defense"] == 10


def test_a_piercing_weapon_cannot_sunder():
    table = duel(a={"weapons": ["rapier"]}, b=SWORD, settings=CALM)
    dice = {"sunder": [1], "b.sunder": [20]}
    events = table.do("maneuver", "a", target="b", kind="sunder", dice=dice)
    assert events.one("opposed-attack-rolled", actor="a")["weapon"] == "unarmed"


@pytest.mark.parametrize(
    ("foe", "face", "defense"),
    [
        ({}, 13, 10),
        ({}, 12, 13),
        ({"body": "quadruped"}, 16, 13),
        ({"body": "quadruped"}, 17, 10),
        ({"abilities": {"dex": 16, "int": 2}}, 20, 13),
    ],
)
def test_a_feint_that_beats_sense_motive_and_base_attack_denies_dexterity(foe, face, defense):
    table = duel(a=SWORD, b={"abilities": {"dex": 16}, "base_attack": 2, **foe})
    table.do("feint", "a", target="b", dice={"bluff": [face], "b.sense-motive": [10]})
    for expected in (defense, 13):
        table.until_turn_of("a")
        swing = table.do("attack", "a", target="b", dice={"attack": [1]})
        assert swing.one("attack-rolled")["defense"] == expected


def test_improved_feint_leaves_the_standard_action():
    table = duel(a={**SWORD, "feats": ["Improved Feint"]}, b={"abilities": {"dex": 16}})
    table.do("feint", "a", target="b", dice={"bluff": [11], "b.sense-motive": [10]})
    swing = table.do("attack", "a", target="b", dice={"attack": [1]})
    assert swing.one("attack-rolled")["defense"] == 10


@pytest.mark.parametrize(("face", "bonus"), [(7, None), (8, 2)])
def test_aid_another_helps_one_attack(face, bonus):
    """The helper flanks, for +2."""
    table = duel(a=SWORD, c={**SWORD, "side": "a", "base_attack": 6})
    table.do("aid-another", "a", target="b", ally="c", dice={"attack": [face]})
    table.until_turn_of("c")
    for expected in (bonus, None):
        swing = table.do("attack", "c", target="b", dice={"attack": [1]})
        assert swing.by_rule("attack-rolled").get("core.aid-another") == expected


def test_aid_another_may_help_defense():
    table = duel(a=SWORD, b=SWORD, c={"side": "a"})
    table.do("aid-another", "a", target="b", ally="c", help="defense", dice={"attack": [10]})
    table.until_turn_of("b")
    swing = table.do("attack", "b", target="c", dice={"attack": [1]})
    assert swing.one("attack-rolled")["defense"] == 12


def test_an_overrun_fells_the_foe_and_goes_on():
    table = duel(b=SWORD)
    dice = {"b.attack": [1], "strength": [11], "b.strength": [10]}
    table.do("overrun", "a", target="b", dice=dice)
    assert (table["a"]["position"], table["b"]["conditions"]) == ([7, 5], ["prone"])


def test_a_failed_overrun_ends_the_move_and_is_countered():
    table = duel()
    table.do("overrun", "a", target="b", dice={"strength": [10, 1], "b.strength": [10, 2]})
    assert (table["a"]["position"], table["a"]["conditions"]) == ([5, 5], ["prone"])


def test_an_overrun_that_is_avoided_costs_no_standard_action():
    table = duel(a=SWORD, b={"player": ["pat"]})
    assert table.do("overrun", "a", target="b", answers=[True]).one("stepped-aside")
    assert table.do("attack", "a", target="b", dice={"attack": [1]}).one("attack-rolled")


def test_a_charge_may_end_in_a_trip():
    table = duel(a={"position": [2, 5]})
    dice = {"attack": [8], "strength": [11], "b.strength": [10]}
    table.do("charge", "a", target="b", options=["end-in-trip"], dice=dice)
    assert table["b"]["conditions"] == ["prone"]


def test_an_opening_may_be_used_to_trip():
    table = duel(b={**SWORD, "player": ["pat"], "feats": ["Improved Trip"]})
    table.do("move", "a", to=[2, 5], answers=[True])
    dice = {"b.attack": [10], "b.strength": [15], "a.strength": [1]}
    events = table.do("answer", choice="trip", dice=dice)
    assert events.one("maneuver-decided")["outcome"] == "success"
    assert (table["a"]["position"], table["a"]["conditions"]) == ([5, 5], ["prone"])


@pytest.mark.parametrize(("face", "x"), [(11, 8), (9, 5)])
def test_a_grapple_moves_at_half_speed_with_a_winning_check(face, x):
    table = duel()
    dice = {"attack": [15], "grapple": [15], "b.grapple": [1]}
    table.do("maneuver", "a", target="b", kind="grab", dice=dice)
    table.until_turn_of("a")
    assert table.refused("move-grapple", "a", to=[9, 5]).code == "no-route"
    table.do("move-grapple", "a", to=[8, 5], dice={"grapple": [face], "b.grapple": [10]})
    assert (table["a"]["position"], table["b"]["position"]) == ([x, 5], [x + 1, 5])
    assert "grabbed" in table["b"]["conditions"]


def test_an_ally_cannot_be_feinted():
    table = duel(a=SWORD, c={"side": "a", "position": [4, 5]})
    assert table.refused("feint", "a", target="c").code == "bad-target"
