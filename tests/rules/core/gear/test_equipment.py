"""The weapon and armor tables of the two SRDs, and the qualities that go with them."""

import pytest
from d20_game import duel

from vambrace import GM
from vambrace.components.gear import Armor, Weapon
from vambrace.ecs.rolling.notation import Dice
from vambrace.rules.loading import library

SHIELDS, QUALITIES = "core.shields", "core.weapon-qualities"


def owned(table, group):
    return table.fight.runner.fight.scene.owned("combatant")["a"].owned(group)


def swing(table, face=2, actor="a", target="b", **fields):
    dice = {"attack": [face], **fields.pop("dice", {})}
    return table.do("attack", actor, target=target, dice=dice, **fields)


@pytest.mark.parametrize(("preset", "catalog"), [("d20", "archaic"), ("d20-modern", "modern")])
def test_every_entry_loads(preset, catalog):
    tables = library.catalog(catalog)
    weapons, armor = ["dagger", *tables["weapons"]], list(tables["armor"])
    table = duel(preset, a={"weapons": weapons, "armor": armor, "abilities": {"str": 40}})
    assert set(weapons) <= owned(table, "weapon").keys()
    assert set(armor) == owned(table, "armor").keys()


@pytest.mark.parametrize(
    ("preset", "name", "figures"),
    [
        ("d20", "quarterstaff", ("1d6", 20, 2, 0, 2)),
        ("d20", "scythe", ("2d4", 20, 4, 0, 2)),
        ("d20", "falchion", ("2d4", 18, 2, 0, 2)),
        ("d20", "composite-shortbow", ("1d6", 20, 3, 70, 2)),
        ("d20", "hand-crossbow", ("1d4", 19, 2, 30, 1)),
        ("d20", "javelin", ("1d6", 20, 2, 30, 1)),
        ("d20-modern", "walther-ppk", ("2d4", 20, 2, 30, 1)),
        ("d20-modern", "hk-g3", ("2d10", 20, 2, 90, 2)),
        ("d20-modern", "chain-saw", ("3d6", 20, 2, 0, 2)),
        ("d20-modern", "crossbow", ("1d10", 19, 2, 40, 2)),
    ],
)
def test_a_weapons_figures(preset, name, figures):
    weapon = owned(duel(preset, a={"weapons": [name]}), "weapon")[name][Weapon]
    found = weapon.damage.text, weapon.threat, weapon.multiplier, weapon.range, weapon.hands
    assert found == figures


@pytest.mark.parametrize(
    ("preset", "name", "figures"),
    [
        ("d20", "hide", (3, 4, -3)),
        ("d20", "banded-mail", (6, 1, -6)),
        ("d20", "heavy-steel-shield", (2, None, -2)),
        ("d20", "tower-shield", (4, 2, -10)),
        ("d20-modern", "pull-up-pouch-vest", (2, 6, -1)),
    ],
)
def test_an_armors_figures(preset, name, figures):
    piece = owned(duel(preset, a={"armor": [name]}), "armor")[name][Armor]
    assert (piece.ac, piece.max_dex, piece.penalty) == figures


def defense_of_a(table):
    table.until_turn_of("b")
    dice = {"attack": [1], "a.attack": [1]}
    step = table.fight.submit({"do": "attack", "actor": "b", "target": "a", "dice": dice}, by=GM)
    (blow,) = (e for e in step.seen_by(GM) if e["event"] == "attack-rolled" and e["actor"] == "b")
    return blow["defense"]


@pytest.mark.parametrize(("feats", "defense"), [([], 10), (["improved-shield-bash"], 11)])
def test_a_bash_is_an_off_hand_attack_that_costs_the_shields_bonus(feats, defense):
    sheet = {"weapons": ["longsword", "light-shield-bash"], "armor": ["light-shield"]}
    table = duel(a={**sheet, "feats": feats})
    done = table.do(
        "full-attack", "a", target="b", options=["two-weapons"], dice={"attack": [2, 2]}
    )
    assert [each["total"] - 2 for each in done.all("attack-rolled")] == [-4, -8]
    assert defense_of_a(table) == defense
    table.until_turn_of("a")
    assert not table["a"]["conditions"]


def test_a_bash_needs_a_shield():
    table = duel(a={"weapons": ["light-shield-bash"]})
    assert table.refused("attack", "a", target="b").code == "forbidden"


