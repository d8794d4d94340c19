import pytest
from base_game import base


def wounded(hit_points):
    table = base(b={"hit_points": 1, "abilities": {"con": 11}})
    table.do("damage", target="b", amount=1 - hit_points)
    return table


def next_save(table, face):
    """Play on to the first save of `b`, which comes in the round after its wound."""
    assert not table.do("end-turn", "a").all("check-rolled")
    return table.do("end-turn", "a", dice={"b.fortitude": [face]})


@pytest.mark.parametrize(
    ("hit_points", "conditions"),
    [
        (1, []),
        (0, ["disabled"]),
        (-1, ["dying", "prone"]),
        (-9, ["dying", "prone"]),
        (-10, ["dead", "prone"]),
    ],
)
def test_hit_points_set_the_state(hit_points, conditions):
    assert wounded(hit_points)["b"]["conditions"] == conditions


@pytest.mark.parametrize(
    ("before", "face", "after", "state"),
    [(-1, 19, -2, "dying"), (-1, 20, -1, "stable"), (-9, 19, -10, "dead")],
)
def test_each_round_the_dying_save_or_bleed(before, face, after, state):
    table = wounded(before)
    assert next_save(table, face).one("check-rolled", rule="core.dying")["dc"] == 20
    assert table["b"]["hit_points"] == after
    assert state in table["b"]["conditions"]


@pytest.mark.parametrize(("face", "state"), [(19, "unconscious"), (20, "disabled")])
def test_the_stable_save_each_hour_to_wake(face, state):
    table = wounded(-3)
    next_save(table, 20)
    assert not table.do("pass-time", duration="59 min").all("check-rolled")
    table.do("pass-time", duration="1 min", dice={"b.fortitude": [face]})
    assert set(table["b"]["conditions"]) == {state, "stable", "prone"}
    assert table["b"]["hit_points"] == -3


def test_a_new_wound_makes_the_stable_bleed():
    table = wounded(-3)
    next_save(table, 20)
    table.do("damage", target="b", amount=1)
    assert table["b"]["conditions"] == ["dying", "prone"]


@pytest.mark.parametrize(("amount", "conditions"), [(3, ["disabled", "prone"]), (4, ["prone"])])
def test_healing_ends_the_dying(amount, conditions):
    table = wounded(-3)
    table.do("heal", target="b", amount=amount)
    assert table["b"]["conditions"] == conditions
    assert not table.do("pass-time", duration="1 min").all("check-rolled")


def test_the_disabled_have_one_action():
    table = wounded(0)
    table.until_turn_of("b")
    table.do("move", "b", to=[7, 5])
    assert table.refused("move", "b", to=[13, 5]).code == "no-route"
