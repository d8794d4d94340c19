"""The less common ways in which a block prints its numbers."""

import pytest
from stat_blocks import MARSH_STALKER, SEWER_LURKER, TOLL_KEEPER, blows, dummy

from vambrace.encounters.scenario.stat_blocks.conversion import read_sheet
from vambrace.formats.stat_blocks.attacks import read_routines
from vambrace.formats.stat_blocks.reader import read_block, read_blocks
from vambrace.testing import Table

SIDE_BY_SIDE = """\
\tAdder\tAdder, 2nd-Level Elder
\tSmall Animal\tSmall Animal
Hit Dice:\t1d8 (4 hp)\t3d8 (13 hp)
Armor Class:\t11 (+1 size)\t11 (+1 size)
Base Attack/Grapple:\t+0/-4\t+2/-2
Saves:\tFort +2, Ref +2, Will +0\tFort +3, Ref +3, Will +1
Abilities:\t{scores}\t{scores}

Hiss (Ex): Both hiss.

{mark}Adder

Poison (Ex): Fortitude DC 10.

{mark}Elder Adder

Poison (Ex): Fortitude DC 17.
"""


def facing(text, rules="d20"):
    sheet = {"stat_block": text, "hit_points": None, "health": None, "position": [5, 5]}
    return Table(rules, it=sheet, foe=dummy(6), flat_footed=rules == "d20")


@pytest.mark.parametrize("mark", ["", "### "])
def test_a_variant_has_the_paragraphs_under_its_own_name(mark):
    scores = "Str 10, Dex 10, Con 10, Int 1, Wis 10, Cha 2"
    adder, elder = read_blocks(SIDE_BY_SIDE.format(mark=mark, scores=scores))
    assert adder.paragraphs["poison"] == "Fortitude DC 10."
    assert elder.paragraphs["poison"] == "Fortitude DC 17."
    assert elder.paragraphs["hiss"].startswith("Both hiss.")


@pytest.mark.parametrize("printed", [9, 13])
def test_grapple_plays_at_its_printed_total(printed):
    table = facing(TOLL_KEEPER.replace("+6/+9", f"+6/+{printed}"))
    events = table.do("maneuver", "it", target="foe", kind="grab", dice={"attack": [15]})
    rolled = events.all("check-rolled", actor="it")[0]
    assert rolled["total"] - rolled["faces"][0] == printed


def test_a_term_of_the_armor_class_may_end_with_its_bonus():
    text = TOLL_KEEPER.replace("+2 heavy steel shield", "ring of protection +2")
    assert read_sheet(text)["deflection"] == 2


def test_one_longer_reach_may_serve_several_weapons():
    text = MARSH_STALKER.replace("with bite", "with claws or bite")
    assert read_block(text).reach_with == {"claw": 10, "bite": 10}
    named_in_part = text.replace("Bite +", "Crushing bite +")
    assert read_sheet(named_in_part)["own_weapons"]["crushing-bite"]["reach"] == "5 ft"


def test_a_second_damage_in_the_bracket_is_for_the_other_hands():
    [routine] = read_routines("4 claws +5 melee (1d4+2, 1d4+1)", [])
    assert [(each.name, each.count, each.damage.bonus) for each in routine] == [
        ("claw", 1, 2),
        ("claw", 3, 1),
    ]


@pytest.mark.parametrize(("printed", "proficient"), [("+4", True), ("+3", True), ("-1", False)])
def test_a_guns_bonus_is_explained_by_its_make_and_by_proficiency(printed, proficient):
    text = SEWER_LURKER.replace("or +3 ranged", f"or {printed} ranged (2d6, Colt Python)")
    sheet = read_sheet(text)
    assert "as_printed" not in sheet["own_weapons"]["colt-python"]
    assert ("proficiencies" not in sheet) == proficient
    assert blows(facing(text, "d20-modern"), "it", "foe", 3)[0] == (4, "1d4", 2)


@pytest.mark.parametrize(("score", "shaken"), [("none", False), (1, True)])
def test_the_mindless_are_immune_to_fear(score, shaken):
    table = Table("d20", it={"abilities": {"int": score}, "immune": ["fire"]})
    table.do("set-condition", target="it", condition="shaken")
    assert ("shaken" in table["it"]["conditions"]) == shaken
    assert "fire" in table["it"]["immune"]


@pytest.mark.parametrize(
    ("printed", "played"),
    [
        ("Unarmed strike +9/+9/+4 melee (1d8+3)", [(4, 3), (9, 3), (9, 3)]),
        ("3 claws +9 melee (1d8+3, 1d8+1)", [(9, 1), (9, 1), (9, 3)]),
    ],
)
def test_each_blow_with_one_kind_of_weapon_has_its_own_printed_numbers(printed, played):
    table = facing(TOLL_KEEPER.replace("+1 longsword +10/+5 melee (1d8+4/19-20)", printed))
    assert sorted((attack, damage) for attack, _, damage in blows(table, "it", "foe", 3)) == played
