"""What got in the way of a whole evening's play by mouse and touch."""

import pytest
from live_table import Served, choose_action, press
from playwright.sync_api import expect

FLARE = {"action": "standard", "range": "10 ft", "area": {"burst": "5 ft"}}
VEX = {"name": "Vex", "player": "alice", "side": "crew", "position": [1, 2], "initiative": 30}
SCENARIO = {
    "rules": {"preset": "d20"},
    "map": {
        "width": 9,
        "height": 5,
        "doors": {"near": {"at": [1, 2, 1, 3]}, "far": {"at": [5, 0, 5, 1]}},
    },
    "features": {"flare": FLARE | {"effects": [{"damage": "1d6"}]}},
    "combatants": {
        "vex": VEX | {"features": ["flare"]},
        "dog": {"name": "Dog", "side": "station", "position": [3, 2], "initiative": 5},
    },
}


@pytest.fixture
def fight(server):
    return Served(server, SCENARIO)


def test_aiming_lights_the_range(visit, fight):
    page = visit(fight.link("alice"), width=390)
    choose_action(page, "flare")
    expect(page.locator('.square.range[data-at="3,3"]')).to_be_attached()
    # The second diagonal costs 10 ft.
    expect(page.locator('.square[data-at="3,4"], .square[data-at="4,2"]')).to_have_count(0)


def test_a_player_opens_a_door_by_pressing_it(visit, fight):
    page = visit(fight.link("alice"))
    page.locator('.door[data-door="far"]').click()
    expect(page.locator(".dock")).to_contain_text("out of reach")
    page.locator('.door[data-door="near"]').click()
    expect(page.locator(".plan")).to_contain_text("Open door: near")
    press(page, "Do it")
    expect(page.locator(".story")).to_contain_text("“near” open")


def test_a_refused_stat_block_is_named_as_its_field_is(visit, fight):
    page = visit(fight.link())
    page.locator("#gm-add").click()
    page.get_by_label("Creature").select_option(label="Paste a stat block")
    page.get_by_label("Side", exact=True).fill("foes")
    page.locator("textarea[name=block]").fill("Orc\nhp lots")
    press(page, "Pick its square…")
    page.keyboard.press("Enter")
    problem = page.locator(".dock .problem")
    expect(problem).to_contain_text("Stat block: line 1")
    expect(problem).not_to_contain_text("`")


@pytest.mark.parametrize("is_turn_over", [True, False])
def test_a_form_acts_only_in_the_turn_that_its_sender_saw(visit, fight, is_turn_over):
    page = visit(fight.link())
    page.locator("#gm-more").click()
    page.locator(".command-list [value=end-turn]").click()
    ahead = [("end-turn", {"actor": "vex"}), ("end-turn", {"actor": "dog"})]

    def get_in_first(route):
        for do, fields in ahead if is_turn_over else [("heal", {"target": "dog", "amount": 1})]:
            fight.send(do, **fields)
        route.continue_()

    page.route("**/commands", get_in_first, times=1)
    form = page.locator(".all-commands form")
    form.locator("[type=submit]").click()
    if is_turn_over:
        expect(form).to_contain_text("The fight moved on")
    expect(page.locator(".status")).to_have_text(
        "Round 2 · Vex" if is_turn_over else "Round 1 · Dog"
    )


def test_the_logs_end_is_in_sight_on_a_desk(visit, server):
    tall = Served(server, SCENARIO | {"map": {"width": 10, "height": 12}})
    page = visit(tall.link())
    expect(page.locator(".story")).to_be_in_viewport(ratio=1)


def test_a_nights_rest_is_one_press_out_of_combat(visit, fight):
    page = visit(fight.link())
    rest = page.get_by_role("button", name="Rest 8 hours")
    expect(page.get_by_role("button", name="End the fight")).to_be_visible()
    expect(rest).to_have_count(0)
    fight.send("end-fight")
    rest.click()
    expect(page.locator(".story")).to_contain_text("8 h")
    assert [each["rest"] for each in fight.sent("pass-time")] == [True]


def test_an_edit_opens_on_the_usual_keys_and_says_that_a_list_is_replaced(visit, fight):
    page = visit(fight.link())
    page.locator("#gm-more").click()
    page.locator(".command-list [value=edit-combatant]").click()
    form = page.locator(".all-commands form")
    expect(form).to_contain_text("takes the place of the whole old one")
    form.locator('[name="sheet.name"]').fill("Vexa")
    form.locator("[type=submit]").click()
    expect(page.locator(".order")).to_contain_text("Vexa")


def test_no_attack_stays_in_hand_once_the_fight_is_over(visit, server):
    fight = Served(server, SCENARIO | {"table": {"fighting": False}})
    fight.send("start-fight")
    fight.send("set-position", target="dog", to=[2, 2])
    page = visit(fight.link("alice"))
    expect(page.get_by_role("button", name="Do it")).to_be_visible()
    fight.send("end-turn", actor="vex")
    expect(page.locator(".dock")).to_contain_text("Waiting for Dog")
    fight.send("end-fight")
    expect(page.locator(".movement")).to_contain_text("Walk · free")
    expect(page.locator(".action-list .opener")).to_contain_text("Choose an action")
