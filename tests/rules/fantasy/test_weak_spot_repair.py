import pytest
from fantasy_game import joust
from scripted_hits import HEAD, hit, spar, trackless

VEST = {"ac": 6, "dr": 20, "make": "rigid", "covers": ["torso", "head"]}


def battered(table, peace=True):
    hit(table, 7)
    table.until_turn_of("ann")
    hit(table, 7, location=HEAD)
    if peace:
        table.do("end-fight")
    return table


def spots(table):
    return table["bob"]["armor"]["vest"].get("weak_spots", [])


@pytest.mark.parametrize("house", [False, True])
@pytest.mark.parametrize(("roll", "left"), [(15, ["torso", "head"]), (16, ["head"])])
def test_a_craft_check_of_ten_plus_the_armor_bonus_mends_one_spot(house, roll, left):
    rules = trackless(add=["fantasy.weak-spot-repair"])
    table = battered(spar(rules, vest=VEST) if house else joust(vest=VEST))
    events = table.do("mend-weak-spot", "bob", armor="vest", dice={"craft": [roll]})
    assert spots(table) == left
    assert len(events.all("weak-spot-mended", rule="fantasy.weak-spot-repair")) == 2 - len(left)


def test_another_may_mend_a_named_spot_and_may_take_ten():
    table = battered(joust(vest=VEST, ann={"skills": {"craft": 6}}))
    mend = {"armor": "vest", "target": "bob", "options": ["take-10"]}
    table.do("mend-weak-spot", "ann", part="head", **mend)
    assert spots(table) == ["torso"]
    assert table.refused("mend-weak-spot", "ann", part="head", **mend).code == "unknown-weak-spot"
    table.do("mend-weak-spot", "ann", **mend)
    assert table.refused("mend-weak-spot", "ann", **mend).code == "no-weak-spot"


def test_not_in_combat():
    table = battered(joust(vest=VEST), peace=False)
    assert table.refused("mend-weak-spot", "bob", armor="vest").code == "in-combat"
