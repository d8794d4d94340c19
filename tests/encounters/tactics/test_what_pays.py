"""The books' attacks are chosen where they pay, with no advice written for them."""

import pytest

from vambrace import GM
from vambrace.formats.wire import to_wire
from vambrace.testing import Table

CLAWS = {"claw": {"damage": "1d8", "natural": True}}
ARCHER = {"weapons": ["longbow"], "position": [11, 5]}


def first_attack(preset, a, b, **entries):
    """The command of the first turn that does more than move."""
    fight = Table(preset, a=a, b=b, **entries).fight
    while (command := to_wire(fight.auto().command))["do"] == "move":
        assert fight.view(GM)["turn"] == "a"
    return command


@pytest.mark.parametrize(
    ("preset", "sheet", "option"),
    [
        ("d20", {"weapons": ["longbow"], "base_attack": 5, "feats": ["rapid-shot"]}, "rapid-shot"),
        ("saga", {"weapons": ["blaster-pistol"], "base_attack": 18}, "multi-attack"),
        ("stars", {"weapons": ["combat-rifle"], "skills": {"shoot": 1}}, "burst"),
        ("house", {"weapons": ["colt-m1911"], "training": {"pistols": 5}}, "double-tap"),
    ],
)
def test_a_shooter_takes_the_option_that_puts_more_in(preset, sheet, option):
    assert option in first_attack(preset, sheet, {"position": [9, 5]})["options"]


def test_a_martial_artist_strikes_to_kill_where_bruises_do_nothing():
    assert "lethal" in first_attack("d20-modern", {"feats": ["combat-martial-arts"]}, {})["options"]


@pytest.mark.parametrize(
    ("feature", "size", "do"),
    [
        ({"name": "pounce"}, "medium", "charge"),
        ({"name": "powerful-charge", "damage": "6d6"}, "medium", "charge"),
        ({"name": "trample", "damage": "4d8"}, "large", "trample"),
    ],
)
def test_a_monster_closes_in_the_way_that_it_is_made_for(feature, size, do):
    beast = {"weapons": ["claw", "claw"], "features": [feature], "size": size}
    assert first_attack("d20", beast, ARCHER, weapons=CLAWS)["do"] == do
