"""The shipped creatures, against the totals of the d20 3.5 System Reference Document."""

import pytest
from stat_blocks import blows, dummy

from vambrace import load_scenario
from vambrace.components.creature import WIDTHS
from vambrace.rules.loading import library
from vambrace.testing import Table

# Hit points, armor class, initiative, the three saves, and each blow of a full attack.
PRINTED = """
black-bear           19 13 +1 +5/+4/+2 +6:1d4+4 +6:1d4+4 +1:1d6+2
boar                 25 16 +0 +6/+3/+2 +4:1d8+3
brown-bear           51 15 +1 +9/+6/+3 +11:1d8+8 +11:1d8+8 +6:2d6+4
bugbear              16 17 +1 +2/+4/+1 +5:1d8+2
centaur              26 14 +2 +3/+6/+5 +7:2d6+6 +3:1d6+2 +3:1d6+2
constrictor-snake    19 15 +3 +4/+6/+2 +5:1d3+4
crocodile            22 15 +1 +6/+4/+2 +6:1d8+6
dire-rat              5 15 +3 +3/+5/+3 +4:1d4+0
dire-wolf            45 14 +2 +8/+7/+6 +11:1d8+10
dog                   6 15 +3 +4/+5/+1 +2:1d4+1
dwarf-warrior         6 16 +0 +4/+0/-1 +3:1d10+1
elf-warrior           4 15 +1 +2/+1/-1 +2:1d8+1
gargoyle             37 16 +2 +5/+6/+4 +6:1d4+2 +6:1d4+2 +4:1d6+1 +4:1d6+1
ghast                29 17 +3 +1/+4/+6 +5:1d8+3 +3:1d4+1 +3:1d4+1
ghoul                13 14 +2 +0/+2/+5 +2:1d6+1 +0:1d3+0 +0:1d3+0
gnoll                11 15 +0 +4/+0/+0 +3:1d8+2
goblin                5 15 +1 +3/+1/-1 +2:1d6+0
griffon              59 17 +2 +8/+7/+5 +11:2d6+4 +8:1d4+2 +8:1d4+2
hell-hound           22 16 +5 +5/+5/+4 +5:1d8+1
hill-giant          102 20 -1 +12/+3/+4 +16:2d8+10 +11:2d8+10
hobgoblin             6 15 +1 +4/+1/-1 +2:1d8+1
kobold                4 15 +1 +2/+1/-1 +1:1d6-1
lion                 32 15 +3 +6/+7/+2 +7:1d4+5 +7:1d4+5 +2:1d8+2
lizardfolk           11 15 +0 +1/+3/+0 +2:1d4+1 +2:1d4+1 +0:1d4+0
minotaur             39 14 +0 +6/+5/+5 +9:3d6+6 +4:3d6+6 +4:1d8+2
ogre                 29 16 -1 +6/+0/+1 +8:2d8+7
orc                   5 13 +0 +3/+0/-2 +4:2d4+4
owlbear              52 15 +1 +9/+5/+2 +9:1d6+5 +9:1d6+5 +4:1d8+2
skeleton              6 15 +5 +0/+1/+2 +1:1d6+1
tiger                45 14 +2 +8/+7/+3 +9:1d8+6 +9:1d8+6 +4:2d6+3
troglodyte           13 15 -1 +5/-1/+0 +1:1d6+0 -1:1d4+0 -1:1d4+0
troll                63 16 +2 +11/+4/+3 +9:1d6+6 +9:1d6+6 +4:1d6+3
viper                 9 16 +3 +3/+6/+1 +4:1d4-1
wight                26 15 +1 +1/+2/+5 +3:1d4+1
wolf                 13 14 +2 +5/+5/+1 +3:1d6+1
worg                 30 14 +2 +6/+6/+3 +7:1d6+4
young-black-dragon   85 19 +0 +9/+7/+7 +12:1d8+2 +7:1d6+1 +7:1d6+1 +7:1d4+1 +7:1d4+1
young-blue-dragon   102 21 +0 +10/+8/+9 +15:1d8+3 +10:1d6+1 +10:1d6+1 +10:1d4+1 +10:1d4+1
young-green-dragon   93 20 +0 +9/+7/+8 +14:1d8+3 +9:1d6+1 +9:1d6+1 +9:1d4+1 +9:1d4+1
young-red-dragon    123 21 +0 +11/+8/+9 +19:2d6+7 +14:1d8+3 +14:1d8+3 +14:1d6+3 +14:1d6+3 +14:1d8+10
young-white-dragon   76 18 +0 +8/+6/+6 +11:1d8+2 +6:1d6+1 +6:1d6+1 +6:1d4+1 +6:1d4+1
zombie               16 11 -1 +0/-1/+3 +2:1d6+1
"""
ROWS = {name: rest for name, *rest in map(str.split, PRINTED.strip().splitlines())}


def bonus(rolled):
    return f"{rolled['total'] - rolled['faces'][0]:+}"


@pytest.mark.parametrize("name", library.creature_names())
def test_a_creature_plays_at_its_printed_totals(name):
    hit_points, armor_class, initiative, saves, *full_attack = ROWS[name]
    it = {"template": name, "hit_points": None, "health": None, "initiative": None}
    foe = dummy(5 + WIDTHS.get(library.creature(name)["size"], 1)) | {"initiative": -50}
    table = Table("d20", it=it, foe=foe)
    assert (table["it"]["hit_points"], table["it"]["defense"]) == (
        int(hit_points),
        int(armor_class),
    )
    assert bonus(table.opening.one("initiative-rolled", actor="it")) == initiative
    rolls = [table.do("check", "it", save=each) for each in ("fortitude", "reflex", "will")]
    assert "/".join(bonus(each.one("check-rolled")) for each in rolls) == saves
    played = blows(table, "it", "foe", len(full_attack))
    assert [f"{attack:+}:{dice}{damage:+}" for attack, dice, damage in played] == full_attack


@pytest.mark.parametrize("preset", ["d20-modern", "house"])
def test_every_creature_loads_under_the_other_d20_games(preset):
    combatants = {
        name: {"template": name, "side": "wild", "position": [2 * at, 0]}
        for at, name in enumerate(ROWS)
    }
    scenario = load_scenario({"map": {"width": 100}, "combatants": combatants}, preset)
    assert not [each for each in scenario.ignored if "natural_armor" in each.place]


def test_a_scenarios_own_template_comes_before_a_shipped_one():
    table = Table("d20", templates={"Goblin": {"name": "Ours"}}, a={"template": "goblin"})
    assert (table["a"]["name"], list(table["a"]["weapons"])) == ("Ours", ["unarmed"])
