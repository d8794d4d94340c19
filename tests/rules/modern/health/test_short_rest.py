import pytest
from scripted_hits import critical, pools, rest, spar, wound


def hurt(damage=20):
    table = spar(bob={"health": 30, "hit_points": 20})
    wound(table, damage)
    return table


@pytest.mark.parametrize(("duration", "health"), [("599 s", 10), ("10 min", 30), ("601 s", 30)])
def test_ten_minutes_restore_all_health(duration, health):
    table = hurt()
    events = rest(table, duration)
    assert table["bob"]["health"] == health
    assert bool(events.all("healed", source="modern.short-rest")) == (health == 30)


@pytest.mark.parametrize(("damage", "health"), [(39, 30), (40, -10)])
def test_it_restores_the_semi_conscious_but_not_the_unconscious(damage, health):
    table = hurt(damage)
    rest(table, "10 min")
    assert table["bob"]["health"] == health


def test_the_ten_minutes_count_from_when_the_unconscious_are_healed():
    table = hurt(40)
    rest(table, "1 h")
    table.do("heal", target="bob", amount=1)
    assert not rest(table, "599 s").all("healed")
    assert rest(table, "1 s").one("healed")["left"] == 30


@pytest.mark.parametrize("terms", [False, {"who": ["ann"]}])
def test_time_that_is_not_rest_restores_nothing(terms):
    table = hurt()
    table.do("pass-time", duration="1 h", rest=terms)
    assert table["bob"]["health"] == 10


@pytest.mark.parametrize(
    ("command", "fields"),
    [("damage", {"target": "bob", "amount": 1}), ("pass-time", {"duration": "6 s"})],
)
def test_a_broken_rest_starts_anew(command, fields):
    table = hurt()
    rest(table, "9 min")
    table.do(command, **fields)
    assert not rest(table, "9 min").all("healed")
    assert rest(table, "1 min").all("healed")


def test_lost_hit_points_stay_lost():
    table = spar()
    critical(table, 7, "hit-points")
    rest(table, "10 min")
    assert pools(table["bob"]) == (500, 493)


def test_health_that_is_lost_in_a_long_rest_comes_back_ten_minutes_later():
    table = hurt(0)
    critical(table, 5, "hit-points")
    table.do("heal", target="bob", amount=2, temporary=True)
    relapse = {"bob.fortitude": [1], "bob.relapse": [2]}
    table.do("pass-time", duration="12 h", rest=True, dice=relapse)
    rest(table, "599 s")
    assert table["bob"]["health"] == 28
    rest(table, "1 s")
    assert table["bob"]["health"] == 30


def test_a_rest_that_goes_on_restores_what_the_gm_has_taken_since():
    table = hurt(0)
    rest(table, "1 h")
    table.do("set-value", target="bob", name="health", value=5)
    table.do("set-value", target="bob", name="hit_points", value=5)
    rest(table, "8 h")
    assert pools(table["bob"]) == (30, 6)
