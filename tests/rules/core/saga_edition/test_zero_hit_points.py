import pytest
from saga_game import saga

FRAIL = {"level": 4, "hit_points": 10}
"""Threshold 14, and +2 on a Constitution check."""


def felled(damage=10, **sheet):
    table = saga(b=FRAIL | sheet)
    table.do("damage", target="b", amount=damage)
    return table


def wait(table, duration, face=None, **fields):
    dice = {"b.constitution": [face]} if face else None
    return table.do("pass-time", duration=duration, dice=dice, **fields)


def state(table):
    entry = table["b"]
    return entry["hit_points"], entry["track"], set(entry["conditions"]) - {"prone"}


def test_only_a_hit_that_meets_the_threshold_kills():
    assert state(felled(9)) == (1, 0, set())
    assert state(felled(10)) == state(felled(13)) == (0, 15, {"unconscious"})
    assert state(felled(14)) == (0, 0, {"dead"})


@pytest.mark.parametrize(("damage", "dead"), [(3, False), (4, True)])
def test_the_unconscious_die_of_a_hit_that_meets_the_lowered_threshold(damage, dead):
    table = felled()
    table.do("damage", target="b", amount=damage)
    assert ("dead" in table["b"]["conditions"]) == dead


@pytest.mark.parametrize(("spends", "condition"), [(True, "unconscious"), (False, "dead")])
def test_a_force_point_averts_death(spends, condition):
    table = saga(b=FRAIL | {"force_points": 1, "player": "bob"})
    table.do("damage", target="b", amount=14, answers=[spends])
    assert (state(table)[2], table["b"]["force_points"]) == ({condition}, 1 - spends)


def test_the_check_after_ten_rounds():
    def after(face):
        table = felled()
        assert not wait(table, "59 s").all("check-rolled")
        wait(table, "1 s", face)
        return state(table)

    assert after(8) == (4, 14, set())
    assert after(7) == after(4) == (0, 15, {"unconscious", "persistent"})
    assert "dead" in after(3)[2]


def test_a_natural_one_kills():
    table = felled(abilities={"con": 30})
    wait(table, "1 min", 1)
    assert "dead" in state(table)[2]


def test_a_persistent_condition_bars_recover_and_a_nights_healing():
    table = felled()
    wait(table, "1 min", 7)
    assert not wait(table, "59 min").all("check-rolled")
    wait(table, "1 min", 8)
    assert state(table) == (4, 14, {"persistent"})
    table.until_turn_of("b")
    assert table.refused("recover", "b").code == "persistent"
    wait(table, "8 h", rest=True)
    assert state(table) == (4, 0, set())
    wait(table, "24 h", rest=True)
    assert state(table)[0] == 8


def test_healing_wakes():
    table = felled()
    table.do("heal", target="b", amount=1)
    assert state(table) == (1, 14, set())
    assert not wait(table, "2 h").all("check-rolled")


@pytest.mark.parametrize(("damage", "dead"), [(3, False), (4, True)])
def test_a_hit_at_the_threshold_kills_one_who_lies_at_the_bottom_of_the_track(damage, dead):
    table = saga(b={"level": 4})
    table.do("set-value", target="b", name="track", value=15)
    table.do("damage", target="b", amount=damage)
    assert ("dead" in table["b"]["conditions"]) == dead
