import tomllib

from live_table import Served
from playwright.sync_api import expect

WALLED = """
map = { width = 9, height = 3, walls = [[4, 0, 4, 3]] }
rules = { preset = "d20" }

[combatants]
vex = { player = "alice", side = "crew", position = [0, 1], initiative = 30 }
dog = { side = "station", position = [8, 1], initiative = 5 }
"""


def test_a_run_lights_no_square_beyond_a_wall(visit, server):
    fight = Served(server, tomllib.loads(WALLED))
    page = visit(fight.link())
    page.get_by_label("Move by picking").select_option("run")
    expect(page.locator(".movement .caption")).not_to_contain_text("dashed")
    expect(page.locator('.square[data-at="3,1"]')).to_be_visible()
    lit = page.locator(".square").evaluate_all("(all) => all.map((it) => it.dataset.at)")
    assert max(int(at.split(",")[0]) for at in lit) == 3
