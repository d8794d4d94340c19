from playwright.sync_api import expect

from vambrace import GM, Recording
from vambrace.testing import Table

CHANGE = ("--set", "modern.armor-wear.dr_lost=1")


def worn_armor(*files):
    """A critical hit whose prompt is answered in a step of its own, then a hit that wears armor."""
    table = Table(a={"weapons": ["longsword"]}, b={"armor": ["chain-shirt"], "health": 90})
    table.until_turn_of("a")
    dice = {"attack": [20], "confirm": [20], "location": [1], "damage": [1]}
    table.fight.submit({"do": "attack", "actor": "a", "target": "b", "dice": dice}, by=GM)
    table.fight.submit({"do": "answer", "choice": "multiply"}, by=GM)
    table.do("end-turn", "a")
    table.do("end-turn", "b")
    dice = {"attack": [18], "location": [9], "damage": [6], "b.armor-save": [1]}
    table.do("attack", "a", target="b", dice=dice)
    table.do("end-turn", "a")
    for file in files:
        Recording.of(table.fight).save(file)
    return files


def test_a_finding_opens_at_that_finding_in_a_fight_that_had_a_prompt(visit, page_of):
    page = visit(page_of("check", *worn_armor("fight.replay"), *CHANGE, "--html"))
    expect(page.locator(".groups")).to_contain_text("modern.armor-wear armor-worn.dr")
    for link in (page.locator(".groups a"), page.locator(".files a")):
        link.click()
        expect(page.locator(".finding")).to_contain_text("chain-shirt DR 2, was 1")
        expect(page.locator(".before dl", has_text="chain shirt")).to_contain_text("DR 1 of 3")
        expect(page.locator(".after dl", has_text="chain shirt")).to_contain_text("DR 2 of 3")
        expect(page.get_by_text("Report")).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.locator(".files a")).to_be_focused()


def test_each_changed_fight_has_its_first_difference_and_the_change_is_named(visit, page_of):
    files = worn_armor(*(f"{number}.replay" for number in range(5)))
    page = visit(page_of("check", *files, *CHANGE, "--html"))
    expect(page.locator(".files li")).to_contain_text(["chain-shirt DR 2, was 1"] * 5)
    expect(page.locator(".change")).to_have_text("Under test: modern.armor-wear.dr_lost = 1")
    page.get_by_role("link", name="4.replay").click()
    expect(page.locator(".finding")).to_be_visible()
    expect(page.locator(".change")).to_be_visible()


def test_playing_stops_when_one_goes_back(visit, page_of):
    address = page_of("check", *worn_armor("fight.replay"), *CHANGE, "--html")
    page = visit(address)
    page.clock.install()
    page.locator(".files a").click()
    page.get_by_label("Step", exact=True).fill("0")
    page.get_by_label("Play").click()
    page.clock.run_for(1200)
    assert "step=" in page.evaluate("location.href")
    page.go_back()
    expect(page.locator(".files")).to_be_visible()
    page.keyboard.press("End")
    page.clock.run_for(5000)
    assert page.evaluate("location.href") == address
