import re

import httpx
import pytest
from live_table import double_click
from playwright.sync_api import expect

from vambrace import Recording

SCENARIO = {
    "name": "Yard",
    "map": {"width": 8, "height": 6, "doors": {"gate": {"at": [6, 4, 6, 5]}}},
    "templates": {"thug": {"name": "Thug"}},
    "combatants": {
        "vex": {"name": "Vex", "player": "alice", "side": "crew", "position": [1, 1]}
        | {"initiative": 30, "health": 30},
        "dog": {"name": "Dog", "side": "pack", "position": [6, 1], "initiative": 20, "health": 30},
        "brick": {"name": "Brick", "side": "crew", "position": [1, 3], "initiative": 10}
        | {"health": 30, "hit_points": 12, "weapons": ["beretta-92f"]}
        | {"armor": ["light-duty-vest"]},
    },
}
STAT_BLOCK = """Bog Rat
Size/Type: Small Animal
Hit Dice: 1d8+1 (5 hp)
Initiative: +3
Speed: 40 ft. (8 squares)
Armor Class: 15 (+1 size, +3 Dex, +1 natural), touch 14, flat-footed 12
Base Attack/Grapple: +0/-4
Attack: Bite +4 melee (1d4)
Saves: Fort +3, Ref +5, Will +3
Abilities: Str 10, Dex 17, Con 12, Int 1, Wis 12, Cha 4
"""


@pytest.fixture(scope="module")
def client(server):
    key = {"Authorization": f"Bearer {server['service_key']}"}
    with httpx.Client(base_url=server["url"], headers=key, trust_env=False) as client:
        yield client


class Game:
    def __init__(self, server, visit):
        made = server.post("/v1/fights", json={"scenario": SCENARIO}).json()
        self.server, self.routes = server, f"/v1/fights/{made['fight']}"
        self.page = visit(str(server.base_url.join(f"/table/{made['fight']}#{made['gm']}")))

    def send(self, **command):
        self.server.post(f"{self.routes}/commands", json=command).raise_for_status()

    def __getitem__(self, id):
        return self.server.get(f"{self.routes}/view").json()["view"]["combatants"][id]

    def select(self, id):
        self.page.locator(f".order [data-id={id}]").click()

    def press(self, name):
        """A second press at one spot is taken for half of a double click, until it has settled."""
        button = self.page.locator(".gm").get_by_role("button", name=name, exact=True)
        expect(button).not_to_have_attribute("aria-disabled", "true")
        button.click()

    def logged(self, text):
        expect(self.page.locator(".log")).to_contain_text(text)

    def middle_of(self, x, y):
        """Measured from two tokens that stay where they are."""
        vex, dog = (
            self.page.locator(f".token[data-id={id}] .reach").bounding_box()
            for id in ("vex", "dog")
        )
        side = (dog["x"] - vex["x"]) / 5
        return (
            vex["x"] + vex["width"] / 2 + (x - 1) * side,
            vex["y"] + vex["height"] / 2 + (y - 1) * side,
        )


@pytest.fixture
def game(client, visit):
    return Game(client, visit)


def test_the_selection_and_what_is_typed_outlast_anothers_turn(game):
    game.select("brick")
    amount = game.page.get_by_label("Points or dice")
    amount.fill("6")
    was_at = amount.bounding_box()
    game.send(do="end-turn", actor="vex")
    expect(game.page.locator(".status")).to_have_text("Round 1 · Dog")
    assert amount.bounding_box() == was_at
    expect(amount).to_be_focused()
    double_click(game.page.get_by_role("button", name="Damage Brick"))
    expect(game.page.locator("[data-pool=Health] b")).to_have_text("24 / 30")
    assert (game["brick"]["health"], game["dog"]["health"]) == (24, 30)
    game.send(do="remove-combatant", target="brick")
    expect(game.page.locator(".wounds button")).to_have_count(0)


