"""How the built-in tactics answer prompts."""

import pytest

from vambrace import Tactics
from vambrace.ecs.prompts import Question
from vambrace.testing import Table


def answer(table, kind, options, **details):
    question = Question(kind, "ann", options, options[0], "bob", details)
    return Tactics().answer(table.fight.runner.fight, question)


@pytest.mark.parametrize(
    ("damage", "wound", "choice"),
    [("4d6", 0, "hit-points"), ("1d6", 0, "multiply"), ("4d6", 15, "multiply")],
)
def test_a_critical_goes_to_hit_points_if_that_is_the_shorter_way(damage, wound, choice):
    sheet = {"health": 40, "hit_points": 10, "weapons": ["axe"]}
    table = Table("modern", weapons={"axe": {"damage": damage}}, ann=sheet, bob=sheet)
    for _ in range(wound // 3):
        table.do("damage", target="bob", amount=3)
    assert answer(table, "critical", ["multiply", "hit-points"]) == choice


@pytest.mark.parametrize(
    ("points", "save", "choice"),
    [(2, "reflex", "action-point"), (1, "reflex", "none"), (1, "fortitude", "action-point")],
)
def test_the_last_action_point_is_kept_for_a_fortitude_save(points, save, choice):
    table = Table("modern", ann={"action_points": points}, bob={})
    assert answer(table, "spend-point", ["none", "action-point"], save=save) == choice
