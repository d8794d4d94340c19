"""Playing a combatant at the live table."""

import re
import tomllib

import pytest
from live_table import Served, choose_action, double_click, press
from playwright.sync_api import expect

SCENARIO = """
map = { width = 9, height = 5 }
rules = { preset = "d20" }
table = { open_numbers = true }

[combatants]
dog = { name = "Dog", side = "station", position = [7, 4], initiative = 5, hit_points = 90, weapons = ["dagger"] }
vex = { name = "Vex", player = "alice", side = "crew", position = [1, 2], initiative = 30, hit_points = 90, base_attack = 4, abilities = { str = 14 }, feats = ["Power Attack"], weapons = ["longsword"] }
kit = { name = "Kit", player = "bob", side = "crew", position = [1, 1], initiative = 20, hit_points = 90, level = 5, features = ["burning-hands", "magic-missile"] }
guard = { name = "Guard", side = "station", position = [2, 2], initiative = 10, hit_points = 90, weapons = ["dagger"] }
"""  # noqa: E501
DELAY = """(lag) => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) { setTimeout(() => send.call(this, text), lag); };
}"""
# The page's clock shows a quarter of a second between the clicks, however late the second comes.
ECHO = """() => addEventListener("click", () => {
  let now = performance.now();
  performance.now = () => now;
  setTimeout(() => {
    now += 250;
    document.querySelector(".dock .primary").click();
  }, 250);
}, { once: true, capture: true })"""
HOLD = """() => {
  const send = WebSocket.prototype.send, held = [];
  WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
  window.release = () => { WebSocket.prototype.send = send; held.forEach((go) => go()); };
}"""


@pytest.fixture
def fight(server):
    return Served(server, tomllib.loads(SCENARIO))


def test_the_controls_come_back_once_another_seat_has_answered(visit, fight):
    fight.send("set-turn", target="dog")
    fight.send("hold-action", actor="dog", target="vex", until="comes-into-reach", end_turn=True)
    fight.send("set-position", target="vex", to=[4, 4])
    page = visit(fight.link("alice"))
    page.locator('.square[data-at="6,4"]').click()
    expect(page.get_by_text("Waiting for another's answer")).to_be_visible()
    fight.send("answer", choice=False)
    expect(page.get_by_role("button", name="End turn")).to_be_visible()


@pytest.mark.parametrize("lag", [0, 400])
def test_a_double_click_ends_one_turn(visit, fight, lag):
    page = visit(fight.link())
    button = page.get_by_role("button", name="End turn")
    button.wait_for()
    page.evaluate(DELAY, lag)
    double_click(button)
    expect(page.locator(".status")).to_have_text("Round 1 · Kit")
    expect(button).to_be_enabled()
    assert len(fight.sent("end-turn")) == 1


def test_a_command_outlives_an_unrelated_step_but_not_its_turn(visit, fight):
    page = visit(fight.link("alice"))
    expect(page.locator(".dock")).to_contain_text("Guard")
    page.evaluate(HOLD)
    press(page, "Do it")
    page.get_by_role("button", name="End turn").click(force=True)
    expect(page.locator(".dock")).to_contain_text("that last press was not sent")
    fight.send("damage", target="kit", amount=1)
    page.evaluate("release()")
    expect(page.locator(".log")).to_contain_text("Vex attacks Guard")

    page.evaluate(HOLD)
    press(page, "End turn")
    fight.send("set-turn", target="vex", next_round=True)
    page.evaluate("release()")
    expect(page.locator(".dock .problem")).to_contain_text("The fight moved on")
    assert fight.sent("end-turn") == []


def test_picks_and_focus_survive_reading_a_sheet_and_an_update(visit, fight):
    page = visit(fight.link("alice"))
    expect(page.locator(".sheet")).to_contain_text("Vex")
    expect(page).to_have_title(re.compile("Your turn: Vex"))
    page.locator(".token[data-id=kit]").click()
    expect(page.locator(".sheet")).to_contain_text("Kit")
    page.get_by_label("Defensive").check()
    page.get_by_label("Power attack").check()
    amount = page.get_by_label("Amount of power attack")
    amount.select_option("3")
    amount.focus()
    # Base attack 4 and Strength 2, less 4 and 3.
    expect(page.locator(".dock")).to_contain_text("1d20 \u22121")
    fight.send("damage", target="kit", amount=7)
    expect(page.locator(".sheet")).to_contain_text("83")
    expect(amount).to_be_focused()
    press(page, "Do it")
    expect(page.locator(".log")).to_contain_text("Vex attacks Guard")
    assert fight.sent("attack")[0]["options"] == {"defensive": 1, "power-attack": 3}


