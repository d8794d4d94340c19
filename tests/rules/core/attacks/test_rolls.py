import pytest
from base_game import MACE, PISTOL, attack, base, bonuses
from d20_game import duel

FAR = {"position": [8, 5]}


@pytest.mark.parametrize(
    ("base_attack", "face", "outcome"),
    [
        (0, 9, "miss"),
        (0, 10, "hit"),
        (3, 6, "miss"),
        (3, 7, "hit"),
        (30, 1, "miss"),
        (-30, 20, "threat"),
    ],
)
def test_an_attack_must_meet_the_defense_but_for_natural_rolls(base_attack, face, outcome):
    events = attack(base(a={**MACE, "base_attack": base_attack}), face)
    assert events.one("attack-rolled")["outcome"] == outcome


@pytest.mark.parametrize(("weapon", "added"), [("heavy-mace", 1), ("beretta-92f", 3), ("mp5", 4)])
def test_melee_adds_strength_and_a_shot_dexterity_and_the_weapon_its_own(weapon, added):
    sheet = {"weapons": [weapon], "abilities": {"str": 12, "dex": 16}, "base_attack": 2}
    table = base(a=sheet, settings={"core.longarms.penalty": 0})
    assert bonuses(table) == {"core.attack-roll": added, "core.base-attack": 2}


@pytest.mark.parametrize(
    ("known", "weapon", "penalty"),
    [
        (["pistols"], "heavy-mace", -4),
        (["clubs"], "heavy-mace", 0),
        (None, "heavy-mace", 0),
        (["pistols"], "unarmed", 0),
    ],
)
def test_an_unfamiliar_weapon_costs_four(known, weapon, penalty):
    table = base(a={**MACE, "proficiencies": known})
    assert bonuses(table, weapon=weapon).get("core.nonproficiency", 0) == penalty


@pytest.mark.parametrize(
    ("arms", "strength", "added"),
    [
        (["right-arm"], 16, 3),
        (["right-arm", "left-arm"], 16, 4),
        (["left-arm"], 16, 1),
        (["right-arm", "left-arm"], 6, -2),
        (["left-arm"], 6, -2),
    ],
)
def test_the_grip_scales_a_strength_bonus_and_never_a_penalty(arms, strength, added):
    sheet = {**MACE, "holding": dict.fromkeys(arms, "heavy-mace"), "abilities": {"str": strength}}
    events = attack(base(a=sheet), 15, [5])
    assert events.by_rule("damage-rolled") == {"core.strength-damage": added}


@pytest.mark.parametrize(
    ("gear", "faces", "total"), [({"weapons": ["knife"]}, [2], 5), (PISTOL, [1, 1], 2)]
)
def test_a_throw_adds_strength_and_a_shot_does_not(gear, faces, total):
    events = attack(base(a={**gear, "abilities": {"str": 16}}, b=FAR), 15, faces)
    assert events.one("damage-rolled")["total"] == total


def test_a_hit_deals_at_least_one():
    table = base(a={**MACE, "abilities": {"str": 4}})
    attack(table, 15, [1])
    assert table["b"]["hit_points"] == 19


@pytest.mark.parametrize(
    ("weapon", "strength", "added"),
    [
        *(("longsword", 18, 6), ("short-sword", 18, 4), ("rapier", 18, 4)),
        *(("longbow", 18, 0), ("longbow", 6, -2), ("light-crossbow", 6, 0)),
        *(("composite", 18, 2), ("composite", 12, 1), ("sling", 18, 4)),
    ],
)
def test_strength_with_a_weapon_in_two_hands(weapon, strength, added):
    own = {
        "composite": {"like": "longbow", "strength_rating": 2},
        "sling": {"damage": "1d4", "range": "50 ft", "traits": ["sling"]},
    }
    sheet = {"weapons": [weapon], "holding": {"right-arm": weapon, "left-arm": weapon}}
    events = attack(duel(a={**sheet, "abilities": {"str": strength}}, weapons=own), 17, [4])
    assert events.one("damage-rolled")["total"] == 4 + added
    too_stiff = (weapon, strength) == ("composite", 12)
    assert events.by_rule("attack-rolled").get("core.strength-damage", 0) == -2 * too_stiff


def test_a_spear_is_thrown_with_plain_strength():
    table = duel(a={"weapons": ["spear"], "abilities": {"str": 18}}, b={"position": [9, 5]})
    events = attack(table, 17, [4])
    assert events.by_rule("attack-rolled")["core.range"] == -2
    assert events.one("damage-rolled")["total"] == 8
