"""The map, and the layout of a fight that has none."""

import json

import pytest
from live_table import Served, press
from playwright.sync_api import expect

from vambrace import GM, Encounter, Recording, load_scenario
from vambrace.viewer.pages import replay_page

HALL = {
    "map": {
        "width": 24,
        "height": 12,
        "doors": {
            "gate": {"at": [5, 2, 5, 3]},
            "pane": {"at": [8, 0, 8, 1], "kind": "window"},
            "shelf": {"at": [9, 0, 9, 1], "kind": "secret"},
        },
        "zones": {
            "rubble": {"area": [0, 6, 3, 8], "difficult": True},
            "dais": {"area": [20, 8, 23, 11], "elevation": 10},
        },
    },
    "combatants": {
        "vex": {"name": "Vex", "side": "crew", "position": [2, 2], "initiative": 90},
        "guard": {"name": "Guard", "side": "station", "position": [22, 10], "initiative": 60},
        "cook": {"name": "Cook", "side": "station", "position": [3, 4], "initiative": 30},
    },
}
PHONE = 390


def written(folder, scenario):
    (folder / "fight.json").write_text(json.dumps(scenario))
    return folder / "fight.json"


@pytest.fixture
def replay(visit, tmp_path):
    def open_replay(scenario, *commands, width=1280):
        fight = Encounter(load_scenario(written(tmp_path, scenario)), 1)
        for command in commands:
            fight.submit(command, by=GM)
        path = tmp_path / "page.html"
        path.write_text(replay_page(Recording.of(fight), GM), encoding="utf-8")
        page = visit(path.as_uri(), width)
        page.locator(".token").first.wait_for()
        return page

    return open_replay


def token(page, name):
    return page.locator(f".token[data-id={name}]")


def floor(page):
    return page.locator(".floor").bounding_box()


def square_size(page):
    return floor(page)["width"] / HALL["map"]["width"]


def pixel(page, x, y):
    """The middle of a square, on the screen."""
    box, size = floor(page), square_size(page)
    return box["x"] + (x + 0.5) * size, box["y"] + (y + 0.5) * size


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def touch(page, *moments):
    """Each moment is where every finger is."""
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
    for kind, fingers in zip(kinds, [*moments, []], strict=True):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_the_map_fits_then_zooms_and_pans_and_a_bare_wheel_is_the_pages(replay):
    page = replay(HALL)
    expect(page.locator(".floor")).to_be_in_viewport(ratio=0.99)
    fitted = square_size(page)
    page.mouse.move(*pixel(page, 12, 6))
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(page.locator(".floor")).not_to_be_in_viewport(ratio=0.9)

    left, (x, y) = floor(page)["x"], pixel(page, 12, 6)
    drag(page, (x, y), (x + 50, y))
    assert floor(page)["x"] == pytest.approx(left + 50, abs=1)

    press(page, "Fit the map")
    page.set_viewport_size({"width": 1280, "height": 720})
    page.mouse.move(*pixel(page, 12, 6))
    page.mouse.wheel(0, 100)
    expect(page.locator("h1")).not_to_be_in_viewport()
    assert square_size(page) == pytest.approx(fitted, abs=1)


