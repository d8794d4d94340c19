"""The lines of a page's log: their words, their sums, and what is undone."""

import asyncio
import json

import pytest

from vambrace import GM, Encounter, Narrator, Recording, load_scenario
from vambrace.replays.legend import legend_for
from vambrace.server.watcher import Watcher, updates
from vambrace.testing import Table
from vambrace.viewer.lines import log_lines
from vambrace.viewer.live import lines_since, question_for


def modifier(value):
    return {"rule": "some.rule", "name": "luck", "value": value}


@pytest.mark.parametrize("example", ["landing-pad", "troll-hollow", "ford"])
def test_each_line_is_a_sentence_whose_sums_add_up(example):
    fight = Encounter(load_scenario(example), seed=7)
    while fight.fighting and len(fight.steps) < 40:
        fight.auto()
    lines = log_lines(fight.wire_since(0, GM)[0], Narrator({}))
    assert [line.text for line in lines if line.text.startswith(f"{line.kind}:")] == []
    sums = [each for line in lines for each in line.sums]
    reached = [sum(each.faces) + sum(term[0] for term in each.modifiers) for each in sums]
    assert sums and reached == [each.total for each in sums]


@pytest.mark.parametrize(
    ("event", "terms"),
    [
        (
            {"event": "damage-adjusted", "before": 4, "amount": 0, "modifiers": [modifier(-6)]},
            [(4, "base"), (-6, "luck"), (2, "held to its limit")],
        ),
        (
            {"event": "moved", "feet": 5, "speed": 20, "speed_modifiers": [modifier(-10)]},
            [(30, "base"), (-10, "luck")],
        ),
        (
            {"event": "check-rolled", "check": "luck", "dice": "1d4+1", "faces": [3]}
            | {"modifiers": [], "total": 4},
            [(1, "base")],
        ),
    ],
)
def test_a_sum_shows_its_base(event, terms):
    [line] = log_lines([{"actor": "a", "target": "b", **event}], Narrator({}))
    assert [term[:2] for term in line.sums[0].modifiers] == terms
    assert not line.text.startswith(f"{line.kind}:")


def standing(fight, viewer, kind):
    lines = []
    for line in lines_since(fight, 0, viewer, Narrator({})):
        lines = [each for each in lines if not line.undoes or each.command != line.undoes] + [line]
    return [line.text for line in lines if line.kind == kind]


@pytest.mark.parametrize("viewer", [GM, "ann"])
def test_undo_redo_and_amend_leave_only_what_stands(viewer):
    fight = Table(a={"player": "ann", "hit_points": 50}, b={}).fight
    hurt = [{"do": "damage", "target": "a", "amount": amount} for amount in (1, 2, 3)]
    first = fight.submit(hurt[0], by=GM).number
    fight.submit(hurt[1], by=GM)
    one, two = standing(fight, viewer, "damaged")
    fight.undo(by=GM)
    assert standing(fight, viewer, "damaged") == [one]
    fight.submit({"do": "redo"}, by=GM)
    assert standing(fight, viewer, "damaged") == [one, two]
    fight.amend(first, hurt[2], by=GM)
    amended = standing(fight, viewer, "damaged")
    assert len(amended) == 2 and one not in amended


def test_only_those_who_are_asked_get_the_question():
    fight = Table(a={"player": "ann", "own_dice": True}, b={"player": "bob"}).fight
    fight.submit({"do": "attack", "actor": "a", "target": "b"}, by="ann")
    assert "rolls 1d20 for attack" in question_for(fight, "ann", Narrator({})).text
    assert question_for(fight, "bob", Narrator({})) is None


def test_the_legend_follows_a_change_of_rules():
    fight = Encounter(load_scenario("duel", rules="d20"), seed=1)
    target = next(iter(fight.view(GM)["combatants"]))

    async def legends():
        watcher = Watcher(GM, 0, views=True, backlog=10**9, lines=True)
        told = []
        for command in (
            {"do": "damage", "target": target, "amount": 1},
            {"do": "damage", "target": target, "amount": 1},
            {"do": "set-rules", "rules": {"with": ["modern.armor-dr"]}},
        ):
            fight.submit(command, by=GM)
            [(_, update)] = updates(fight, [watcher])
            watcher.tell(update)
            told.append(json.loads(update.message).get("legend"))
        return told

    before, same, after = asyncio.run(legends())
    assert "dr" in before["unused"] and same is None and "dr" not in after["unused"]
    assert "dr" not in legend_for(Recording.of(fight), GM, []).unused
