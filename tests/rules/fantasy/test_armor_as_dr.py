import pytest
from fantasy_game import joust
from scripted_hits import LEFT_LEG, hit, spar, swing, trackless

VEST = {"ac": 4, "dr": 9}


def lost(table):
    return 500 - table["bob"]["hit_points"]


def struck(table, damage=10, **fields):
    hit(table, damage, **fields)
    return lost(table)


@pytest.mark.parametrize(("damage", "taken"), [(3, 0), (4, 0), (5, 1)])
def test_the_armor_bonus_is_both_ac_and_dr(damage, taken):
    table = joust(vest=VEST)
    events = hit(table, damage)
    assert events.one("attack-rolled")["defense"] == 14
    assert (events.by_rule("armor-struck"), lost(table)) == ({"fantasy.armor-as-dr": 4}, taken)


def test_a_bare_part_and_a_shield_have_none():
    assert struck(joust(vest=VEST), location=LEFT_LEG) == 10
    assert struck(joust(bob={"armor": ["heavy-shield"]})) == 10


@pytest.mark.parametrize("dr", [3, 5])
def test_it_takes_the_place_of_another_books_dr(dr):
    table = spar(trackless(add=["fantasy.armor-as-dr"]), vest={"ac": 4, "dr": dr, "make": "rigid"})
    assert table["bob"]["armor"]["vest"]["dr"] == hit(table, 1).one("armor-struck")["dr"] == 4


@pytest.mark.parametrize(
    ("strength", "hands", "taken"),
    [(16, 1, 10 + 3 - 4), (18, 1, 10 + 4), (20, 1, 10 + 5), (14, 2, 10 + 3 - 4), (16, 2, 10 + 4)],
)
def test_a_strength_bonus_to_damage_that_meets_the_armor_bonus_ignores_dr(strength, hands, taken):
    table = joust(vest=VEST, ann={"abilities": {"str": strength}}, weapon={"hands": hands})
    events = hit(table, 10)
    assert lost(table) == taken
    assert ("fantasy.strength-penetration" in events.by_rule("armor-struck")) == (taken > 10)
    assert events.all("weak-spot-made")


def test_neither_a_critical_nor_a_bow_puts_more_strength_behind_it():
    critical = joust(vest=VEST, ann={"abilities": {"str": 14}})
    assert struck(critical, roll=20, dice={"confirm": [20], "damage": [10, 10]}) == 24 - 4
    assert struck(joust(vest=VEST, ann={"abilities": {"str": 20}}, weapon={"range": 50})) == 6


@pytest.mark.parametrize(
    ("strength", "traits", "taken"), [(16, [], 0), (18, [], 14), (10, ["ignores-dr"], 10)]
)
def test_all_or_nothing(strength, traits, taken):
    table = joust(
        tuned={"fantasy.strength-penetration.all_or_nothing": True},
        vest=VEST,
        ann={"abilities": {"str": strength}},
        weapon={"traits": traits},
    )
    assert struck(table) == taken


@pytest.mark.parametrize(
    ("weapon", "taken"), [("heavy-crossbow", 6), ("musket", 6), ("light-crossbow", 2)]
)
def test_heavy_crossbows_and_muskets_ignore_dr(weapon, taken):
    table = joust(vest=VEST, ann={"weapons": [weapon]}, bob={"position": [9, 5]})
    assert struck(table, 6) == taken


@pytest.mark.parametrize(("kind", "eased"), [("piercing", -4), ("slashing", 0)])
def test_a_piece_lists_the_types_that_it_does_not_stop(kind, eased):
    table = joust(vest={**VEST, "lets_through": ["piercing"]}, weapon={"type": kind})
    by_rule = hit(table, 10).by_rule("armor-struck")
    assert (by_rule.get("fantasy.armor-ignoring-attacks", 0), lost(table)) == (eased, 6 - eased)


def test_deflection_adds_to_ac():
    events = swing(joust(bob={"deflection": 2}))
    assert events.by_rule("attack-rolled", "defense_modifiers")["core.deflection"] == 2


@pytest.mark.parametrize(("weapon", "taken"), [("heavy-crossbow", 6), ("light-crossbow", 2)])
def test_all_dr_includes_natural_dr(weapon, taken):
    rules = {"preset": "fantasy", "with": ["modern.natural-dr"]}
    table = spar(rules, ann={"weapons": [weapon]}, bob={"position": [9, 5], "natural_dr": 4})
    assert struck(table, 6, roll=15) == taken