def test_a_phone_has_squares_to_tap_follows_the_action_and_pinches(replay):
    page = replay(HALL, {"do": "end-turn", "actor": "vex"}, width=PHONE)
    assert square_size(page) == pytest.approx(44)
    expect(token(page, "vex")).to_be_in_viewport()
    expect(token(page, "guard")).not_to_be_in_viewport()
    page.keyboard.press("End")
    expect(token(page, "guard")).to_be_in_viewport()

    x, y = pixel(page, 19, 9)
    touch(page, *([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    assert square_size(page) == pytest.approx(88, abs=2)


def test_a_zones_label_is_legible_at_any_zoom(replay):
    page = replay(HALL, width=PHONE)
    label = page.locator(".zone-label", has_text="10 ft")
    size = "text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a"
    for button in ("Fit the map", "Zoom in"):
        press(page, button)
        assert label.evaluate(size) == pytest.approx(12, abs=0.1)


def test_the_keyboard_reaches_each_square_token_and_door_in_one_tab_stop(replay):
    page = replay(HALL, {"do": "end-turn", "actor": "vex"})
    said = page.locator(".whereabouts")
    page.get_by_role("application", name="The map").focus()
    expect(said).to_contain_text("Square 2, 2 · Vex, crew, acting")
    keys(page, "Shift+ArrowDown", "ArrowRight")
    expect(said).to_have_text("Square 3, 7 · difficult")
    expect(page.locator(".status")).to_contain_text("Vex")
    for door in ("gate: closed door", "pane: closed window", "shelf: closed secret door"):
        keys(page, "d")
        expect(said).to_contain_text(door)
    keys(page, "Shift+T", "Enter")
    expect(said).to_contain_text("10 ft up")
    expect(page.locator(".sheet .name")).to_contain_text("Guard")
    expect(page.get_by_role("application")).to_be_focused()
    keys(page, "Tab")
    expect(page.locator(".map :focus")).to_have_count(0)


def test_stacked_tokens_are_each_picked_and_one_who_fled_is_off_the_map(replay):
    rat = {"side": "vermin", "position": [10, 5], "size": "tiny"}
    rats = {f"rat{number}": {**rat, "name": f"Rat {number}"} for number in range(3)}
    scenario = {**HALL, "combatants": HALL["combatants"] | rats}
    page = replay(scenario, {"do": "flee", "actor": "vex", "to": [0, 0]})
    for name, sheet in rats.items():
        token(page, name).click()
        expect(page.locator(".sheet .name")).to_contain_text(sheet["name"])
    page.keyboard.press("End")
    expect(page.get_by_role("list", name="Off the map")).to_contain_text("Vex: fled")
    expect(token(page, "vex")).to_have_count(0)


def test_the_gm_moves_a_token_by_mouse_touch_and_keyboard_and_works_a_door(visit, server):
    fight = Served(server, HALL)
    page = visit(fight.link())
    cook = token(page, "cook")
    cook.wait_for()
    press(page, "Zoom in")
    page.get_by_role("application").focus()
    before = floor(page)

    def stands_at(x, y):
        expect(cook).to_have_attribute("transform", f"translate({x}.5,{y}.5) scale(0.39)")

    drag(page, pixel(page, 3, 4), pixel(page, 6, 4))
    stands_at(6, 4)
    touch(page, *([pixel(page, x, 4)] for x in (6, 7, 8)))
    stands_at(8, 4)
    assert floor(page) == before
    touch(page, [pixel(page, 2, 2)])
    expect(page.locator(".sheet .name")).to_contain_text("Vex")

    keys(page, "t", "m", "ArrowDown", "Enter")
    stands_at(8, 5)
    page.locator(".door[data-door=gate]").click()
    press(page, "Open")
    expect(page.locator(".door.open")).to_have_count(1)


def test_with_no_map_forty_a_side_face_each_other_on_a_phone(replay):
    combatants = {
        f"{side}{number}": {"name": f"{side} {number}", "side": side, "weapons": ["dagger"]}
        for side in ("Elf", "Orc")
        for number in range(40)
    }
    combatants["Elf20"]["initiative"] = 90
    attack = {"do": "attack", "actor": "Elf20", "target": "Orc38"}
    page = replay({"map": "none", "combatants": combatants}, attack, width=PHONE)
    expect(page.locator(".banner")).to_have_text(["Elf", "Orc"])
    expect(token(page, "Orc38")).not_to_be_in_viewport()
    page.keyboard.press("End")
    expect(page.locator(".shot")).to_contain_text("Orc 38")
    expect(token(page, "Elf20")).to_contain_text("acting")
    for name in ("Elf20", "Orc38"):
        expect(token(page, name)).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE

    token(page, "Elf20").focus()
    keys(page, "Tab", "ArrowDown", "Enter")
    expect(page.locator(".sheet .name")).to_contain_text("Orc 39")
    expect(token(page, "Orc39")).to_be_focused()
