import pytest
from d20_game import duel

SWORD = {"weapons": ["longsword"]}
FIREBALL = {"name": "fireball", "dc": 15}


def swing(table, actor="a", target="b", **fields):
    dice = {"attack": [15], "damage": [4], **fields.pop("dice", {})}
    return table.do("attack", actor, target=target, dice=dice, **fields)


def test_a_rage_lasts_3_rounds_and_the_new_constitution_and_leaves_fatigue():
    table = duel(a={**SWORD, "level": 3, "features": ["rage", FIREBALL]})
    assert (
        table.do("activate", "a", feature="rage").one("hit-points-shifted")["rule"] == "core.rage"
    )
    assert table["a"]["hit_points"] == 26
    assert table.refused("activate", "a", feature="fireball", at=[12, 5]).rule == "core.rage"
    assert swing(table).one("damage-rolled")["total"] == 6
    assert table.do("check", "a", save="will").by_rule("check-rolled") == {"features.raging": 2}
    table.until_turn_of("b")
    assert (
        table.do("attack", "b", target="a", dice={"attack": [1], "a.attack": [1]}).one(
            "attack-rolled", actor="b"
        )["defense"]
        == 8
    )
    for _ in range(4):
        table.until_turn_of("a")
    assert table["a"]["conditions"] == ["raging"]
    table.until_turn_of("a")
    assert (table["a"]["hit_points"], table["a"]["conditions"]) == (20, ["fatigued"])


def test_a_rage_may_be_ended_early():
    table = duel(a={"features": ["rage"]})
    table.do("activate", "a", feature="rage")
    table.do("end-rage", "a")
    assert table["a"]["conditions"] == ["fatigued"]


@pytest.mark.parametrize(("types", "attack", "damage"), [(["evil"], 18, 8), ([], 15, 4)])
@pytest.mark.parametrize("command", ["attack", "activate"])
def test_a_smite_tells_only_on_evil_and_is_spent_either_way(types, attack, damage, command):
    paladin = {**SWORD, "level": 4, "abilities": {"cha": 16}, "features": ["smite"]}
    table = duel(a=paladin, b={"types": types})
    how = {"options": ["smite"]} if command == "attack" else {"feature": "smite"}
    events = table.do(command, "a", target="b", dice={"attack": [15], "damage": [4]}, **how)
    assert events.one("attack-rolled")["total"] == attack
    assert events.one("damage-rolled")["total"] == damage
    table.until_turn_of("a")
    assert table.refused(command, "a", target="b", **how).code == "no-uses"


@pytest.mark.parametrize(
    ("feature", "armor", "face", "taken"),
    [
        ("evasion", "leather", 15, 0),
        ("evasion", "leather", 14, 5),
        ("evasion", "chainmail", 15, 2),
        ("improved-evasion", "leather", 15, 0),
        ("improved-evasion", "leather", 14, 2),
    ],
)
def test_evasion(feature, armor, face, taken):
    table = duel(
        a={"features": [FIREBALL]}, b={"features": [feature], "armor": [armor], "position": [12, 5]}
    )
    table.do(
        "activate", "a", feature="fireball", at=[12, 5], dice={"damage": [5], "b.reflex": [face]}
    )
    assert table["b"]["hit_points"] == 500 - taken


@pytest.mark.parametrize(("features", "defense"), [([], 10), (["uncanny-dodge"], 13)])
def test_uncanny_dodge_keeps_dexterity(features, defense):
    foe = {"features": features, "abilities": {"dex": 16}}
    for table in (
        duel(a=SWORD, b=foe, flat_footed=True),
        duel(a={**SWORD, "conditions": ["invisible"]}, b=foe),
    ):
        assert swing(table).one("attack-rolled")["defense"] == defense


@pytest.mark.parametrize(("level", "total"), [(4, 15), (5, 17)])
def test_improved_uncanny_dodge_yields_only_to_four_more_levels(level, total):
    rogue = {**SWORD, "level": level, "features": ["sneak-attack"]}
    table = duel(a=rogue, b={"features": ["improved-uncanny-dodge"]}, c={**SWORD, "side": "a"})
    assert swing(table).one("attack-rolled")["total"] == total


def test_blind_fight_denies_the_invisible_their_edge_in_melee():
    foe = {"feats": ["Blind-Fight"], "abilities": {"dex": 16}}
    rolled = swing(duel(a={**SWORD, "conditions": ["invisible"]}, b=foe)).one("attack-rolled")
    assert (rolled["total"], rolled["defense"]) == (15, 13)


@pytest.mark.parametrize(
    ("feats", "dc"),
    [
        (["Ability Focus (fireball)"], 17),
        (["Ability Focus (poison)"], 15),
        (["Spell Focus (evocation)"], 16),
        (["Spell Focus (necromancy)"], 15),
        (["Spell Focus (evocation)", "Greater Spell Focus (evocation)"], 17),
    ],
)
def test_feats_that_raise_a_dc(feats, dc):
    table = duel(a={"features": [FIREBALL], "feats": feats}, b={"position": [12, 5]})
    assert table.do("activate", "a", feature="fireball", at=[12, 5]).one("check-rolled")["dc"] == dc


def test_feats_of_casting():
    feats = ["Combat Casting", "Spell Penetration", "Greater Spell Penetration"]
    table = duel(a={"features": ["magic-missile"], "feats": feats}, b={"spell_resistance": 15})
    dice = {"concentration": [12], "caster-level": [10]}
    events = table.do(
        "activate", "a", feature="magic-missile", target="b", defensively=True, dice=dice
    )
    assert events.one("check-rolled")["total"] == 16
    assert events.one("resistance-tested")["total"] == 15


JAWS = {"jaws": {"damage": "1d8", "natural": True}}


def test_improved_natural_attack_is_a_size_larger():
    table = duel(a={"weapons": ["jaws"], "feats": ["Improved Natural Attack (jaws)"]}, weapons=JAWS)
    assert swing(table, dice={"damage": [1, 1]}).one("damage-rolled")["dice"] == "2d6"


def test_snatch_grabs_after_a_hit():
    table = duel(a={"weapons": ["jaws"], "feats": ["Snatch"]}, b={"size": "small"}, weapons=JAWS)
    swing(table, answers=[True], dice={"grapple": [15], "b.grapple": [1]})
    assert "grabbed" in table["b"]["conditions"]


@pytest.mark.parametrize(
    ("feat", "weapon", "left"),
    [
        ("Rapid Reload (light crossbow)", "light-crossbow", 2),
        ("Rapid Reload (light crossbow)", "heavy-crossbow", 0),
        ("Rapid Reload (heavy crossbow)", "heavy-crossbow", 1),
        ("Quick Reload", "musket", 1),
    ],
)
def test_a_faster_reload(feat, weapon, left):
    table = duel(a={"weapons": [weapon], "feats": [feat], "position": [0, 5]})
    swing(table)
    table.until_turn_of("a")
    table.do("reload", "a")
    for step in range(left):
        table.do("move", "a", to=[0, 11 if step == 0 else 5])
    assert table.refused("move", "a", to=[1, 8]).code == "no-action"
