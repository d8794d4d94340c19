from playwright.sync_api import expect

from vambrace import simulate
from vambrace.simulation.odds import Bar
from vambrace.viewer.pages import odds_page

DUELS = ("simulate", "duel", "-n", 10, "--seed", 1)


def test_a_comparison_shows_all_that_the_terminal_does(visit, page_of):
    page = visit(page_of(*DUELS, "--against", "d20", "--html"))
    odds = simulate("duel", 10, seed=1).odds
    expect(page.locator(".rounds .chart")).to_have_count(2)
    expect(page.get_by_label("Difference in wins")).to_contain_text("crown wins")
    expect(page.locator(".compared")).to_contain_text("Only in these rules: ")
    expect(page.locator(".verdicts")).to_contain_text("With under 30 fights")
    deaths = page.locator(".deaths tr", has_text="Suffered by crown").first
    expect(deaths.locator("b").first).to_have_text(f"{odds.deaths.by_side['crown'].value:.2f}")
    for name, figures in odds.combatants.items():
        row = page.locator(".combatants tr", has_text=name).first
        expect(row.locator("td b").first).to_have_text(f"{figures.dropped.value:.1%}")
    expect(page.get_by_role("table", name="The rules compared")).to_contain_text("off")


def test_an_unused_rule_is_named_and_shows_no_difference(visit, page_of):
    unused = ("--without", "core.climbing", "--against", "scenario", "--precision", "20%")
    page = visit(page_of(*DUELS, *unused, "--html"))
    expect(page.locator(".verdicts")).to_contain_text("Unused: core.climbing never fired")
    expect(page.locator(".verdicts")).to_contain_text("±20%")
    expect(page.locator(".firing tr", has_text="core.climbing")).to_contain_text("unusedoff0")
    expect(page.get_by_label("Difference in wins")).to_have_count(0)


def test_a_bar_is_labelled_with_all_the_values_that_it_holds(visit, tmp_path):
    result = simulate("duel", 2, seed=1)
    result.odds.rounds.histogram[:] = [Bar(-1, 1, 1), Bar(60, 1, 2)]
    result.odds.broken_armor.histogram[:] = [Bar(0, 2, 1)]
    result.odds.broken_armor.by_side.clear()
    (tmp_path / "odds.html").write_text(odds_page(result), encoding="utf-8")
    page = visit((tmp_path / "odds.html").as_uri())
    expect(page.locator(".rounds .bin text").first).to_have_text("\u22121 to 1")
    # A measure that is always 0 is left out.
    expect(page.locator(".broken_armor")).to_have_count(0)


def test_a_sweep_has_its_chart_its_table_and_the_aim(visit, page_of):
    vary = ("--vary", "core.defense.start=8,10,12", "--aim", "crown=50%")
    page = visit(page_of(*DUELS, *vary, "--html"), width=360)
    expect(page.locator(".values tbody th")).to_have_text(["8", "10", "12"])
    expect(page.locator(".sweep .point")).to_have_count(3)
    expect(page.locator(".sweep .aim")).to_have_count(1)
    expect(page.locator(".verdicts")).to_contain_text("crown 50%")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
