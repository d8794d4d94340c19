"""A map's picture, and the shade over what a player cannot see."""

import json

import pytest
from live_table import serving
from playwright.sync_api import expect
from typer.testing import CliRunner

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.cli.main import app

DOT = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAA"
    "DUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
)
DOOR = {"bounds": [{"x": 3, "y": 0}, {"x": 3, "y": 3}]}
SHADED = "(shade, [x, y]) => shade.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))"
OPEN = {"do": "set-door", "door": "door-1", "open": True}


@pytest.fixture
def scenario(tmp_path):
    plan = {"resolution": {"map_size": {"x": 5.5, "y": 3}}, "portals": [DOOR], "image": DOT}
    (tmp_path / "hall.uvtt").write_text(json.dumps(plan))
    ann = {"side": "a", "player": "alice", "position": [0, 1]}
    combatants = {"ann": ann, "bob": {"side": "b", "position": [5, 1]}}
    path = tmp_path / "hall.json"
    path.write_text(json.dumps({"map": {"file": "hall.uvtt"}, "combatants": combatants}))
    return path


def expect_the_far_room_covered(page):
    expect(page.locator(".picture")).to_have_attribute("width", "5.5")
    shade = page.locator(".shade")
    assert shade.evaluate(SHADED, [4, 1]) and not shade.evaluate(SHADED, [2, 1])
    assert "/" not in shade.evaluate("shade => getComputedStyle(shade).fill"), "it is see-through"


def test_at_the_table_a_player_has_shade_and_the_gm_has_none(scenario, tmp_path, visit):
    with serving(tmp_path, scenario, "--port", 0) as table:
        expect_the_far_room_covered(visit(table["players"]["alice"]))
        gm = visit(table["gm"])
        expect(gm.locator(".picture")).to_have_count(1)
        expect(gm.locator(".shade")).to_have_count(0)


def test_in_a_replay_the_shade_follows_the_steps(scenario, page_of, visit):
    fight = Encounter(load_scenario(scenario), seed=1)
    fight.submit(OPEN, by=GM)
    Recording.of(fight).save("hall.replay")
    page = visit(page_of("view", "hall.replay", "--as", "alice", "--map", "hall.uvtt", "--out"))
    expect_the_far_room_covered(page)
    page.keyboard.press("End")
    expect(page.locator(".token")).to_have_count(2)
    expect(page.locator(".shade")).to_have_count(0)


def test_a_picture_of_another_map_is_refused(scenario, page_of, tmp_path):
    Recording.of(Encounter(load_scenario(scenario), seed=1)).save("hall.replay")
    plan = {"resolution": {"map_size": {"x": 50, "y": 3}}, "image": DOT}
    (tmp_path / "road.uvtt").write_text(json.dumps(plan))
    result = CliRunner().invoke(
        app, ["view", "hall.replay", "--map", "road.uvtt", "--out", "x.html"]
    )
    assert result.exit_code == 2 and "does not fit" in result.output
