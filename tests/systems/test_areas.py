"""The shapes of bursts, cones and lines, counted against the d20 templates."""

from collections import Counter

import pytest

from vambrace.rules.kit import Burst, Cone, Emanation, Line, Position

D20 = (5, 10)
HERE = Position(20, 20)


def filled(shape):
    return {(x - 20, y - 20) for x in range(41) for y in range(41) if shape.holds(Position(x, y))}


def columns(shape):
    return [count for _, count in sorted(Counter(x for x, _ in filled(shape)).items())]


@pytest.mark.parametrize(
    ("feet", "expected"), [(5, [2, 2]), (10, [2, 4, 4, 2]), (20, [2, 6, 6, 8, 8, 6, 6, 2])]
)
def test_a_burst_spreads_from_a_corner(feet, expected):
    assert columns(Burst(HERE, feet, D20)) == expected


@pytest.mark.parametrize(
    ("feet", "toward", "expected"),
    [
        (15, (21, 20), [1, 3, 3]),
        (15, (22, 22), [3, 2, 1]),
        (30, (24, 20), [2, 4, 6, 8, 6, 2]),
        (30, (21, 21), [6, 5, 5, 4, 3, 1]),
        (30, (19, 19), [1, 3, 4, 5, 5, 6]),
    ],
)
def test_a_cone_is_a_quarter_circle(feet, toward, expected):
    assert columns(Cone(HERE, Position(*toward), feet, D20)) == expected


def test_a_big_creature_breathes_from_the_edge_of_its_space():
    cone = filled(Cone(Position(20, 20, 0, 2), Position(24, 20), 30, D20))
    assert {(x, y) for x, y in cone if x < 3} == {(2, 0), (2, 1)}
    assert max(x for x, _ in cone) == 7


@pytest.mark.parametrize("width", [1, 2, 3])
@pytest.mark.parametrize("kind", [Cone, Line])
def test_a_cone_or_line_holds_the_square_that_it_is_aimed_at(kind, width):
    space = Position(20, 20, 0, width)
    for x, y in filled(Emanation(space, 15, D20)) - filled(Emanation(space, 0, D20)):
        aim = Position(20 + x, 20 + y)
        assert kind(space, aim, 15, D20).holds(aim), aim


def test_a_line_runs_on_past_the_square_that_it_is_aimed_at():
    assert filled(Line(HERE, Position(21, 20), 20, D20)) == {(1, 0), (2, 0), (3, 0), (4, 0)}
    assert filled(Line(HERE, Position(19, 21), 20, D20)) == {(-1, 1), (-2, 2), (-3, 3)}


def test_a_burst_reaches_as_far_up_as_across():
    burst = Burst(HERE, 20, D20)
    assert [burst.holds(Position(20, 20, feet)) for feet in (20, 25)] == [True, False]
