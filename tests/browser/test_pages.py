import json
from random import Random

import pytest
from playwright.sync_api import expect
from random_play import SKIRMISH, to_the_end
from typer.testing import CliRunner

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.cli.main import app
from vambrace.encounters.scenario.loading import examples
from vambrace.testing import Table

HOSTILE = "</script><img src=x onerror=alert(1)><!--"


@pytest.fixture
def page_of(tmp_path, monkeypatch):
    """Runs a command whose last option takes the page, and returns the page's address."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        result = CliRunner().invoke(
            app, [*map(str, arguments), "page.html"], catch_exceptions=False
        )
        assert result.exit_code < 2, result.output
        return (tmp_path / "page.html").as_uri()

    return run


def saved(fight):
    Recording.of(fight).save("fight.replay")
    return "fight.replay"


def shown(page):
    return page.evaluate("window.vambrace.view")


def test_seeking_either_way_finds_the_state_that_the_library_reports(visit, page_of):
    fight = to_the_end(Encounter(load_scenario("checkpoint"), 7))
    playback, page = Recording.of(fight).playback(), visit(page_of("view", saved(fight), "--out"))
    for step in Random(1).sample(range(len(playback)), 12):
        page.get_by_label("Step", exact=True).fill(str(step))
        playback.seek(step)
        view = playback.view(GM)
        assert shown(page) == view
        page.locator(".order [data-id=brick]").click()
        brick = view["combatants"]["brick"]
        expect(page.locator("[data-pool=Health] b")).to_have_text(f"{brick['health']} / 40")
        x, y = brick["position"]
        assert f"({x + 0.5} {y + 0.5})" in page.locator(".token[data-id=brick]").get_attribute(
            "transform"
        )
        page.locator(".order [data-id=brick]").click()


def test_the_keyboard_a_link_and_playing_move_the_timeline(visit, page_of):
    fight = to_the_end(Encounter(load_scenario("checkpoint"), 7))
    page, last = visit(page_of("view", saved(fight), "--out") + "#step=5"), len(fight.steps) - 1
    for key, step in (("ArrowRight", 6), ("ArrowLeft", 5), ("End", last), ("Home", 0), (" ", 1)):
        page.keyboard.press(key)
        expect(page.locator(".place")).to_have_text(f"{step} / {last}")
    page.keyboard.press("PageDown")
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
    text = (tmp_path / "page.html").read_text(encoding="utf-8")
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
        assert (page.locator("img").count(), HOSTILE in page.inner_text("body")) == (0, True)


def test_a_changed_fight_opens_side_by_side_at_its_first_difference(visit, page_of):
    table = Table(a={"weapons": ["longsword"]}, b={"armor": ["chain-shirt"]})
    table.until_turn_of("a")
    dice = {"attack": [20], "confirm": [20], "location": [1], "damage": [1]}
    table.do("attack", "a", target="b", dice=dice, answers=["multiply"], end_turn=True)
    table.do("end-turn", "b")
    dice = {"attack": [18], "location": [9], "damage": [6], "b.armor-save": [1]}
    table.do("attack", "a", target="b", dice=dice)
    page = visit(
        page_of("check", saved(table.fight), "--set", "modern.armor-wear.dr_lost=1", "--html")
    )
    expect(page.locator(".groups")).to_contain_text("modern.armor-wear armor-worn.dr")
    for link in (page.locator(".groups a"), page.locator(".files a")):
        link.click()
        expect(page.locator(".finding")).to_contain_text("chain-shirt DR 2, was 1")
        expect(page.locator(".before dl", has_text="chain shirt")).to_contain_text("DR 1 of 3")
        expect(page.locator(".after dl", has_text="chain shirt")).to_contain_text("DR 2 of 3")
        page.get_by_text("Report").click()


def test_a_simulation_is_drawn_with_its_paired_differences(visit, page_of):
    page = visit(page_of("simulate", "duel", "-n", 10, "--seed", 1, "--against", "d20", "--html"))
    expect(page.locator(".rounds .chart")).to_have_count(2)
    # No armor breaks in these duels, and a measure that is always 0 is left out.
    expect(page.locator(".broken_armor")).to_have_count(0)
    expect(page.get_by_label("Difference in wins")).to_contain_text("crown wins")


@pytest.mark.parametrize("name", examples())
def test_every_step_of_every_example_is_drawn_within_a_phones_width(visit, page_of, name):
    fight = to_the_end(Encounter(load_scenario(name), 1))
    page = visit(page_of("view", saved(fight), "--out"), width=360)
    widest = """(steps) => Math.max(...Array.from({ length: steps }, (_, step) =>
        (window.vambrace.seek(step), document.documentElement.scrollWidth)))"""
    assert page.evaluate(widest, min(60, len(fight.steps))) <= 360
