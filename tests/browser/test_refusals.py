from live_table import Served, press
from playwright.sync_api import expect


def test_a_refusal_is_a_sentence(visit, server):
    vex, dog = {"side": "crew", "position": [0, 0]}, {"side": "pack", "position": [3, 0]}
    fight = Served(server, {"combatants": {"vex": vex, "dog": dog}})
    page = visit(fight.link())
    press(page, "Redo")
    expect(page.locator(".dock .problem")).to_have_text("No finished command has just been undone.")
    cut_short = visit(fight.link()[:-3])
    expect(cut_short.locator("header .problem")).to_contain_text("Ask for a new link.")
