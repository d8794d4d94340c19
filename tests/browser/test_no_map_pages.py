import tomllib

from live_table import Served, choose_action, press
from playwright.sync_api import expect

from vambrace import GM, audit
from vambrace.viewer.pages import replay_page

SCENARIO = """
map = "none"
rules = { preset = "d20" }

[combatants]
vex = { name = "Vex", player = "alice", side = "crew", initiative = 30, hit_points = 60, weapons = ["longsword"] }
kit = { name = "Kit", player = "alice", side = "crew", initiative = 20, hit_points = 60, weapons = ["longbow"] }
sol = { name = "Sol", player = "alice", side = "crew", initiative = 15, level = 5, features = ["fireball"] }
guard = { name = "Guard", side = "station", initiative = 10, hit_points = 60, feats = ["Combat Reflexes"], weapons = ["dagger"] }
cook = { name = "Cook", side = "station", initiative = 5, hit_points = 60, weapons = ["dagger"] }
"""  # noqa: E501
LOG = """Round,Who,Does,Target,With,Roll,Total,Result
1,Vex,attack,Guard,longsword,3,3,miss
1,Kit,attack,Cook,longbow,4,6,miss
"""


def replayed(visit, folder, recording):
    (folder / "page.html").write_text(replay_page(recording, GM), encoding="utf-8")
    return visit((folder / "page.html").as_uri())


def test_the_replay_of_an_audit_marks_each_slip(visit, tmp_path):
    (tmp_path / "fight.toml").write_text(SCENARIO)
    (tmp_path / "log.csv").write_text(LOG)
    report = audit(tmp_path / "fight.toml", tmp_path / "log.csv")
    page = replayed(visit, tmp_path, report.recording)
    expect(page.locator(".slip-mark")).to_have_count(1)
    expect(page.locator(".slips li")).to_contain_text("row 3")
    expect(page.locator(".log .slip")).to_have_count(0)
    page.locator(".slip-mark").click()
    expect(page.locator(".log .current .slip")).to_contain_text("6 stands, where the rules give 4")


def test_a_player_picks_a_target_and_states_what_a_map_would_give(visit, server):
    fight = Served(server, tomllib.loads(SCENARIO))
    page = visit(fight.link("alice"))
    log = page.locator(".log")
    page.get_by_label("Target").select_option("guard")
    page.locator(".token[data-id=cook]").click()
    press(page, "Aim at Cook")
    page.get_by_label("Flanking").check()
    press(page, "Do it")
    expect(log).to_contain_text("Vex attacks Cook")
    expect(log.locator(".sum tr", has_text="flanking")).to_contain_text("+2")

    choose_action(page, "Move")
    page.get_by_label("Distance").fill("15")
    page.get_by_label("Guard", exact=True).check()
    press(page, "Do it")
    expect(log).to_contain_text("Guard takes the opening")
    expect(log).to_contain_text("Vex moves 15 ft")
    press(page, "End turn")

    expect(page.locator(".status")).to_have_text("Round 1 · Kit")
    page.get_by_label("Target").select_option("cook")
    page.get_by_label("Distance").fill("150")
    expect(page.get_by_label("Flanking")).to_have_count(0)
    page.get_by_label("Cover").select_option("total")
    press(page, "Do it")
    expect(page.locator(".turn .problem")).not_to_be_empty()
    page.get_by_label("Cover").select_option("half")
    press(page, "Do it")
    expect(log).to_contain_text("Kit attacks Cook")
    expect(log.locator(".sum tr", has_text="range")).to_contain_text("\u22122")
    press(page, "End turn")

    expect(page.locator(".status")).to_have_text("Round 1 · Sol")
    choose_action(page, "Activate: fireball")
    page.get_by_role("group", name="Whom it catches").get_by_label("Guard").check()
    press(page, "Do it")
    expect(log).to_contain_text("Cook, Guard")
