import pytest
from scripted_hits import spar, wound

STATES = {"dying", "disabled", "dead", "beyond-revival", "stable"}


def down_to(hit_points, maximum=20, con=14):
    table = spar(bob={"health": 30, "hit_points": maximum, "abilities": {"con": con}})
    return table, wound(table, 40 + maximum - hit_points)


def states(table):
    return STATES.intersection(table["bob"]["conditions"])


@pytest.mark.parametrize(
    ("hit_points", "state"), [(1, None), (0, "dying"), (-9, "dying"), (-10, "dead"), (-11, "dead")]
)
def test_dying_at_zero_and_dead_at_minus_ten(hit_points, state):
    table, events = down_to(hit_points)
    assert states(table) == ({state} if state else set())
    assert bool(events.all("condition-gained", rule="modern.dying")) == bool(state)


@pytest.mark.parametrize(
    ("maximum", "con", "limit"),
    [(20, 14, -16), (12, 14, -12), (5, 14, -10), (20, 8, -10)],
    ids=["constitution", "maximum", "small-maximum", "small-constitution"],
)
def test_beyond_revival_at_the_nearer_limit_and_never_before_death(maximum, con, limit):
    table, _ = down_to(limit + 1, maximum, con)
    assert "beyond-revival" not in states(table)
    wound(table, 1)
    assert states(table) == {"dead", "beyond-revival"}


@pytest.mark.parametrize(("roll", "hit_points", "state"), [(17, -1, "dying"), (18, 0, "stable")])
def test_the_dying_save_at_dc_20_or_bleed(roll, hit_points, state):
    table, _ = down_to(0)
    table.do("pass-time", duration="6 s", dice={"bob.fortitude": [roll]})
    assert (table["bob"]["hit_points"], states(table)) == (hit_points, {state})


def test_undo_over_bleeding_bleeds_once():
    table, _ = down_to(-3)
    for _ in range(2):
        table.do("pass-time", duration="6 s", dice={"bob.fortitude": [2]})
        assert table["bob"]["hit_points"] == -4
        table.do("undo")


def test_the_dead_do_not_heal():
    table, _ = down_to(-10)
    assert table.refused("heal", target="bob", amount=5).code == "dead"
    assert not table.do("pass-time", duration="72 h", rest=True).all("healed")
