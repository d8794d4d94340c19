import pytest
from base_game import MACE, MISS, base, zone


def test_a_step_is_free_safe_and_the_only_movement():
    table = base(a=MACE, b=MACE)
    events = table.do("move", "a", to=[5, 6], gait="step")
    assert [(each["event"], each["rule"]) for each in events] == [("moved", "core.five-foot-step")]
    assert table.refused("move", "a", to=[5, 7]).code == "cannot-move"
    table.do("attack", "a", target="b", dice=MISS)


def test_no_step_follows_a_move():
    table = base()
    table.do("move", "a", to=[5, 6])
    assert table.refused("move", "a", to=[5, 7], gait="step").code == "already-moved"


@pytest.mark.parametrize(
    ("entries", "y"),
    [({}, 7), ({"a": {"speed": 5}}, 6), ({"map": zone(5, 6, 5, 6, difficult=True)}, 6)],
)
def test_a_step_is_one_easy_square_for_one_who_is_not_crawling(entries, y):
    assert base(**entries).refused("move", "a", to=[5, y], gait="step").code in (
        "no-route",
        "too-slow",
    )


@pytest.mark.parametrize(("gait", "squares"), [("run", 24), ("withdraw", 12)])
def test_a_run_is_four_times_the_speed_and_a_withdrawal_twice(gait, squares):
    table = base(map={"height": 40})
    assert table.refused("move", "a", to=[5, 6 + squares], gait=gait).code == "no-route"
    events = table.do("move", "a", to=[5, 5 + squares], gait=gait)
    assert events.one("moved", rule=f"core.{gait}")["feet"] == squares * 5
    assert table.refused("move", "a", to=[5, 6 + squares]).code == "no-action"


def test_a_runner_does_not_dodge_until_its_next_turn():
    table = base(a={"abilities": {"dex": 16}})
    table.do("move", "a", to=[5, 20], gait="run", end_turn=True)
    assert table["a"]["defense"] == 10
    table.until_turn_of("a")
    assert table["a"]["defense"] == 13


def test_nobody_runs_over_difficult_ground():
    table = base(map=zone(0, 8, 29, 8, difficult=True))
    assert table.refused("move", "a", to=[5, 10], gait="run").rule == "core.run"


@pytest.mark.parametrize(("path", "openings"), [([[4, 5], [3, 5]], 0), ([[5, 6], [4, 6]], 1)])
def test_only_the_first_step_of_a_withdrawal_is_safe(path, openings):
    events = base(b=MACE).do("move", "a", path=path, gait="withdraw")
    assert len(events.all("opportunity-taken")) == openings


def test_difficult_ground_under_any_square_of_a_large_creature_bars_a_run():
    large = {"size": "large", "position": [0, 0]}
    table = base(a=large, map=zone(2, 1, 2, 1, difficult=True))
    assert table.refused("move", "a", path=[[1, 0]], gait="run").code == "forbidden"
