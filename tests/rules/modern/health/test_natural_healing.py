import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scripted_hits import critical, house, rest, spar, trackless, wound

BED = {"bed": True}


def wounded(con=16, rules=None):
    table = spar(rules, bob={"abilities": {"con": con}})
    critical(table, 50, "hit-points")
    return table


def healed(table):
    return table["bob"]["hit_points"] - 450


@pytest.mark.parametrize(
    ("terms", "con", "hours", "before", "after"),
    [
        ({}, 16, 8, 0, 1),
        ({}, 16, 32, 1, 2),
        (BED, 16, 24, 0, 3),
        (BED, 10, 24, 0, 1),
        (BED, 6, 48, 1, 2),
        ({"tended": False}, 16, 32, 0, 1),
        ({**BED, "tended": False}, 16, 24, 0, 1),
        ({**BED, "sanitary": False}, 16, 48, 1, 3),
        ({"tended": False, "sanitary": False}, 16, 72, 0, 1),
        ({**BED, "tended": False, "sanitary": False}, 16, 144, 1, 2),
    ],
)
def test_points_come_as_each_period_ends(terms, con, hours, before, after):
    table = wounded(con)
    rest(table, f"{hours * 3600 - 1} s", **terms)
    assert healed(table) == before
    events = rest(table, "1 s", **terms)
    assert healed(table) == after
    assert events.one("healed")["source"] == "modern.natural-healing"


@pytest.mark.parametrize(("hours", "points"), [(8, 1), (23, 2), (24, 3)])
def test_alt_rest_heals_every_8_hours(hours, points):
    table = wounded(rules=trackless(tuned={"modern.natural-healing.once_a_day": False}))
    rest(table, f"{hours} h")
    assert healed(table) == points


@pytest.mark.parametrize("terms", [{}, BED])
def test_bed_rest_is_never_the_worse(terms):
    table = wounded(con=12)
    rest(table, "3 days", **terms)
    assert healed(table) == 3


def test_half_a_point_is_kept_from_one_night_to_the_next():
    table = wounded()
    rest(table, "8 h", tended=False)
    table.do("pass-time", duration="16 h")
    rest(table, "8 h", tended=False)
    assert healed(table) == 1


def test_healing_stops_at_the_maximum():
    table = wounded()
    rest(table, "1000 h", **BED)
    assert healed(table) == 50


@settings(max_examples=25)
@given(
    stretches=st.lists(
        st.sampled_from([1, 6, 300, 599, 3600, 28_799, 86_400]), min_size=2, max_size=6
    ),
    terms=st.fixed_dictionaries(dict.fromkeys(["bed", "tended", "sanitary"], st.booleans())),
    damage=st.sampled_from([8, 25, 45, 62]),
    part=st.sampled_from([None, "head", "left-leg"]),
    once_a_day=st.booleans(),
)
def test_one_long_rest_equals_many_short_ones(stretches, terms, damage, part, once_a_day):
    def after(durations):
        rules = house(tuned={"modern.natural-healing.once_a_day": once_a_day})
        table = spar(rules, bob={"health": 30, "hit_points": 20, "saves": {"fortitude": 12}})
        wound(table, damage, part)
        for seconds in durations:
            rest(table, f"{seconds} s", **terms)
        return table["bob"]

    assert after(stretches) == after([sum(stretches)])
