import pytest
from base_game import MACE, base, bonuses, defenses

NIMBLE = {"abilities": {"dex": 18}}
CLUMSY = {"abilities": {"dex": 6}}


@pytest.mark.parametrize(
    ("sheet", "defense"),
    [
        ({}, 10),
        (NIMBLE, 14),
        (CLUMSY, 8),
        ({"natural_armor": 3}, 13),
        ({**NIMBLE, "armor": ["concealable-vest"]}, 14),
        ({**NIMBLE, "armor": ["light-duty-vest"]}, 13),
        ({**NIMBLE, "conditions": ["flat-footed"]}, 10),
        ({**CLUMSY, "conditions": ["flat-footed"]}, 8),
    ],
)
def test_defense_is_ten_and_as_much_dexterity_as_counts(sheet, defense):
    assert defenses(base(a=MACE, b=sheet))["core.defense"] == defense


def test_class_adds_to_defense():
    assert defenses(base(a=MACE, b={"class_defense": 3}))["core.class-defense"] == 3


def test_the_helpless_have_defense_five_and_size():
    table = base(b={**NIMBLE, "class_defense": 3, "size": "small", "conditions": ["paralyzed"]})
    assert table["b"]["defense"] == 6


@pytest.mark.parametrize(
    ("size", "modifier"),
    [
        ("fine", 8),
        ("diminutive", 4),
        ("tiny", 2),
        ("small", 1),
        ("large", -1),
        ("huge", -2),
        ("gargantuan", -4),
        ("colossal", -8),
    ],
)
def test_size_counts_for_attack_and_defense(size, modifier):
    assert bonuses(base(a={"size": size, "reach": 5}, b={"position": [4, 5]})) == {
        "core.size": modifier
    }
    assert defenses(base(b={"size": size}))["core.size"] == modifier