def test_the_gm_mends_what_healing_leaves(game):
    page = game.page
    game.select("brick")
    page.get_by_role("button", name="beretta 92f Loaded 15: change").click()
    page.keyboard.type("4\n")
    game.logged("to 4")
    assert game["brick"]["weapons"]["beretta-92f"]["loaded"] == 4

    game.send(do="damage", target="brick", amount=44)
    game.send(do="heal", target="brick", amount=44)
    game.logged("regains")
    page.get_by_role("button", name=re.compile("^Hit points [-0-9]")).first.click()
    page.keyboard.type("3\n")
    game.logged("to 3")
    assert game["brick"]["hit_points"] == 3
    assert game["brick"]["track"] > 0
    game.press("Brick")
    game.press("Make Brick whole")
    game.logged("makes Brick whole")
    assert (game["brick"]["hit_points"], game["brick"]["track"]) == (12, 0)

    page.get_by_text("Every limb").click()
    page.get_by_role("button", name="left arm Health 12: change").click()
    page.keyboard.type("0\n")
    game.logged("is now disabled")

    page.get_by_label("Condition", exact=True).fill("blinded")
    game.press("Put on Brick")
    page.get_by_role("button", name="Lift blinded").click()
    game.logged("no longer blinded")


def test_a_token_is_dragged_or_placed_by_keys_and_a_door_is_locked(game):
    page, mouse = game.page, game.page.mouse
    mouse.move(*game.middle_of(1, 3))
    mouse.down()
    mouse.move(*game.middle_of(3, 4), steps=3)
    mouse.up()
    game.logged("(3, 4)")
    game.press("Brick")
    place = page.get_by_role("button", name="Place Brick…")
    place.press("Enter")
    expect(page.get_by_role("application")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(place).to_be_focused()
    assert game["brick"]["position"] == [4, 4]

    mouse.click(*game.middle_of(5.5, 4))
    game.press("Lock")
    expect(page.get_by_role("dialog")).to_contain_text("Gate: closed, locked")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_newcomers_come_from_a_template_the_bestiary_or_a_stat_block(game):
    page = game.page
    game.press("Add")
    page.get_by_label("Side", exact=True).fill("pack")
    choices = ["Thug", "Goblin", "Goblin", "Paste a stat block"]
    for number, choice in enumerate(choices):
        page.get_by_label("Creature").select_option(label=choice)
        if choice == choices[-1]:
            page.get_by_role("textbox", name="Stat block").fill(STAT_BLOCK)
        game.press("Pick its square…")
        page.mouse.click(*game.middle_of(number + 2, 2))
        expect(page.locator(".token")).to_have_count(4 + number)
    squares = [game[id]["position"] for id in ("thug", "goblin", "goblin-2", "bog-rat")]
    assert squares == [[2, 2], [3, 2], [4, 2], [5, 2]]


def test_a_step_is_amended_after_a_preview_and_the_recording_is_saved(game):
    page = game.page
    game.send(do="damage", target="dog", amount=9)
    game.send(do="end-turn", actor="vex")
    game.press("Steps")
    game.press("Amend step 1, Damage Dog")
    page.locator(".amend").get_by_label("Amount").fill("2")
    game.press("Preview")
    expect(page.locator(".changes")).to_contain_text("Dog · health: 21 → 28")
    assert game["dog"]["health"] == 21
    game.press("Amend it")
    expect(page.locator(".steps li")).to_have_text(
        ["Vex: end turn Amend", "Damage Dog amount 2Amend"]
    )
    assert game["dog"]["health"] == 28
    with page.expect_download() as saved:
        game.press("Download the recording")
    assert Recording.load(saved.value.path()).verify() is None


def test_a_seat_is_made_and_revoked_and_the_gm_sees_as_a_player(game, visit):
    page = game.page
    game.send(do="hide", target="dog")
    game.press("Seats")
    alice = visit(page.get_by_role("link", name="See as alice").get_attribute("href"))
    expect(alice.locator(".token")).to_have_count(2)
    page.get_by_label("Player", exact=True).fill("bob")
    game.press("Make a link")
    bob = visit(page.get_by_label("The link for bob").input_value())
    expect(bob.locator(".seat")).to_contain_text("bob")
    game.press("Revoke the seat of bob")
    game.press("Sure? The link will stop")
    expect(bob.get_by_text("does not open a seat")).to_be_visible()
