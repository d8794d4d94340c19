"""The conditions that spells and monsters bring."""

import pytest

from vambrace.testing import Table

SWORD = {"weapons": ["longsword"]}


def pair(*conditions, b=(), **sheet):
    return Table(
        "d20", a={**SWORD, "conditions": conditions, **sheet}, b={**SWORD, "conditions": b}
    )


def give(table, condition, **fields):
    return table.do("set-condition", target="a", condition=condition, **fields)


@pytest.mark.parametrize(
    ("condition", "rule", "attack", "save"),
    [
        ("dazzled", "core.dazzled", -1, None),
        ("entangled", "core.entangled", -2, None),
        ("sickened", "core.sickened", -2, -2),
        ("frightened", "core.shaken", -2, -2),
        ("invisible", "core.invisible", 2, None),
        ("energy-drained", "core.energy-drain", -1, -1),
    ],
)
def test_a_condition_changes_attacks_and_saves(condition, rule, attack, save):
    table = pair(condition, level=3)
    swing = table.do("attack", "a", target="b", dice={"attack": [1]})
    assert swing.by_rule("attack-rolled")[rule] == attack
    assert table.do("check", "a", save="will").by_rule("check-rolled").get(rule) == save


def test_the_entangled_are_slow_and_clumsy():
    entry = pair("entangled")["a"]
    assert (entry["speed"], entry["defense"]) == (15, 8)


def test_the_deafened_cannot_listen():
    assert pair("deafened").refused("check", "a", skill="listen").rule == "core.deafened"


def test_the_nauseated_have_one_move():
    table = pair("nauseated")
    assert table.opening.one("retched")["rule"] == "core.nauseated"
    assert table.refused("attack", "a", target="b").rule == "core.nauseated"
    assert table.refused("guard", "a").code == "no-action"
    table.do("move", "a", to=[4, 5], gait="step")


def test_the_nauseated_take_no_opening():
    assert not pair(b=["nauseated"]).do("move", "a", to=[1, 5]).all("attack-rolled")


def test_the_deafened_roll_initiative_at_minus_four():
    table = Table("d20", a={"conditions": ["deafened"], "initiative": None}, b={})
    assert table.opening.by_rule("initiative-rolled", actor="a") == {"core.deafened": -4}


def test_the_cowering_lose_dexterity_and_two_more():
    table = Table("d20", a=SWORD, b={"conditions": ["cowering"], "abilities": {"dex": 18}})
    swing = table.do("attack", "a", target="b", dice={"attack": [1]})
    assert swing.one("attack-rolled")["defense"] == 8


def test_fear_mounts_and_ebbs_with_its_causes():
    table = pair("shaken")
    assert give(table, "shaken", duration="1 round").one("condition-gained")["rule"] == "core.fear"
    assert "frightened" in table["a"]["conditions"]
    table.until_turn_of("a")
    assert table["a"]["conditions"] == ["shaken"]
    give(table, "frightened")
    assert "panicked" in table["a"]["conditions"] and not table["a"]["holding"]
    assert table.refused("attack", "a", target="b").rule == "core.fear"


def test_fatigue_twice_is_exhaustion():
    table = pair("fatigued")
    give(table, "fatigued")
    assert "exhausted" in table["a"]["conditions"]


def test_fatigue_from_a_wound_adds_to_the_gms():
    weapons = {"sap": {"damage": "1d4", "inflicts": "fatigued"}}
    table = Table("house", weapons=weapons, a={"weapons": ["sap"]}, b={"conditions": ["fatigued"]})
    events = table.do("attack", "a", target="b", dice={"attack": [19], "damage": [2]})
    assert events.one("condition-gained", condition="exhausted")["rule"] == "core.mounting-fatigue"


@pytest.mark.parametrize("condition", ["asleep", "fascinated"])
def test_a_stupor_ends_with_a_wound_or_a_shake(condition):
    hurt = pair(b=[condition]).do("damage", target="b", amount=1)
    shaken = pair(b=[condition]).do("rouse", "a", target="b")
    for events in (hurt, shaken):
        assert events.one("condition-ended", condition=condition)["rule"] == "core.stupor"


@pytest.mark.parametrize(("face", "hit_points"), [(50, 20), (51, 16)])
def test_half_of_all_hits_miss_the_invisible(face, hit_points):
    table = pair(b=["invisible"])
    damage = {"damage": [4]} if face > 50 else {}
    table.do("attack", "a", target="b", dice={"attack": [15], "miss-chance": [face], **damage})
    assert table["b"]["hit_points"] == hit_points


@pytest.mark.parametrize(
    ("traits", "chance", "left"),
    [([], None, 20), (["magic"], 50, 20), (["magic"], 51, 16), (["ghost-touch"], None, 16)],
)
def test_only_magic_harms_the_incorporeal(traits, chance, left):
    weapons = {"w": {"damage": "1d6", "traits": traits}}
    table = Table("d20", weapons=weapons, a={"weapons": ["w"]}, b={"conditions": ["incorporeal"]})
    dice = {"attack": [15], "damage": [4], **({"b.incorporeal": [chance]} if chance else {})}
    table.do("attack", "a", target="b", dice=dice)
    assert table["b"]["hit_points"] == left


def test_negative_levels_add_up_to_death_and_lift_together():
    table = pair("energy-drained", level=3)
    give(table, "energy-drained")
    assert (table["a"]["hit_points"], table["a"]["negative_levels"]) == (10, 2)
    give(table, "energy-drained", on=False)
    assert table["a"]["hit_points"] == 20
    for dead in (False, False, True):
        give(table, "energy-drained")
        assert ("dead" in table["a"]["conditions"]) is dead


@pytest.mark.parametrize(
    ("faces", "deed", "target"),
    [
        ((1, 10), "attack", "a"),
        ((11, 20), "act-normally", None),
        ((21, 50), "babble", None),
        ((51, 70), "flee", None),
        ((71, 100), "attack", "friend"),
    ],
)
def test_a_die_decides_the_turn_of_the_confused(faces, deed, target):
    for face in faces:
        b = {**SWORD, "conditions": ["confused"]}
        table = Table("d20", a={"position": [0, 0]}, b=b, friend={"side": "b"})
        urged = table.do("end-turn", "a", dice={"b.confusion": [face]}).one("urged")
        assert (urged["deed"], urged.get("target")) == (deed, target)
        if deed != "act-normally" and target != "friend":
            assert table.refused("attack", "b", target="friend").rule == "core.confused"
