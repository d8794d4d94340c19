"""A replay's log: what it says, and that its current step is in sight and in reach."""

import re
import shutil

import pytest
from playwright.sync_api import expect
from random_play import to_the_end

from vambrace import Encounter, Recording, load_scenario
from vambrace.testing import Table

RAW = re.compile(r"(^|: )[a-z]+(-[a-z]+)*: ")
CURRENT_IS_IN_SIGHT = """() => {
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const [log, step] = [".log", ".log .current"].map(box);
  return step && step.top >= log.top - 1 && step.top + 18 <= Math.min(log.bottom, innerHeight);
}"""
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def recorded(name):
    Recording.of(to_the_end(Encounter(load_scenario(name), 7))).save("fight.replay")
    return "fight.replay"


def test_a_linked_step_is_in_sight_also_after_a_resize(visit, page_of):
    page = visit(page_of("view", recorded("checkpoint"), "--out") + "#step=20")
    expect(page.locator(".log .current > a")).to_have_text("20")
    for width, height in ((1280, 900), (360, 640), (1000, 600), (1600, 1000), (390, 800)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(TWO_FRAMES)
        assert page.evaluate(CURRENT_IS_IN_SIGHT), width


def test_tab_goes_from_the_log_to_the_current_dice_past_all_earlier_ones(visit, page_of):
    table = Table(a={"weapons": ["longsword"]}, b={"weapons": ["longsword"]})
    table.until_turn_of("a")
    for actor, target in ("ab", "ba") * 20:
        table.do("attack", actor, target=target, dice={"attack": [2]}, end_turn=True)
    Recording.of(table.fight).save("fight.replay")
    page = visit(page_of("view", "fight.replay", "--out") + f"#step={len(table.fight.steps) - 1}")
    expect(page.locator(".current")).to_contain_text("b attacks a")
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.locator(".log summary:focus").count():
            break
    page.keyboard.press("Enter")
    expect(page.locator(".current .die")).to_be_visible()


@pytest.mark.parametrize("name", ["checkpoint", "landing-pad"])
def test_an_exports_log_has_no_raw_data(visit, page_of, name):
    page_of("export", recorded(name), "--as", "alice", "--out")
    page = visit(page_of("view", shutil.move("page.html", "fight.json"), "--out"))
    last, lines = int(page.get_by_label("Step", exact=True).get_attribute("max")), set()
    for step in [*range(0, last, 10), last]:
        page.get_by_label("Step", exact=True).fill(str(step))
        lines.update(page.locator(".log .step > p, .log summary").all_inner_texts())
    assert len(lines) > 50
    assert RAW.search("location-rolled: dice 1d20; faces 9")
    assert [line for line in lines if RAW.search(line)] == []


def test_a_sum_shows_its_base(visit, page_of):
    table = Table(a={"weapons": ["longsword"]}, b={"abilities": {"dex": 14}})
    table.until_turn_of("a")
    table.do("attack", "a", target="b", dice={"attack": [2]})
    Recording.of(table.fight).save("fight.replay")
    page = visit(page_of("view", "fight.replay", "--out") + f"#step={len(table.fight.steps) - 1}")
    expect(page.locator(".current details")).to_contain_text(re.compile(r"Defense\+?10\D"))
