"""On a big map, the cost of a command follows what it does, and not the size of the map."""

from random import Random

import pytest
from base_game import base

from vambrace import GM, Recording, storage
from vambrace.components.grid import barriers
from vambrace.systems.movement import routes
from vambrace.testing import Table

FIELD = {"width": 200, "height": 200, "walls": [[50, 20, 50, 60]]}


def counted(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


def test_a_fast_vehicle_is_offered_every_square_for_few_looks_at_the_wall(monkeypatch):
    lines = counted(monkeypatch, barriers, "cells")
    table = Table("stars", map=FIELD, a={"template": "gravflyer", "position": [100, 100]}, b={})
    moves = [each for each in table.fight.options("a", by=GM) if each["do"] == "move"]
    # Two move actions of 70 m are 93 squares.
    assert {x - 100 for x, y in (each["to"] for each in moves) if y == 100 and x > 100} == set(
        range(1, 94)
    )
    assert len(lines) < len(moves)
    assert (
        table.do("move", "a", to=moves[-1]["to"]).one("moved")["feet"] == moves[-1]["info"]["feet"]
    )


def test_a_path_that_is_too_long_is_refused_before_any_search(monkeypatch):
    searches = counted(monkeypatch, routes.Router, "explore")
    table = base(a={"speed": 1_000_000}, map=FIELD)
    assert table.refused("move", "a", path=[[190, 150], [5, 5]] * 100).code == "too-many"
    assert not searches


def test_all_the_legs_of_a_path_share_one_limit_on_the_search(monkeypatch):
    monkeypatch.setattr(routes, "MAX_SEARCHED", 1000)
    table = base(a={"speed": 1_000_000}, map=FIELD)
    assert "too wide" in str(table.refused("move", "a", path=[[25, 15], [5, 5]] * 100))
    assert table.do("move", "a", path=[[25, 15], [5, 5]]).all("moved")


def cave():
    random = Random(1)
    starts = (
        (random.randrange(10_000, 190_000), random.randrange(10_000, 190_000)) for _ in range(2000)
    )
    walls = [[x / 1000, y / 1000, (x + 500) / 1000, (y + 300) / 1000] for x, y in starts]
    scenery = {"doors": {"door": {"at": [8, 5, 8, 6]}}, "zones": {"mud": {"area": [1, 1, 2, 2]}}}
    return FIELD | scenery | {"walls": [[3, 0, 3, 2], *walls]}


@pytest.mark.parametrize(
    "command",
    [
        {"do": "add-wall", "at": [1, 1, 1, 3]},
        {"do": "remove-wall", "at": [3, 2, 3, 0]},
        {"do": "set-door", "door": "door", "open": True},
        {"do": "set-gravity", "gravity": "low"},
        {"do": "set-gravity", "gravity": "low", "zone": "mud"},
    ],
)
def test_a_small_change_to_the_scene_takes_little_room(command, tmp_path):
    fight = base(a={"player": "alice"}, map=cave()).fight

    def sizes():
        recording = Recording.of(fight)
        for kept in (recording, recording.export("alice")):
            kept.save(tmp_path / "kept.replay")
            seen = Recording.load(tmp_path / "kept.replay").playback()
            seen.seek(-1)
            assert seen.view("alice") == fight.view("alice")
            yield (tmp_path / "kept.replay").stat().st_size

    before = list(sizes())
    fight.submit(command, by=GM)
    assert all(now - was < 500 for was, now in zip(before, sizes(), strict=True))
    assert [len(step.data) < 500 for step in storage.steps_from(fight, 1)] == [True]


def test_a_wall_can_come_down_and_go_up_again_either_way_round():
    table = base(a={"weapons": ["heavy-mace"]}, map={"walls": [[6, 0, 6, 30]]})
    for at in ([6, 30, 6, 0], [6, 0, 6, 30]):
        table.do("remove-wall", at=at)
        assert table.fight.view(GM)["map"]["walls"] == []
        assert table.refused("remove-wall", at=at).code == "unknown-wall"
        assert table.do("attack", "a", target="b").all("attack-rolled")
        table.do("undo")
        table.do("add-wall", at=at)
        assert table.refused("add-wall", at=at).code == "no-change"
        assert table.refused("attack", "a", target="b").code == "no-line"
