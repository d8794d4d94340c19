import pytest
from base_game import attack
from d20_game import duel

# Lowest and highest score, count, modifier.
ROWS = [
    *[(1, 5, 1, -2), (6, 8, 1, -1), (9, 10, 1, 0), (11, 11, 1, 1), (12, 12, 1, 2), (13, 13, 2, 1)],
    *[(14, 14, 2, 2), (15, 15, 3, 1), (16, 16, 3, 2), (17, 17, 4, 1), (18, 18, 5, 1)],
    *[(19, 19, 5, 2), (20, 22, 6, 1)],
]


def wielder(strength, weapon="heavy-mace", conditions=(), **entries):
    sheet = {"abilities": {"str": strength}, "weapons": [weapon], "conditions": list(conditions)}
    return duel("brawn", a={**sheet, "base_attack": 5}, **entries)


def dealt(table, faces, face=17, **fields):
    event = attack(table, face, faces, **fields).one("damage-rolled")
    assert table["b"]["hit_points"] == 500 - event["total"]
    return event["dice"], event["total"]


@pytest.mark.parametrize(
    ("strength", "count", "modifier"),
    [(score, *dice) for low, high, *dice in ROWS for score in range(low, high + 1)],
)
def test_each_row_of_the_table(strength, count, modifier):
    assert dealt(wielder(strength), [5] * count) == (f"{count}d8", 5 * count + modifier)


def test_strength_15_with_a_d8_is_3d8_plus_1_and_no_strength_bonus():
    events = attack(wielder(15), 15, [1, 2, 3])
    assert events.by_rule("damage-rolled") == {"brawn.strength-dice": 1}
    assert events.one("damaged")["amount"] == 7


def test_2d6_becomes_4d6_plus_1_and_two_hands_add_nothing():
    assert dealt(wielder(15, "greatsword"), [1, 2, 3, 4]) == ("4d6", 11)


@pytest.mark.parametrize(("face", "total"), [(1, 1), (2, 1), (3, 1), (4, 2)])
def test_a_hit_deals_at_least_one(face, total):
    assert dealt(wielder(5), [face]) == ("1d8", total)


def test_a_critical_multiplies_every_die():
    assert dealt(wielder(15), [1, 2, 3, 4, 5, 6], 20, dice={"confirm": [20]}) == ("6d8", 23)


def test_it_is_present_strength_that_counts():
    assert dealt(wielder(15, conditions=["fatigued"]), [2, 2]) == ("2d8", 5)


@pytest.mark.parametrize(
    ("weapon", "x", "faces", "result"),
    [
        ("dagger", 6, [2] * 5, ("5d4", 11)),
        ("dagger", 8, [2], ("1d4", 6)),
        ("longbow", 8, [2], ("1d8", 2)),
    ],
)
def test_only_melee_gains_dice(weapon, x, faces, result):
    assert dealt(wielder(18, weapon, b={"position": [x, 5]}), faces) == result


@pytest.mark.parametrize(
    ("damage", "faces", "result"),
    [
        ("1d8+1d4+2", [1, 1, 1, 4], ("3d8+1d4+2", 10)),
        ("2d6kh1", [1, 2, 3, 4], ("4d6kh3", 10)),
        ("3", None, ("3", 4)),
    ],
)
def test_unusual_dice_grow_in_their_first_term(damage, faces, result):
    assert dealt(wielder(15, "odd", weapons={"odd": {"damage": damage}}), faces) == result


def test_the_table_stands_in_for_the_ability_bonus_of_stars_too():
    sheet = {"abilities": {"str": 15}, "weapons": ["club"]}
    club = {"club": {"damage": "1d8"}}
    table = duel("stars", add=["brawn.strength-dice"], a=sheet, weapons=club)
    assert dealt(table, [2, 3, 4]) == ("3d8", 9 + 1)