@pytest.mark.parametrize(
    ("weapon", "penalty", "defense"), [("greatsword", -1, 10), ("club", 0, 11)]
)
def test_a_buckler_hampers_its_arm(weapon, penalty, defense):
    table = duel(a={"weapons": [weapon], "armor": ["buckler"]})
    assert swing(table).by_rule("attack-rolled").get(SHIELDS, 0) == penalty
    assert defense_of_a(table) == defense


def test_a_tower_shield_hampers_attacks_or_gives_total_cover():
    table = duel(a={"weapons": ["club"], "armor": ["tower-shield"]}, b={"weapons": ["club"]})
    assert swing(table).by_rule("attack-rolled")[SHIELDS] == -2
    table.until_turn_of("b")
    table.until_turn_of("a")
    table.do("shelter", "a")
    table.until_turn_of("b")
    assert table.refused("attack", "b", target="a").code == "forbidden"


def test_the_other_end_has_its_own_dice_and_multiplier():
    table = duel(a={"weapons": ["gnome-hooked-hammer"], "size": "small"})
    dice = {"attack": [19, 20], "confirm": [20]}
    done = table.do("full-attack", "a", target="b", options=["two-weapons"], dice=dice)
    assert [each["dice"] for each in done.all("damage-rolled")] == ["1d6", "4d4"]


def test_a_javelin_is_clumsy_in_melee():
    assert swing(duel(a={"weapons": ["javelin"]})).by_rule("attack-rolled")[QUALITIES] == -4


@pytest.mark.parametrize(("x", "loss"), [(6, 0), (7, -1), (9, -2)])
def test_a_shotgun_loses_a_point_for_each_increment(x, loss):
    table = duel("d20-modern", a={"weapons": ["sawed-off-shotgun"]}, b={"position": [x, 5]})
    shot = swing(table, 19, dice={"damage": [2, 2]})
    assert shot.one("damage-rolled")["total"] == 4 + loss


@pytest.mark.parametrize(
    ("sheet", "harmed"),
    [({"natural_armor": 2}, True), ({"natural_armor": 3}, False), ({"armor": ["padded"]}, False)],
)
def test_a_whip_reaches_15_ft_and_does_not_harm_the_armored(sheet, harmed):
    table = duel(a={"weapons": ["whip"]}, b={"position": [8, 5], **sheet})
    swing(table, 19, dice={"damage": [3]})
    assert table["b"].get("nonlethal", 0) == (3 if harmed else 0)


def test_a_sai_helps_to_disarm():
    table = duel(a={"weapons": ["sai"]}, b={"weapons": ["dagger"]})
    dice = {"b.attack": [1], "disarm": [10], "b.disarm": [10]}
    done = table.do("maneuver", "a", kind="disarm", target="b", dice=dice)
    assert [each["total"] for each in done.all("opposed-attack-rolled")] == [10, 6]


def test_a_weapon_of_another_size_takes_other_hands():
    own = {
        "blade": {"like": "longsword", "made_for": "medium"},
        "slab": {"like": "greatsword", "made_for": "medium"},
    }
    sheet = {"size": "small", "abilities": {"str": 14}}
    both = swing(duel(weapons=own, a={**sheet, "weapons": ["blade"]}), 19, dice={"confirm": [1]})
    assert both.by_rule("damage-rolled")["core.strength-damage"] == 3
    for gear in ({"weapons": ["slab"]}, {"weapons": ["blade"], "armor": ["light-shield"]}):
        refusal = duel(weapons=own, a={**sheet, **gear}).refused("attack", "a", target="b")
        assert refusal.code == "forbidden"


def test_each_roll_of_a_critical_keeps_its_own_highest():
    assert Dice("2d6kh1+1").times(2).total([6, 5, 1, 1]) == 6 + 1 + 2


@pytest.mark.parametrize(
    ("weapon", "condition"),
    [("stun-gun", "paralyzed"), ("taser", "paralyzed"), ("pepper-spray", "blinded")],
)
@pytest.mark.parametrize(("face", "suffers"), [(14, True), (15, False)])
def test_a_stunner_calls_for_a_save_at_15(weapon, condition, face, suffers):
    table = duel("d20-modern", a={"weapons": [weapon]})
    swing(table, 19, dice={"b.fortitude": [face]})
    assert (condition in table["b"]["conditions"]) == suffers
