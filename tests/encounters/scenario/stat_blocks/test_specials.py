import pytest

from vambrace.encounters.scenario.stat_blocks.draft import Draft
from vambrace.encounters.scenario.stat_blocks.gear import add_weapons
from vambrace.encounters.scenario.stat_blocks.specials import add_specials
from vambrace.formats.stat_blocks.reader import read_block, read_blocks
from vambrace.testing import Table

BLOCK = """Fen Lurker
Large Magical Beast
Hit Dice: 4d10+8 (30 hp)
Initiative: +0
Speed: 30 ft.
Armor Class: 13 (-1 size, +4 natural), touch 9, flat-footed 13
Base Attack/Grapple: +4/+12
Full Attack: Bite +7 melee (1d8+4{rider}) and 2 claws +2 melee (1d4+2)
Space/Reach: 10 ft./5 ft.
Special Attacks: {listed}
Saves: Fort +6, Ref +4, Will +1
Abilities: Str 18, Dex 10, Con 14, Int 2, Wis 10, Cha 6

{paragraph}
"""


def read(listed, paragraph="", rider=""):
    block = read_block(BLOCK.format(listed=listed, paragraph=paragraph, rider=rider))
    draft = Draft()
    add_weapons(block, draft, False)
    add_specials(block, draft)
    return draft


@pytest.mark.parametrize(
    ("listed", "paragraph", "feature"),
    [
        ("Rend 2d4+6", "", {"name": "rend", "damage": "2d4+6"}),
        (
            "Improved grab",
            "Improved Grab (Ex): Its bite seizes a Small or smaller foe.",
            {"name": "improved-grab", "choice": "bite", "larger_by": -2},
        ),
        (
            "Poison",
            "Poison (Ex): Fortitude DC 17; initial damage sleep for 1d3 minutes, secondary "
            "damage 1d4 Wis and 1 Con.",
            {"name": "poison", "dc": 17}
            | {"initial": "asleep 1d3 minutes", "secondary": "1d4 wis and 1 con"},
        ),
        (
            "Poison",
            "Poison (Ex): It goes by size.\n\nSmall\t11\t1d2 Str\nLarge\t15\t1d8 Str",
            {"name": "poison", "dc": 15, "initial": "1d8 str", "secondary": "1d8 str"},
        ),
        (
            "Breath weapon",
            "Breath Weapon (Su): A 25-foot line, every 1d3 rounds, 5d4 acid; Reflex DC 15 half.",
            {"name": "breath-weapon", "damage": "5d4", "kind": "acid", "dc": 15}
            | {"recharge": "1d3 rounds", "area": {"line": "25 ft"}},
        ),
        (
            "Stench",
            "Stench (Ex): All within 15 feet make a DC 14 Fortitude save or are sickened for 3 "
            "rounds.",
            {"name": "stench", "radius": 15, "effect": "sickened 3 rounds"}
            | {"save": "fortitude", "dc": 14},
        ),
    ],
)
def test_an_ability_takes_its_figures_from_the_text(listed, paragraph, feature):
    draft = read(listed, paragraph)
    assert (draft.features, draft.unplayed) == ([feature], [])


def test_no_figure_is_invented():
    draft = read("Poison, breath weapon, pounce, scent, yodel", rider=" plus poison")
    assert draft.features == [{"name": "pounce"}]
    assert (draft.unplayed, draft.notes) == (["poison", "breath weapon", "yodel"], ["scent"])


def test_defenses_become_keys():
    draft = read(
        "Damage reduction 5/cold iron or good, immunity to fire, sleep, and tickling, resistance "
        "to acid 10 and cold 5, vulnerability to sonic, fast healing 2, regeneration 3, SR 14",
        "Regeneration (Ex): Only cold and holy-blessed silvered blades harm it for long.",
    )
    assert draft.keys == {
        "damage_reduction": ["5/cold iron or good"],
        "immune": ["fire", "sleep"],
        "resist": {"acid": 10, "cold": 5},
        "vulnerable": ["sonic"],
        "fast_heal": 2,
        "regeneration": 3,
        "overcome_by": "cold or silver",
        "spell_resistance": 14,
    }
    assert draft.unplayed == ["immunity to tickling"]


def test_a_pasted_block_poisons_and_burns_with_its_bite():
    paragraph = "Poison (Ex): Fortitude DC 17; initial and secondary damage 1d4 Str."
    text = BLOCK.format(listed="Poison", paragraph=paragraph, rider=" plus 1d6 fire plus poison")
    lurker, prey = {"stat_block": text, "position": [0, 0]}, {"hit_points": 50, "position": [2, 0]}
    table = Table("d20", lurker=lurker, prey=prey)
    dice = {"attack": [10], "damage": [1], "extra-damage": [3]}
    dice |= {"prey.fortitude": [16], "prey.ability-damage": [2]}
    events = table.do("attack", "lurker", target="prey", weapon="bite", dice=dice)
    assert (table["prey"]["hit_points"], events.one("ability-damaged")["score"]) == (42, 8)


def test_a_later_form_has_the_feats_of_the_first():
    block = BLOCK.format(listed="-", paragraph="", rider="").rstrip()
    first, second = read_blocks(f"{block}\nFeats: Dodge\n\n{block}\nFeats: (same as fen form)\n")
    assert [each.name for each in second.feats] == [each.name for each in first.feats] == ["dodge"]


@pytest.mark.parametrize(
    ("listed", "paragraph", "feature"),
    [
        ("Jet", "Jet (Ex): It darts off at 90 feet.", {"name": "jet", "feet": 90}),
        ("Smite good", "", {"name": "smiting-blow", "good": True}),
        (
            "Breath weapon",
            "Breath Weapon (Su): 20-foot cone, sleep for 1d6 rounds, Will DC 14 negates.",
            {"name": "baleful-breath", "area": {"cone": "20 ft"}, "dc": 14, "save": "will"}
            | {"effect": "asleep", "duration": "1d6 rounds"},
        ),
    ],
)
def test_a_power_takes_its_figures_from_the_block(listed, paragraph, feature):
    assert read(listed, paragraph).features == [feature]


@pytest.mark.parametrize("listed", ["jet", "roar", "whirlwind"])
def test_a_power_whose_figures_are_missing_is_unplayed(listed):
    assert read(listed).unplayed == [listed]


def test_a_swarms_attack_needs_no_roll():
    text = BLOCK.format(listed="Distraction", paragraph="", rider="")
    text = text.replace("Large Magical Beast", "Tiny Animal (Swarm)")
    text = text.replace("Bite +7 melee (1d8+4) and 2 claws +2 melee (1d4+2)", "Swarm (2d6)")
    block, draft = read_block(text), Draft()
    add_weapons(block, draft, False)
    add_specials(block, draft)
    assert draft.features == [{"name": "swarm-attack", "damage": "2d6"}, {"name": "distraction"}]
    assert not draft.unplayed
