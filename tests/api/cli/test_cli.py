import json
from pathlib import Path

import pytest
from random_play import SKIRMISH
from typer.testing import CliRunner

from vambrace import Recording
from vambrace.cli.main import app

DUEL = """
name = "[bold]\\u001b[31m"
[combatants]
a = { name = "[red]\\u001b]0;A", side = "a", position = [0, 0], initiative = 9, weapons = ["longsword"] }
b = { side = "b", position = [1, 0], initiative = 1, health = 20, armor = ["chain-shirt"] }
"""  # noqa: E501


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("duel.toml").write_text(DUEL)


def vambrace(*arguments, code=0):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def test_a_run_is_replayed_word_for_word_and_verifies():
    story = vambrace("run", "checkpoint", "--seed", 7, "--out", "a.replay").stdout
    assert all(text in story for text in ("Round 1", "+7 training", "The fight is over", "limbs"))
    assert vambrace("replay", "a.replay").stdout == story
    assert "a.replay: same" in vambrace("verify", "a.replay").stdout


def test_a_replay_as_a_player_holds_no_secret():
    vambrace("run", SKIRMISH, "--seed", 1, "--out", "a.replay")
    assert "In secret" in vambrace("replay", "a.replay").stdout
    assert "secret" not in vambrace("replay", "a.replay", "--as", "alice").stdout
    assert "did you mean 'alice'" in vambrace("replay", "a.replay", "--as", "alcie", code=2).stderr


def test_a_log_is_played_with_its_dice_and_users_text_stays_text():
    dice = {"attack": [15], "location": [9], "damage": [5], "b.armor-save": [20]}
    line = json.dumps({"do": "attack", "actor": "a", "target": "b", "dice": dice})
    Path("log.jsonl").write_text(f"\ufeff\r\n{line}\r\n")
    story = vambrace("run", "duel.toml", "--commands", "log.jsonl").stdout
    assert "[red]\\x1b]0;A attacks b with longsword: d20 [15]* against Defense 14" in story
    assert "DR 3 (+3 chain-shirt), 2 through" in story
    assert "\x1b" not in story


def test_rules_can_be_changed_from_the_command_line():
    changes = ["--rules", "d20-modern", "--without", "core.run", "--with", "fantasy.hit-location"]
    changes += ["--set", "core.falling.dice=1d8", "--set", "core.flanking.bonus=3"]
    vambrace("run", "duel.toml", "--out", "a.replay", *changes)
    rules = Recording.load("a.replay").header.rules
    assert (rules["core.falling"]["dice"], rules["core.flanking"]["bonus"]) == ("1d8", 3)
    assert rules.keys() & {"core.run", "fantasy.hit-location"} == {"fantasy.hit-location"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "missing.toml"], "missing.toml: No such file"),
        (["run", "chekpoint"], "did you mean 'checkpoint'?"),
        (["run", "duel.toml", "--rules", "huose"], "did you mean 'house'?"),
        (["run", "duel.toml", "--set", "dc"], "expected RULE.PARAMETER=VALUE"),
        (["run", "duel.toml", "--set", "core.size.x=1"], "--set core.size.x: unknown parameter"),
        (["run", "duel.toml", "--with", "core.sise"], "--with: unknown rule"),
        (["run", "duel.toml", "--out", "duel.toml"], "would overwrite this input"),
        (["run", "duel.toml", "--out", "no/such/folder"], "no/such/folder: cannot be saved"),
        (
            ["run", "duel.toml", "--commands", "log.jsonl"],
            r"line 2: it is not [red]\x1b]0;A's turn",
        ),
        (["run", "duel.toml", "--commands", "duel.toml"], "duel.toml: line 2: Expecting value"),
        (["replay", "duel.toml"], "duel.toml: not a Vambrace recording"),
        (["verify", "."], ".: Is a directory"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(arguments, message):
    Path("log.jsonl").write_text('{"do": "end-turn", "actor": "a"}\n' * 2)
    result = vambrace(*arguments, code=2)
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    assert message in result.stderr
    assert Path("duel.toml").read_text() == DUEL


def test_verify_exits_1_for_a_difference_and_2_for_a_cut_file():
    vambrace("run", "duel.toml", "--out", "a.replay")
    recording = Recording.load("a.replay")
    recording.header.rules["core.defense"]["start"] = 11
    recording.save("b.replay")
    Path("c.replay").write_bytes(Path("a.replay").read_bytes()[:-50])
    assert "b.replay: different (step 0" in vambrace("verify", "b.replay", code=1).stdout
    results = json.loads(vambrace("verify", "--json", "c.replay", "a.replay", code=2).stdout)
    assert [each["verdict"] for each in results] == ["cut", "same"]


def test_rules_lists_each_with_its_parameters():
    listed = {each["id"]: each for each in json.loads(vambrace("rules", "--json").stdout)}
    assert listed["modern.first-aid"]["parameters"]["dc"] == 12
    assert "modern.first-aid" in vambrace("rules").stdout


def test_rules_gives_the_parameters_as_a_ruleset_tunes_them():
    asked = ["saga.stun-tracker", "--rules", "house", "--set", "saga.stun-tracker.dc=12"]
    (entry,) = json.loads(vambrace("rules", *asked, "--json").stdout)
    assert entry["parameters"] == {"dc": 12, "skill": "endurance", "save": "fortitude"}


def test_a_pipe_gets_utf_8_whatever_its_encoding():
    result = CliRunner(charset="cp1252").invoke(app, ["run", "duel", "--seed", "1"])
    assert (result.exit_code, "→" in result.stdout_bytes.decode()) == (0, True)


def test_rules_filters_and_explains():
    def ids(*arguments):
        return [each["id"] for each in json.loads(vambrace("rules", "--json", *arguments).stdout)]

    assert ids("stars.gravity-s*") == ids("Stars.Gravity-Speed") == ["stars.gravity-speed"]
    assert {each.split(".")[0] for each in ids("fantasy")} == {"fantasy"}
    assert "modern.armor-wear" in set(ids("armor")) - set(ids("--rules", "d20-modern"))
    explained = vambrace("rules", "modern.limb-pools").stdout
    assert all(
        each in explained for each in ("Ruling", "crippled_at = -10", "house (cripple_first")
    )
    assert "did you mean 'modern.dying'" in vambrace("rules", "modern.dieing", code=2).stderr
