"""What a side knows of a foe."""

import pytest

from vambrace.components.creature import COMBATANT
from vambrace.encounters.tactics.knowledge import life_left, stand_in
from vambrace.testing import Table

KNIGHT = {"weapons": ["longsword"], "armor": ["breastplate"], "hit_points": 30}
OF_ITS_HIDE = [
    {"natural_armor": 6},
    {"abilities": {"dex": 14}},
    {"damage_reduction": ["5/silver"]},
    {"resist": {"fire": 10}},
    {"immune": ["cold"]},
    {"regeneration": 5},
]
OF_THE_REST = [
    {"hit_points": 99},
    {"base_attack": 9, "level": 9},
    {"abilities": {"str": 20}},
    {"saves": {"will": 7}},
    {"feats": ["power-attack"]},
    {"weapons": ["longsword", "longbow"]},
    {"speed": 60},
]


def facing(foe=None, **table):
    return Table({"preset": "d20"}, a={"hit_points": 20}, b=KNIGHT | (foe or {}), **table)


def struck(table, amount=8):
    table.do("damage", target="b", amount=amount, type="acid")
    return table


def known(table, what=stand_in):
    everyone = table.fight.runner.fight.scene.owned(COMBATANT)
    return what(everyone["a"], everyone["b"])


@pytest.mark.parametrize("secret", OF_ITS_HIDE, ids=str)
def test_how_a_foe_takes_blows_is_learned_by_striking_it(secret):
    assert known(facing(secret)) == known(facing())
    assert known(struck(facing(secret))) != known(struck(facing()))


@pytest.mark.parametrize("secret", OF_THE_REST, ids=str)
def test_other_numbers_stay_secret_unless_the_table_plays_with_open_ones(secret):
    assert known(struck(facing(secret))) == known(struck(facing()))
    open_ = {"table": {"open_numbers": True}}
    assert known(facing(secret, **open_)) != known(facing(**open_))


@pytest.mark.parametrize(
    "plain",
    [{"size": "large"}, {"armor": []}, {"weapons": ["dagger"]}, {"conditions": ["prone"]}],
    ids=str,
)
def test_what_a_bystander_sees_is_known_at_once(plain):
    assert known(facing(plain)) != known(facing())


@pytest.mark.parametrize(
    "hide", [{"damage_reduction": ["9/-"]}, {"resist": {"slashing": 9}}, {"immune": ["slashing"]}]
)
def test_a_blow_that_is_wholly_stopped_teaches_too(hide):
    table = facing(hide)
    before = known(table)
    table.do("damage", target="b", amount=3, type="slashing")
    assert table["b"]["hit_points"] == 30
    assert known(table) != before
    table.do("undo")
    assert known(table) == before


def test_a_troll_that_has_mended_is_still_known_for_one():
    table = facing({"regeneration": 5})
    table.do("damage", target="b", amount=3, type="slashing")
    table.until_turn_of("b")
    assert "nonlethal" not in table["b"]
    assert any(getattr(each, "regeneration", 0) == 5 for each in known(table).rows[()])


def test_life_is_judged_by_the_damage_dealt_against_a_match_for_the_side():
    table = facing({"hit_points": 99})
    left = [known(table, life_left)] + [known(struck(table, n), life_left) for n in (5, 15, 20)]
    assert left[:2] == [1, 15 / 20]
    assert left[1] > left[2] > left[3] > 0


def test_with_open_numbers_life_is_known():
    table = facing({"hit_points": 40}, table={"open_numbers": True})
    assert known(struck(table, 30), life_left) == 10 / 40