def test_a_target_that_leaves_is_not_replaced(visit, fight):
    fight.send("set-position", target="dog", to=[1, 3])
    page = visit(fight.link("alice"))
    page.get_by_label("Target").select_option("guard")
    fight.send("set-position", target="guard", to=[8, 0])
    expect(page.locator(".dock")).to_contain_text("Choose a target")
    expect(page.get_by_role("button", name="Do it")).to_have_count(0)


def test_an_action_is_found_and_done_by_keyboard(visit, fight):
    page = visit(fight.link("alice"))
    opener = page.locator(".opener")
    opener.press("Enter")
    expect(page.locator(".deed").first).to_contain_text("% to hit · standard")
    page.keyboard.press("Tab")
    page.keyboard.type("lie down")
    expect(page.locator(".deed")).to_have_text(["Drop pronefreeLie down."])
    page.keyboard.press("Enter")
    expect(opener).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("prone")
    expect(page.locator(".turn :focus")).to_have_count(1)


def test_an_area_is_seen_before_it_is_sent_and_a_feature_takes_several_targets(visit, fight):
    fight.send("set-turn", target="kit")
    page = visit(fight.link("bob"))
    choose_action(page, "Activate: burning hands")
    page.locator(".token[data-id=guard]").click(force=True)
    expect(page.locator(".dock")).to_contain_text("catches Guard")
    assert fight.sent("activate") == []
    choose_action(page, "Activate: magic missile")
    page.get_by_role("group", name="Whom it affects").get_by_label("Guard").check()
    press(page, "Do it")
    expect(page.locator(".log")).to_contain_text("Dog")
    assert sorted(fight.sent("activate")[0]["targets"]) == ["dog", "guard"]


def test_a_player_acts_out_of_turn(visit, fight):
    page = visit(fight.link("bob"))
    expect(page.locator(".sheet")).to_contain_text("Kit")
    choose_action(page, "Surrender")
    press(page, "Do it")
    expect(page.locator(".order [data-id=kit]")).to_contain_text("surrendered")


def test_on_a_phone_a_move_is_confirmed_and_a_question_is_in_view(browser, fight):
    fight.send("set-own-dice", player="alice")
    phone = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone) as context:
        page = context.new_page()
        page.goto(fight.link("alice"))
        expect(page.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=1)
        page.get_by_label("Move by picking").select_option("step")
        page.locator('.square[data-at="1,3"]').tap()
        expect(page.locator(".dock")).to_contain_text("Step to (1, 3)")
        assert fight.sent("move") == []
        page.get_by_role("button", name="Move here").tap()
        expect(page.locator(".log")).to_contain_text("(1, 3)")
        page.get_by_role("button", name="Do it").tap()
        use = page.get_by_role("button", name="Use these faces")
        expect(use).to_be_in_viewport(ratio=1)
        assert "question" in page.title()
        page.locator(".prompt").get_by_label("d20").fill("2")
        use.tap()
        expect(page.locator(".prompt")).to_have_count(0)
        assert fight.sent("answer")[0]["choice"] == "2"


def test_a_move_is_picked_and_confirmed_by_keyboard(visit, fight):
    page = visit(fight.link("alice"))
    page.get_by_label("Move by picking").select_option("withdraw")
    page.locator('.square[data-at="1,4"]').wait_for()
    page.get_by_role("application").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".dock")).to_contain_text("Withdraw to (1, 4)")
    assert fight.sent("move") == []
    page.keyboard.press("Enter")
    expect(page.locator(".log")).to_contain_text("(1, 4)")


def test_the_second_click_on_an_action_presses_nothing_that_comes_under_it(visit, fight):
    page = visit(fight.link("alice"))
    page.locator(".opener").click()
    page.evaluate(ECHO)
    page.locator(".deed", has_text="Surrender").click()
    expect(page.locator(".dock")).to_contain_text("that last press was not sent")
    assert fight.sent("surrender") == []
