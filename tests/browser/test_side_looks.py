from playwright.sync_api import expect

from vambrace import Recording
from vambrace.testing import Table


def colour(page, selector):
    emblem = page.locator(f"{selector} path").first
    return emblem.evaluate("(path) => getComputedStyle(path).getPropertyValue('--side')")


def test_each_side_has_its_own_colour_in_all_the_fights_of_a_check(visit, page_of):
    fights = {"1.replay": ("crew", "guards"), "2.replay": ("wolves", "crew")}
    for file, (one, other) in fights.items():
        table = Table(a={"side": one, "weapons": ["longsword"]}, b={"side": other})
        table.until_turn_of("a")
        table.do("attack", "a", target="b", dice={"attack": [2]})
        Recording.of(table.fight).save(file)
    page = visit(page_of("check", *fights, "--set", "core.defense.start=11", "--html"))
    seen = set()
    for file, sides in fights.items():
        page.get_by_role("link", name=file).last.click()
        expect(page.locator(".comparison > p b")).to_have_text(file)
        for run in (".before", ".after"):
            for who, side in zip("ab", sides, strict=True):
                seen.add((side, colour(page, f"{run} .token[data-id={who}]")))
        page.go_back()
    assert len(seen) == len({colour for _, colour in seen}) == 3
