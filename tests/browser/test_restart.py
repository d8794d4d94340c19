from urllib.parse import urlsplit

from live_table import press, serving
from playwright.sync_api import expect


def test_a_killed_server_goes_on_with_its_fight_until_told_to_start_another(visit, tmp_path):
    with serving(tmp_path, "checkpoint", "--port", 0) as first:
        page = visit(first["gm"])
        page.locator(".order [data-id=brick]").click()
        press(page, "Damage Brick")
        expect(page.locator(".log")).to_contain_text("Brick loses 5")
    expect(page.locator("header .problem")).not_to_be_empty()

    with serving(tmp_path, "checkpoint", "--port", urlsplit(first["url"]).port) as again:
        fresh = visit(again["gm"])
        expect(fresh.locator(".log")).to_contain_text("Brick loses 5")
        expect(page.locator("header .problem")).to_be_empty()
        press(page, "Undo")
        expect(fresh.locator(".log s", has_text="Brick loses 5")).to_have_count(1)

    with serving(tmp_path, "checkpoint", "--port", 0, "--new") as other:
        log = visit(other["gm"]).locator(".log")
        expect(log).to_contain_text("Round 1")
        expect(log).not_to_contain_text("Brick loses 5")
