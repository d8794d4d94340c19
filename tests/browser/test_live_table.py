import tomllib
from urllib.parse import urlsplit

from live_table import Served, choose_action, press, serving
from playwright.sync_api import expect

SCENARIO = """
map = { width = 8, height = 5 }

[combatants]
vex = { name = "Vex", player = "alice", side = "crew", position = [1, 2], initiative = 30, health = 60, base_attack = 1, weapons = ["longsword"] }
lurker = { side = "station", position = [7, 0], initiative = 20, hidden = true }
guard = { name = "Guard", side = "station", position = [3, 2], initiative = 10, health = 60, weapons = ["dagger"] }
"""  # noqa: E501


def all_show(pages, selector, text):
    for page in pages:
        expect(page.locator(selector)).to_contain_text(text)


def test_a_gm_and_a_player_play_and_the_player_never_receives_the_hidden(visit, tmp_path):
    (tmp_path / "fight.toml").write_text(SCENARIO)
    received = []
    with serving(tmp_path, tmp_path / "fight.toml", "--port", 0) as links:
        gm, alice = visit(links["gm"]), visit(links["players"]["alice"], on_frame=received.append)
        both = (gm, alice)
        expect(gm.locator(".token")).to_have_count(3)
        expect(alice.locator(".token")).to_have_count(2)
        expect(alice.get_by_label("Game master")).to_be_hidden()

        alice.locator('.square[data-at="2,2"]').click()
        all_show(both, ".log", "Vex moves 5 ft to (2, 2)")
        choose_action(alice, "Attack: longsword")
        alice.get_by_label("Target").select_option("guard")
        alice.get_by_label("Limb").select_option("torso")
        press(alice, "Do it")
        all_show(both, ".log", "Vex attacks Guard's torso")
        press(gm, "Undo")
        all_show(both, ".log", "taken back")
        press(alice, "End turn")

        expect(gm.locator(".status")).to_have_text("Round 1 · lurker")
        expect(gm.get_by_role("button", name="End turn")).to_be_enabled()
        gm.locator('.square[data-at="6,0"]').click()
        expect(gm.locator(".log")).to_contain_text("lurker moves")
        press(gm, "End turn")
        expect(gm.locator(".status")).to_have_text("Round 1 · Guard")
        expect(gm.get_by_role("button", name="End turn")).to_be_enabled()
        gm.locator('.square[data-at="5,2"]').click()
        expect(alice.locator(".prompt")).to_contain_text("Guard")
        press(alice, "Let it pass")
        all_show(both, ".log", "Guard moves")

        gm.locator(".token[data-id=vex]").click()
        press(gm, "Damage Vex")
        all_show(both, "[data-pool=Health] b", "55 / 60")
        press(gm, "Heal Vex")
        all_show(both, "[data-pool=Health] b", "60 / 60")
        press(gm, "Autoplay Guard")
        expect(alice.locator(".status")).to_contain_text("Round 2")

    expect(alice.get_by_text("Reconnecting")).to_be_visible()
    with serving(tmp_path, "--port", urlsplit(links["url"]).port):
        for page in (gm, alice):
            expect(page.get_by_text("Reconnecting")).to_be_hidden()
        expect(alice.get_by_text("Vex moves 5 ft")).to_have_count(1)
        assert received
        assert not any("lurker" in frame for frame in received)
        gm.locator(".token[data-id=lurker]").click()
        gm.locator("#gm-combatant").click()
        press(gm, "Reveal lurker")
        expect(alice.locator(".token")).to_have_count(3)
        stranger = visit(links["gm"].split("#")[0] + "#guess")
        expect(stranger.get_by_text("does not open a seat")).to_be_visible()


def test_only_an_attack_on_a_foe_is_picked_for_a_player_and_any_square_can_be_hit(visit, server):
    armed = SCENARIO.replace('["longsword"]', '["longsword", "frag-grenade"]')
    fight = Served(server, tomllib.loads(armed))
    alice = visit(fight.link("alice"))
    expect(alice.locator(".opener")).to_contain_text("Choose an action")
    expect(alice.get_by_role("button", name="Do it")).to_have_count(0)
    choose_action(alice, "Draw: frag grenade")
    press(alice, "Do it")
    choose_action(alice, "Attack: frag grenade, at a square")
    alice.locator(".token[data-id=guard]").click(force=True)
    press(alice, "Do it")
    expect(alice.locator(".log")).to_contain_text("(3, 2)")
