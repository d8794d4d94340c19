import json
from collections import Counter
from pathlib import Path

import pytest
from page_data import unpacked
from typer.testing import CliRunner

from vambrace import GM, BadInput, Recording, Tactics, load_scenario, simulate, simulated_fight
from vambrace.cli.main import app
from vambrace.simulation.estimates import mean, rate, rate_difference

QUITTER = """
from vambrace import Tactics
from vambrace.components.commands import EndFight

class Quitter(Tactics):
    def commands(self, fight):
        yield EndFight()
"""
LURKER = """
[combatants]
a = { side = "a", player = "alice", position = [0, 0], initiative = 30 }
b = { side = "b", position = [1, 0], initiative = 20 }
lurker = { side = "b", position = [9, 9], initiative = 10, hidden = true }
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def vambrace(line, code=0):
    result = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def as_json(line):
    return json.loads(vambrace(f"{line} --json").stdout)


@pytest.mark.parametrize(
    ("estimate", "expected"),
    [
        (rate(5, 10), (0.5, 0.2366, 0.7634)),
        (rate(0, 10), (0, 0, 0.2775)),
        (rate(10, 10), (1, 0.7225, 1)),
        (mean(Counter({1: 2, 3: 2})), (2, 0.8684, 3.1316)),
        (mean(Counter({4: 1})), (4, None, None)),
        (rate_difference(0, 0, 98), (0, -0.0196, 0.0196)),
        (rate_difference(20, 10, 98), (0.1020, -0.0074, 0.2074)),
    ],
)
def test_intervals(estimate, expected):
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx(expected, abs=1e-4)


def test_the_odds_count_what_the_fights_show():
    scenario = load_scenario("checkpoint", {"set": {"modern.armor-wear.ac_lost": 9}})
    odds = simulate(scenario, 6, seed=2).odds
    views = [simulated_fight(scenario, 2, number).view(GM) for number in range(1, 7)]
    everyone = [each for view in views for each in view["combatants"].values()]
    assert +Counter({side: won.fights for side, won in odds.wins.items()}) == Counter(
        view["winner"] for view in views
    )
    assert {bar.value: bar.fights for bar in odds.rounds.histogram} == Counter(
        view["round"] for view in views
    )
    hurt = sum(bool(limb["conditions"]) for each in everyone for limb in each["limbs"].values())
    broken = sum("broken" in a["conditions"] for each in everyone for a in each["armor"].values())
    assert hurt and broken
    assert odds.injuries.mean.value == pytest.approx(hurt / 6)
    assert odds.broken_armor.mean.value == pytest.approx(broken / 6)


def test_deaths_fall_to_the_side_that_suffers_them():
    giant = {"side": "a", "position": [0, 0], "health": 900, "weapons": ["ruin"]}
    scenario = {
        "weapons": {"ruin": {"damage": "100d6"}},
        "combatants": {"giant": giant, "mouse": {"side": "b", "position": [1, 0], "health": 1}},
        "rules": {"preset": "d20"},
    }
    for sheet in scenario["combatants"].values():
        sheet["hit_points"] = sheet.pop("health")
    deaths = simulate(scenario, 3, seed=1).odds.deaths
    assert {side: each.value for side, each in deaths.by_side.items()} == {"a": 0, "b": 1}


def test_pairs_share_their_seeds():
    same = as_json("simulate duel -n 8 --seed 1 --against house")
    assert same["odds"] == same["against"]
    assert same["difference"]["rounds"]["histogram"] == [{"value": 0, "fights": 8, "example": 1}]
    other = as_json("simulate duel -n 8 --seed 1 --rules d20 --against house")
    assert other["against"] == same["odds"]
    own, rival, less = (
        other[key]["rounds"]["mean"]["value"] for key in ("odds", "against", "difference")
    )
    assert less == pytest.approx(own - rival) != 0


def test_workers_change_nothing():
    line = "simulate duel -n 8 --seed 1 --set modern.armor-wear.dr_lost=9 --against d20"
    text = vambrace(line).stdout
    assert text == vambrace(f"{line} --jobs 2").stdout
    assert all(each in text for each in ("Difference", "█", "built-in tactics"))


def test_a_saved_fight_is_the_one_that_was_counted():
    longest = as_json("simulate duel -n 6 --seed 1")["odds"]["rounds"]["histogram"][-1]
    vambrace(f"simulate duel -n 6 --seed 1 --save {longest['example']} --out a.replay")
    view = Recording.load("a.replay").resume().view(GM)
    assert view["round"] == longest["value"]
    assert view == as_json(f"run duel --seed 1/{longest['example']}")["view"]


def test_tactics_can_be_replaced():
    Path("quitter.py").write_text(QUITTER)
    result = as_json("simulate duel -n 3 --tactics quitter.py:Quitter")
    assert result["odds"]["draws"]["fights"] == 3
    assert "Quitter" in result["note"]
    assert "no subclass" in vambrace("simulate duel --tactics quitter:EndFight", 2).stderr


def test_tactics_that_are_stuck_name_the_fight():
    class Stuck(Tactics):
        def commands(self, fight):
            return iter(())

    with pytest.raises(BadInput, match=r"fight 1 \(seed 5/1\): the tactics found no legal"):
        simulate("duel", 2, seed=5, tactics=Stuck())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-n 0", "expected 1 to"),
        ("--jobs 0", "jobs: expected 1 to"),
        ("--save 1", "together"),
        ("-n 2 --save 3 --out a", "numbered 1 to 2"),
        ("--against hose", "house"),
        ("--tactics nothing", "MODULE:CLASS"),
    ],
)
def test_bad_options(options, cause):
    assert cause in vambrace(f"simulate duel {options}", 2).stderr


def test_replay_starts_at_a_round_and_follows_only_whom_the_viewer_knows():
    Path("s.toml").write_text(LURKER)
    turns = [json.dumps({"do": "end-turn", "actor": who}) for who in ["a", "b", "lurker"] * 2]
    Path("log.jsonl").write_text("\n".join(turns))
    vambrace("run s.toml --seed 1 --commands log.jsonl --out f.replay")

    def story(options):
        events = as_json(f"replay f.replay {options}")["events"]
        starts = [each for each in events if each["event"] in ("round-started", "turn-started")]
        return [each.get("actor") or each["round"] for each in starts]

    assert story("--round 2") == [2, "a", "b", "lurker", 3, "a"]
    assert story("--follow lurker") == [1, "lurker", 2, "lurker", 3]
    assert story("--follow b --round 2 --as alice") == [2, "b", 3]
    assert "rounds 1 to 3" in vambrace("replay f.replay --round 4", 2).stderr
    hidden = vambrace("replay f.replay --follow lurker --as alice", 2).stderr
    absent = vambrace("replay f.replay --follow lurked --as alice", 2).stderr
    assert hidden == absent.replace("lurked", "lurker")


HOUSE_RULED = """
rules = { preset = "d20", with = ["fantasy.armor-as-dr"] }
[combatants]
a = { side = "a", position = [0, 0], weapons = ["longsword"], armor = ["full-plate"] }
b = { side = "b", position = [1, 0], weapons = ["longsword"] }
"""


def test_a_comparison_opens_with_every_rule_that_differs():
    Path("s.toml").write_text(HOUSE_RULED)
    line = "simulate s.toml -n 2 --seed 1 --without core.climbing --against"
    assert vambrace(f"{line} d20 --html odds.html").stdout.splitlines()[2:4] == [
        "Only in these rules: fantasy.armor-as-dr",
        "Only in d20: core.climbing",
    ]
    assert "Only in these rules: fantasy.armor-as-dr" in unpacked(Path("odds.html").read_text())
    as_written = as_json(f"{line} scenario")
    assert as_written["odds"] == as_written["against"]
    assert as_written["changes"] == {
        "only_here": [],
        "only_against": ["core.climbing"],
        "parameters": {},
        "settings": {},
        "combatants": [],
        "ignored": [],
    }


def test_a_comparison_names_parameters_and_gear_or_that_nothing_differs():
    line = "simulate duel -n 1 --against scenario"
    assert "No rule differs from scenario." in vambrace(line).stdout
    tuned = load_scenario("duel", {"set": {"modern.armor-wear.dr_lost": 9}})
    assert simulate(tuned, 1, against="scenario").changes.lines("it") == [
        "modern.armor-wear.dr_lost: 9 in these rules, 2 in it"
    ]
    sheets = {"a": {"side": "a", "position": [0, 0]}, "b": {"side": "b", "position": [1, 0]}}
    sheets["a"]["weapons"] = ["knife"]
    changes = simulate({"combatants": sheets}, 1, against={"gear": ["saga"]}).changes
    assert (changes.only_here, changes.only_against, changes.combatants) == ([], [], ["a", "b"])


def test_a_comparison_tells_what_only_the_other_rules_ignore():
    a = {"side": "a", "position": [0, 0], "feats": ["power-attack"]}
    scenario = {"combatants": {"a": a, "b": {"side": "b", "position": [1, 0]}}}
    lines = simulate(scenario, 1, against={"without": ["core.power-attack"]}).changes.lines("it")
    assert lines[0] == "Only in these rules: core.power-attack"
    assert [line.startswith("Ignored only in it: combatants.a.feats") for line in lines[1:]] == [
        True
    ]
