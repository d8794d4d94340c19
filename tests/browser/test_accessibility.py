"""axe on each page, light and dark, on a desk and a phone. SCREENSHOTS names a folder for them."""

import os
from itertools import product
from pathlib import Path

import pytest
from live_table import serving
from paths import ROOT
from random_play import to_the_end

from vambrace import Encounter, Recording, load_scenario

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
MILL = ROOT / "examples" / "mill"
CHANGE = ("--set", "core.defense.start=11")
FEW = ("-n", 6, "--seed", 1)


def serious_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [
        (fault["id"], node["html"][:200])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:3]
    ]


def inspect(page, name):
    page.locator("main").wait_for()
    for width, theme in product((1280, 390), ("light", "dark")):
        page.set_viewport_size({"width": width, "height": 844})
        page.emulate_media(color_scheme=theme)
        assert serious_faults(page) == [], (width, theme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{width}-{theme}.png")


@pytest.fixture
def recorded(page_of):
    Recording.of(to_the_end(Encounter(load_scenario("checkpoint"), 7))).save("fight.replay")
    return "fight.replay"


def test_axe_finds_a_button_with_no_name(visit):
    page = visit("data:text/html,<html lang=en><title>A page</title><button></button>")
    assert [kind for kind, _ in serious_faults(page)] == ["button-name"]


def test_a_replay(visit, page_of, recorded):
    inspect(visit(page_of("view", recorded, "--out") + "#step=20"), "replay")


def test_an_audited_fight_with_no_map(visit, page_of, tmp_path):
    page_of("audit", MILL / "mill.toml", MILL / "mill.csv", "--out")
    (tmp_path / "page.html").rename("mill.replay")
    inspect(visit(page_of("view", "mill.replay", "--out") + "#step=4"), "audit")


def test_a_check_and_its_fights(visit, page_of, recorded):
    page = visit(page_of("check", recorded, *CHANGE, "--html"))
    inspect(page, "check")
    page.get_by_role("link", name=recorded).first.click()
    page.locator(".timeline").wait_for()
    inspect(page, "comparison")


def test_the_odds(visit, page_of):
    inspect(visit(page_of("simulate", "duel", *FEW, "--against", "d20", "--html")), "odds")


def test_a_sweep(visit, page_of):
    varied = ("--vary", "core.defense.start=8,10,12")
    inspect(visit(page_of("simulate", "duel", *FEW, *varied, "--html")), "sweep")


def test_the_live_table(visit, tmp_path):
    with serving(tmp_path, "checkpoint", "--port", 0) as links:
        for name, link in (("gm", links["gm"]), ("player", links["players"]["alice"])):
            inspect(visit(link), name)
