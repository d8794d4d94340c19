import pytest
from base_game import base, bonuses, check_bonuses
from d20_game import duel


def carrying(pounds, strength=10, dex=10, **sheet):
    return base(a={"carried": f"{pounds} lb", "abilities": {"str": strength, "dex": dex}, **sheet})


@pytest.mark.parametrize(
    ("strength", "size", "most"),
    [
        (3, "medium", 30),
        (9, "medium", 90),
        (13, "medium", 150),
        (18, "medium", 300),
        (23, "medium", 600),
        (8, "small", 60),
    ],
)
def test_the_burden_changes_just_above_each_third(strength, size, most):
    burdens = [[], ["encumbered"], ["heavily-encumbered"], ["overloaded"]]
    for thirds in (1, 2, 3):
        for over in (0, 1):
            table = carrying(most * thirds // 3 + over, strength, size=size)
            assert table["a"]["conditions"] == burdens[thirds - 1 + over]


@pytest.mark.parametrize(
    ("pounds", "penalty", "speed", "defense"),
    [(34, -3, 20, 13), (67, -6, 15, 11), (101, -6, 5, 10)],
)
def test_a_burden_hampers_slows_and_limits_dexterity(pounds, penalty, speed, defense):
    table = carrying(pounds, dex=18)
    assert (table["a"]["speed"], table["a"]["defense"]) == (speed, defense)
    assert check_bonuses(table, skill="jump") == {"core.load": penalty}
    assert check_bonuses(table, skill="spot") == {}
    assert bonuses(table) == {"core.load": penalty}


def test_armor_and_load_do_not_slow_twice():
    assert carrying(0, armor=["plate-mail"])["a"]["speed"] == 20


def test_the_load_follows_what_is_dropped_and_the_strength_that_is_left():
    table = carrying(30, weapons=["heavy-mace"])
    assert table["a"]["conditions"] == ["encumbered"]
    table.do("drop", "a", weapon="heavy-mace")
    assert table["a"]["conditions"] == []
    table.do("set-condition", target="a", condition="fatigued")
    assert table["a"]["conditions"] == ["encumbered", "fatigued"]


@pytest.mark.parametrize(
    ("armor", "pounds", "penalty"),
    [([], 34, -3), ([], 67, -6), (["chain-shirt"], 9, -3), (["chainmail"], 0, -5)],
)
def test_in_3_5_a_load_spares_attacks_and_does_not_add_to_armor(armor, pounds, penalty):
    table = duel(a={"carried": f"{pounds} lb", "armor": armor})
    assert sum(check_bonuses(table, skill="jump").values()) == penalty
    assert (bonuses(table), table["a"]["speed"]) == ({}, 20)


@pytest.mark.parametrize(("pounds", "encumbered"), [(50, False), (51, True)])
def test_four_legs_carry_half_as_much_again(pounds, encumbered):
    table = duel(a={"body": "quadruped", "carried": f"{pounds} lb"})
    assert ("encumbered" in table["a"]["conditions"]) is encumbered
