import pytest
from scripted_hits import HEAD, LEFT_LEG, TORSO, hit, spar, swing

GUN = {"type": "ballistic", "range": 30}
WARDROBE = {
    "jacket": {"ac": 1, "dr": 3},
    "vest": {"ac": 4, "dr": 2},
    "buckler": {"ac": 1, "kind": "shield"},
    "barrier": {"ac": 2, "kind": "shield"},
    "helmet": {"dr": 3, "kind": "add-on", "covers": ["head"], "total": True},
}


@pytest.mark.parametrize(
    ("worn", "bonus"),
    [
        (["jacket"], 1),
        (["jacket", "vest"], 4),
        (["vest", "jacket"], 4),
        (["vest", "buckler", "barrier"], 7),
    ],
)
def test_only_shields_and_barriers_stack(worn, bonus):
    events = swing(spar(bob={"armor": worn}, armor=WARDROBE))
    assert events.by_rule("attack-rolled", "defense_modifiers")["modern.armor-class"] == bonus
    assert events.one("attack-rolled")["defense"] == 10 + bonus


@pytest.mark.parametrize(("damage", "taken"), [(5, 0), (6, 0), (7, 1)])
def test_dr_comes_off_the_damage_and_the_excess_heals_nothing(damage, taken):
    table = spar(weapon=GUN, vest={"dr": 6})
    assert hit(table, damage).by_rule("armor-struck") == {"modern.armor-dr": 6}
    assert table["bob"]["health"] == 500 - taken


@pytest.mark.parametrize(
    ("vest", "location", "taken"),
    [
        ({}, TORSO, 4),
        ({}, LEFT_LEG, 10),
        ({"covers": ["leg"]}, LEFT_LEG, 4),
        ({"covers": ["right-leg"]}, LEFT_LEG, 10),
        ({"total": True}, LEFT_LEG, 4),
    ],
)
def test_only_armor_over_the_struck_part_counts(vest, location, taken):
    table = spar(weapon=GUN, vest={"dr": 6, **vest})
    hit(table, 10, location=location)
    assert table["bob"]["health"] == 500 - taken


@pytest.mark.parametrize(("location", "taken"), [(HEAD, 7), (LEFT_LEG, 10)])
def test_a_helmet_with_no_gaps_still_covers_only_the_head(location, taken):
    table = spar(weapon=GUN, bob={"armor": ["helmet"]}, armor=WARDROBE)
    hit(table, 10, location=location)
    assert table["bob"]["health"] == 500 - taken


def test_dr_does_not_stack():
    table = spar(weapon=GUN, bob={"armor": ["vest", "jacket"]}, armor=WARDROBE)
    assert hit(table, 10).one("armor-struck")["dr"] == 3


@pytest.mark.parametrize(
    ("make", "weapon", "own", "applied"),
    [
        ("modern", {"type": "slashing"}, 1, 1),
        ("modern", {"type": "slashing"}, 2, 2),
        ("modern", {"type": "slashing"}, 3, 2),
        ("modern", {"type": "piercing"}, 9, 2),
        ("modern", {"type": "bludgeoning"}, 3, 3),
        ("modern", {"type": "bludgeoning"}, 5, 4),
        ("modern", {"type": "concussion"}, 9, 4),
        ("modern", {"type": "energy"}, 9, 4),
        ("modern", {"type": "energy"}, 10, 5),
        ("modern", {"type": "energy", "range": 30}, 9, 9),
        ("modern", {"type": "piercing", "range": 30}, 9, 9),
        ("modern", {**GUN, "traits": ["archaic"]}, 9, 9),
        ("archaic", {"type": "slashing"}, 9, 9),
        ("archaic", {"type": "bludgeoning"}, 9, 9),
        ("archaic", {"type": "energy"}, 9, 2),
        ("archaic", GUN, 1, 1),
        ("archaic", GUN, 2, 2),
        ("archaic", GUN, 3, 2),
        ("archaic", {"type": "slashing", "traits": ["modern"]}, 9, 9),
        ("rigid", GUN, 9, 9),
    ],
)
def test_each_make_of_armor_against_each_weapon(make, weapon, own, applied):
    table = spar(weapon=weapon, vest={"dr": own, "make": make})
    limit = "modern.archaic-armor" if make == "archaic" else "modern.modern-armor-in-melee"
    assert hit(table, 20).by_rule("armor-struck").get(limit, 0) == applied - own
    assert table["bob"]["health"] == 480 + applied
