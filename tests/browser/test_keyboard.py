"""The live table by key presses alone."""

import tomllib

import pytest
from live_table import Served
from playwright.sync_api import expect

SCENARIO = """
map = { width = 9, height = 5 }
rules = { preset = "d20" }

[combatants]
vex = { name = "Vex", side = "a", position = [1, 2], initiative = 30, weapons = ["dagger"] }
guard = { name = "Guard", side = "b", position = [2, 2], initiative = 10, hit_points = 90 }
dog = { name = "Dog", side = "b", position = [7, 4], initiative = 5, hit_points = 90 }
"""


@pytest.fixture
def page(visit, server):
    fight = Served(server, tomllib.loads(SCENARIO))
    page = visit(fight.link())
    expect(page.locator(".dock")).to_contain_text("Do it")
    return page


def keys(page, names):
    for name in names.split():
        page.keyboard.press(name)


def test_digits_go_to_the_parts_of_the_table_except_in_a_field(page):
    log, focused = page.locator(".log"), page.locator(":focus")
    for digit, text in (("3", "Attack: dagger"), ("5", "End turn"), ("4", "Do it")):
        keys(page, digit)
        expect(focused).to_contain_text(text)
    expect(page.locator(".jump-keys")).to_be_visible()
    keys(page, "2 ArrowDown Enter")
    expect(page.locator(".dock")).to_contain_text("to (1, 3)")
    keys(page, "Escape")
    expect(page.locator(".dock")).not_to_contain_text("to (1, 3)")

    keys(page, "1 ArrowLeft Enter 8 1 2 Tab Enter")
    expect(log).to_contain_text("Dog loses 12")
    keys(page, "8 Escape 1 Tab")
    expect(page.get_by_role("application")).to_be_focused()
    keys(page, "1 ArrowRight Tab")
    expect(page.get_by_role("application")).to_be_focused()


def test_the_dock_takes_the_focus_from_a_gm_button_that_goes(page):
    keys(page, "8 Tab Tab Tab Tab Tab")
    expect(page.locator(":focus")).to_have_text("Autoplay Vex")
    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("button", name="End the fight").click()
    expect(page.locator(".dock")).to_be_focused()
