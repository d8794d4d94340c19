import pytest
from base_game import MISS, attack, bonuses
from d20_game import duel

from vambrace import GM

RULE = "core.two-weapon-fighting"
FEAT = "two-weapon-fighting"
STAFF = {"staff": {"damage": "1d6", "hands": 2, "traits": ["double"]}}


def fighter(off="dagger", feats=(FEAT,), preset="d20", main="longsword", b=None, **sheet):
    holding = {"right-arm": main, "left-arm": off}
    sheet |= {"weapons": [main, off], "holding": holding, "feats": list(feats)}
    return duel(preset, a=sheet, b=b)


def to_hit(table, weapon, **fields):
    return attack(table, weapon=weapon, **fields).one("attack-rolled")["total"] - 1


def is_spent(table, weapon):
    return table.refused("attack", "a", target="b", weapon=weapon).code == "no-action"


@pytest.mark.parametrize("preset", ["d20", "d20-modern"])
@pytest.mark.parametrize(
    ("off", "feats", "expected"),
    [
        ("rapier", [], (-6, -10)),
        ("dagger", [], (-4, -8)),
        ("rapier", [FEAT], (-4, -4)),
        ("dagger", [FEAT], (-2, -2)),
    ],
)
def test_the_table_of_penalties(preset, off, feats, expected):
    table = fighter(off, feats, preset)
    assert (bonuses(table, options=["two-weapons"])[RULE], to_hit(table, off)) == expected
    assert is_spent(table, off) and is_spent(table, "longsword")


@pytest.mark.parametrize("preset", ["d20", "d20-modern", "fantasy", "brawn"])
@pytest.mark.parametrize("order", [("longsword", "dagger"), ("dagger", "longsword")])
def test_with_the_feat_plain_attacks_do_in_either_order(preset, order):
    table = fighter(preset=preset)
    assert [to_hit(table, weapon) for weapon in order] == [-2, -2]
    assert all(is_spent(table, weapon) for weapon in order)
    assert table.refused("move", "a", to=[5, 6]).code == "no-action"
    table.until_turn_of("a")
    assert to_hit(table, "longsword", options=["one-weapon"]) == 0
    assert is_spent(table, "dagger")


def test_two_pistols_under_the_default_rules():
    ranks = {"training": {"pistols": 1}}
    table = fighter("colt-m1911", preset="house", main="beretta-92f", **ranks)
    assert [bonuses(table, weapon=gun)[RULE] for gun in ("beretta-92f", "colt-m1911")] == [-2, -2]


def test_without_the_feat_it_must_be_declared_first():
    table = fighter(feats=[])
    assert to_hit(table, "longsword") == 0
    assert is_spent(table, "dagger")
    refusal = table.refused("attack", "a", target="b", weapon="dagger", options=["two-weapons"])
    assert refusal.code == "bad-option"


def test_one_who_has_moved_or_charges_has_one_attack_and_no_penalty():
    table = fighter()
    table.do("move", "a", to=[5, 6])
    assert to_hit(table, "longsword") == 0
    assert is_spent(table, "dagger")
    table = fighter(b={"position": [9, 5]})
    assert RULE not in table.do("charge", "a", target="b", dice=MISS).by_rule("attack-rolled")
    assert is_spent(table, "dagger")


@pytest.mark.parametrize(
    ("more", "off_hand"), [([], [9]), (["improved"], [9, 4]), (["improved", "greater"], [9, 4, -1])]
)
def test_each_hand_has_its_own_run_of_attacks(more, off_hand):
    table = fighter(feats=[FEAT, *(f"{each}-{FEAT}" for each in more)], base_attack=11)
    assert to_hit(table, "longsword") == 9
    assert [to_hit(table, "dagger") for _ in off_hand] == off_hand
    assert is_spent(table, "dagger")
    assert [to_hit(table, "longsword") for _ in range(2)] == [4, -1]
    assert is_spent(table, "longsword")


def damage(table, weapon, **fields):
    return attack(table, 15, [1], weapon=weapon, **fields).one("damage-rolled")["total"]


def test_the_off_hand_adds_half_of_strength():
    table = fighter(abilities={"str": 18})
    assert [damage(table, "longsword"), damage(table, "dagger")] == [5, 3]


def test_an_empty_hand_punches_and_is_light():
    table = duel(a={"weapons": ["longsword"]})
    assert to_hit(table, "longsword", options=["two-weapons"]) == -4
    assert to_hit(table, "unarmed") == -8


@pytest.mark.parametrize(
    "sheet", [{"weapons": ["greatsword"]}, {"weapons": ["rapier"], "armor": ["light-shield"]}]
)
def test_a_busy_hand_has_no_attack(sheet):
    refusal = duel(a=sheet).refused("attack", "a", target="b", options=["two-weapons"])
    assert refusal.code == "bad-option"


def test_a_double_weapon_is_a_one_handed_and_a_light_one():
    table = duel(a={"weapons": ["staff"], "feats": [FEAT], "abilities": {"str": 18}}, weapons=STAFF)
    assert [damage(table, "staff") for _ in range(2)] == [5, 3]
    assert is_spent(table, "staff")
    table.until_turn_of("a")
    assert [bonuses(table)[RULE] for _ in range(2)] == [-2, -2]
    table.until_turn_of("a")
    assert damage(table, "staff", options=["one-weapon"]) == 7


def test_the_tactics_use_both_hands():
    table = fighter(base_attack=6)
    events = table.fight.auto().seen_by(GM)
    used = [each["weapon"] for each in events if each["event"] == "attack-rolled"]
    assert used == ["longsword", "longsword", "dagger"]


def test_d20_modern_has_iterative_attacks():
    table = duel("d20-modern", a={"weapons": ["longsword"], "base_attack": 11})
    assert [to_hit(table, "longsword") for _ in range(3)] == [11, 6, 1]
    assert is_spent(table, "longsword")
