"""Each page works in Firefox too: the one on PATH, or the one that FIREFOX names.

Playwright drives only its own build of Firefox, so these use Mozilla's driver.
"""

import os
import shutil

import pytest
from live_table import serving
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette
from random_play import to_the_end

from vambrace import Encounter, Recording, load_scenario

SCENARIO = """
map = { width = 6, height = 4 }

[combatants]
vex = { name = "Vex", player = "alice", side = "crew", position = [1, 1], initiative = 30 }
guard = { name = "Guard", side = "station", position = [4, 1], initiative = 10 }
"""


@pytest.fixture
def firefox(tmp_path):
    path = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if path is None:
        pytest.fail("install Firefox, or name it in FIREFOX")
    driver = Marionette(bin=path, headless=True, port=0, gecko_log=str(tmp_path / "firefox.log"))
    driver.start_session()
    yield driver
    driver.quit(in_app=False, clean=True)
    driver.cleanup()


def shown(driver, selector, text=""):
    """The first element that matches and holds the text, once there is one."""

    def find(_):
        matches = driver.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in matches if text in each.get_property("textContent")), None)

    wait = Wait(driver, timeout=20, ignored_exceptions=errors.StaleElementException)
    return wait.until(find, message=f"no {selector} says {text!r}")


def test_each_page_draws_and_answers_a_click(firefox, page_of, tmp_path):
    Recording.of(to_the_end(Encounter(load_scenario("duel"), 1))).save("duel.replay")
    firefox.navigate(page_of("view", "duel.replay", "--out"))
    shown(firefox, "[aria-label='Next step']").click()
    shown(firefox, ".place", "1 /")
    assert shown(firefox, ".token").rect["width"] > 10

    firefox.navigate("about:blank")
    firefox.navigate(page_of("check", "duel.replay", "--set", "core.defense.start=11", "--html"))
    shown(firefox, "a", "duel.replay").click()
    shown(firefox, ".finding", "defense")

    firefox.navigate("about:blank")
    firefox.navigate(page_of("simulate", "duel", "-n", 4, "--html"))
    shown(firefox, ".wins", "Draw")

    (tmp_path / "fight.toml").write_text(SCENARIO)
    with serving(tmp_path, tmp_path / "fight.toml", "--port", 0) as links:
        firefox.navigate(links["players"]["alice"])
        shown(firefox, "button", "End turn").click()
        shown(firefox, ".status", "Guard")
