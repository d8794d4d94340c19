from live_table import press, serving
from playwright.sync_api import expect


def test_a_refusal_is_a_sentence(visit, tmp_path):
    with serving(tmp_path, "checkpoint", "--port", 0) as links:
        page = visit(links["gm"])
        press(page, "Redo")
        expect(page.locator(".dock .problem")).to_have_text(
            "No finished command has just been undone."
        )
        cut_short = visit(links["gm"][:-3])
        expect(cut_short.locator("header .problem")).to_contain_text("Ask for a new link.")
