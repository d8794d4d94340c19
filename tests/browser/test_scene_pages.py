import tomllib

from live_table import Served, press
from playwright.sync_api import expect

SCENARIO = """
map = { width = 8, height = 5 }
table = { fighting = false }

[combatants]
vex = { name = "Vex", side = "crew", position = [1, 2], initiative = 30, health = 60 }
guard = { name = "Guard", side = "station", position = [6, 2], initiative = 10, health = 60 }
"""


def test_the_gm_moves_a_token_out_of_combat_and_starts_a_fight(visit, server):
    fight = Served(server, tomllib.loads(SCENARIO))
    gm = visit(fight.link())
    expect(gm.locator(".status")).to_have_text("Out of combat")
    gm.locator(".token[data-id=vex]").click()
    expect(gm.get_by_role("region", name="Your move")).to_contain_text("Vex")
    gm.locator('.square[data-at="2,2"]').click()
    expect(gm.locator(".log")).to_contain_text("Vex moves")
    press(gm, "Start a fight")
    expect(gm.locator(".status")).to_have_text("Round 1 · Vex")


def test_an_empty_scene_is_shown(visit, server):
    fight = Served(server, {"combatants": {}})
    expect(visit(fight.link()).get_by_text("There is no fight.")).to_be_visible()
