import json
from random import Random

import pytest
from page_data import unpacked
from playwright.sync_api import expect
from random_play import SKIRMISH, to_the_end

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.testing import Table

PACE = 900
"""Milliseconds for each step of a replay that plays."""
HOSTILE = "</script><img src=x onerror=alert(1)><!--"


def saved(fight):
    Recording.of(fight).save("fight.replay")
    return "fight.replay"


def shown(page):
    page.locator(".timeline").wait_for()
    return page.evaluate("window.vambrace.view")


def test_seeking_either_way_finds_the_state_that_the_library_reports(visit, page_of):
    fight = to_the_end(Encounter(load_scenario("checkpoint"), 7))
    playback, page = Recording.of(fight).playback(), visit(page_of("view", saved(fight), "--out"))
    for step in Random(1).sample(range(len(playback)), 5):
        page.get_by_label("Step", exact=True).fill(str(step))
        playback.seek(step)
        view = playback.view(GM)
        assert shown(page) == view
        page.locator(".order [data-id=brick]").click()
        brick = view["combatants"]["brick"]
        expect(page.locator("[data-pool=Health] b")).to_have_text(f"{brick['health']} / 40")
        x, y = brick["position"]
        assert f"({x + 0.5},{y + 0.5})" in page.locator(".token[data-id=brick]").get_attribute(
            "transform"
        )
        page.locator(".order [data-id=brick]").click()


def test_the_keyboard_a_link_and_playing_move_the_timeline(visit, page_of):
    fight = to_the_end(Encounter(load_scenario("checkpoint"), 7))
    page, last = visit(page_of("view", saved(fight), "--out") + "#step=5"), len(fight.steps) - 1
    expect(page.locator(".place")).to_have_text(f"5 / {last}")
    for key, step in (("ArrowRight", 6), ("ArrowLeft", 5), ("End", last), ("Home", 0)):
        page.keyboard.press(key)
        expect(page.locator(".place")).to_have_text(f"{step} / {last}")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.keyboard.press(" ")
    expect(page.get_by_label("Pause")).to_be_visible()
    page.clock.run_for(PACE)
    expect(page.locator(".place")).to_have_text(f"1 / {last}")
    page.keyboard.press("PageDown")
    page.clock.resume()
    assert shown(page)["round"] == 2
    page.wait_for_url(f"**{page.locator('.place').get_attribute('href')}")


def test_a_hit_shows_its_dice_its_modifiers_and_the_struck_limb(visit, page_of):
    table = Table(
        a={"weapons": ["longsword"], "training": {"blades": 4}}, b={"armor": ["chain-shirt"]}
    )
    table.do("attack", "a", target="b", dice={"attack": [15], "location": [9], "damage": [8]})
    page = visit(page_of("view", saved(table.fight), "--out") + "#step=1")
    page.get_by_text("a attacks b").click()
    expect(page.locator(".sum").first).to_contain_text("151d20+4trainingmodern.weapon-training19")
    expect(page.locator(".part.grazed.armored[data-part=torso] .weak")).to_be_visible()
    expect(page.locator(".shot.hit")).to_have_count(1)


@pytest.mark.parametrize(
    ("preset", "sheet", "wound"),
    [
        ("house", {}, "health"),
        ("house", {"no_constitution": True, "health": None}, "hit points"),
        ("fantasy", {}, "2 damage"),
    ],
)
def test_a_hurt_limb_shows_the_numbers_that_the_rules_keep(visit, page_of, preset, sheet, wound):
    table = Table({"preset": preset}, a={}, b=sheet)
    table.do("damage", target="b", amount=2, part="left-arm")
    page = visit(page_of("view", saved(table.fight), "--out") + "#step=1")
    expect(page.locator("dl", has_text="left arm")).to_contain_text(wound)


def test_a_players_page_holds_no_secret(visit, page_of, tmp_path):
    fight = Encounter(load_scenario(SKIRMISH), 1)
    fight.submit({"do": "check", "actor": "vex", "skill": "spot"}, by="alice")
    page = visit(page_of("view", saved(fight), "--as", "alice", "--out") + "#step=1")
    assert shown(page) == fight.view("alice")
    text = unpacked((tmp_path / "page.html").read_text(encoding="utf-8"))
    assert "vex" in text
    assert ("lurker" in text, "secret-die" in text) == (False, False)


