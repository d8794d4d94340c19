import pytest
from base_game import bonuses, defenses, zone
from saga_game import saga

ENDS = {
    "blaster-pistol": (20, 40, 60, 80),
    "blaster-rifle": (30, 60, 150, 300),
    "knife": (6, 8, 10, 12),
}


def at_range(weapon, squares):
    return saga(map={"width": 400}, a={"weapons": [weapon]}, b={"position": [5 + squares, 5]})


@pytest.mark.parametrize("weapon", ENDS)
def test_each_band_ends_where_the_book_says(weapon):
    def penalty(squares):
        return bonuses(at_range(weapon, squares)).get("core.range-bands", 0)

    ends = ENDS[weapon]
    assert [penalty(end) for end in ends] == [0, -2, -5, -10]
    assert [penalty(end + 1) for end in ends[:-1]] == [-2, -5, -10]
    beyond = at_range(weapon, ends[-1] + 1)
    assert beyond.refused("attack", "a", target="b").rule == "core.range-bands"


def behind_cover():
    ground = zone(9, 5, 9, 5, cover="half")
    table = saga(map=ground, a={"weapons": ["blaster-pistol"]}, b={"position": [9, 5]})
    assert table.do("sight-in", "a").one("condition-gained")["rule"] == "core.careful-aim"
    return table


def test_aiming_ignores_cover():
    assert "core.cover" not in defenses(behind_cover())


def test_aim_is_lost_at_the_end_of_the_turn():
    table = behind_cover()
    table.until_turn_of("a")
    assert defenses(table)["core.cover"] == 5


def test_an_inaccurate_weapon_has_no_long_range():
    assert bonuses(at_range("heavy-blaster-pistol", 60))["core.range-bands"] == -5
    beyond = at_range("heavy-blaster-pistol", 61)
    assert beyond.refused("attack", "a", target="b").rule == "core.range-bands"


def test_a_shot_into_a_melee_takes_minus_five():
    table = saga(a={"weapons": ["blaster-pistol"]}, b={"position": [8, 5]}, c={"side": "a"})
    assert bonuses(table)["core.into-melee"] == -5