def test_a_name_stays_text_on_every_page(visit, page_of, tmp_path):
    sheet = {"name": HOSTILE, "side": HOSTILE, "position": [0, 0], "weapons": ["longsword"]}
    sheets = {"__proto__": sheet, HOSTILE: {"side": "b", "position": [1, 0], "weapons": ["dagger"]}}
    scenario = {"name": HOSTILE, "combatants": sheets}
    (tmp_path / "hostile.json").write_text(json.dumps(scenario))
    file = saved(to_the_end(Encounter(load_scenario(scenario), 1)))
    for arguments in (
        ("view", file, "--out"),
        ("check", file, "--set", "core.defense.start=11", "--html"),
        ("simulate", "hostile.json", "-n", 3, "--html"),
    ):
        page = visit(page_of(*arguments))
        page.locator("main").wait_for()
        assert (page.locator("img").count(), HOSTILE in page.inner_text("body")) == (0, True)


def test_the_heading_names_the_turn_that_the_step_shows(visit, page_of):
    table = Table(a={"weapons": ["longsword"]}, b={"weapons": ["longsword"]})
    table.until_turn_of("a")
    first, now = len(table.fight.steps), table.fight.view(GM)["round"]
    table.do("attack", "a", target="b", dice={"attack": [1]}, end_turn=True)
    table.do("attack", "b", target="a", dice={"attack": [1]}, end_turn=True)
    table.do("attack", "a", target="b", dice={"attack": [1]})
    page = visit(page_of("view", saved(table.fight), "--out") + f"#step={first}")
    for round, who in ((now, "a"), (now, "b"), (now + 1, "a")):
        expect(page.locator(".status")).to_have_text(f"Round {round} · {who}")
        expect(page.locator(".order button:has(.now)")).to_have_attribute("data-id", who)
        page.keyboard.press("ArrowRight")


def test_the_theme_is_remembered(visit, page_of):
    page = visit(page_of("view", saved(Table(a={}, b={}).fight), "--out"))
    page.get_by_label("Switch between light and dark").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_dice_of_the_current_step_are_one_key_away(visit, page_of):
    table = Table(a={"weapons": ["longsword"]}, b={})
    table.do("attack", "a", target="b", dice={"attack": [2]})
    page = visit(page_of("view", saved(table.fight), "--out") + "#step=1")
    die = page.locator(".current .die")
    expect(page.locator(".current")).to_contain_text("a attacks b")
    expect(die).to_be_hidden()
    page.keyboard.press("d")
    expect(die).to_be_visible()
    expect(page.locator(".current summary:focus")).to_contain_text("a attacks b")
    page.keyboard.press("Home")
    expect(page.locator(".place")).to_have_text("0 / 1")


STEPS_THAT_DO_NOT_FIT = """async (steps) => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const unfit = [];
    for (let step = 0; step < steps; step++) {
        window.vambrace.seek(step);
        await new Promise((resolve) => setTimeout(resolve));
        const [map, log, line] = [".field", ".log", ".log .current"].map(box);
        const bottom = Math.min(log.bottom, box(".timeline").top);
        const inSight = map.top >= 0 && map.bottom <= log.top && line.top >= log.top - 1
            && line.top + Math.min(line.height, 18) <= bottom + 1;
        if (!inSight || document.documentElement.scrollWidth > innerWidth) unfit.push(step);
    }
    return unfit;
}"""


@pytest.mark.parametrize("name", ["checkpoint", "cellar"])
def test_a_phone_shows_the_map_and_the_current_line_at_every_step(visit, page_of, name):
    fight = to_the_end(Encounter(load_scenario(name), 1))
    page = visit(page_of("view", saved(fight), "--out"))
    page.set_viewport_size({"width": 360, "height": 640})
    page.locator(".timeline").wait_for()
    assert page.evaluate(STEPS_THAT_DO_NOT_FIT, len(fight.steps)) == []
