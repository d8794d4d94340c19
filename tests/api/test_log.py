"""What a host's structlog hears, and what it never does."""

import json
import subprocess
import sys

import pytest
import structlog
from typer.testing import CliRunner

from vambrace import GM, Encounter, Recording, Rejected, Workers, check, load_scenario, simulate
from vambrace.cli.main import app

SHEETS = {
    "vex": {"side": "crew", "player": "alice", "own_dice": True, "position": [1, 1]}
    | {"initiative": 90, "weapons": ["longsword"]},
    "guard": {"side": "station", "position": [2, 1], "health": 7351},
    "sniper": {"side": "station", "position": [8, 8], "hidden": True},
}


@pytest.fixture
def heard():
    capture = structlog.testing.LogCapture()
    structlog.configure(processors=[structlog.contextvars.merge_contextvars, capture])
    with structlog.contextvars.bound_contextvars(request="r1"):
        yield capture.entries
    structlog.reset_defaults()


def line(event, level, **fields):
    return {"event": event, "log_level": level, "request": "r1", **fields}


def test_steps_prompts_and_rejections_have_these_fields_and_no_secret(heard):
    fight = Encounter(load_scenario({"combatants": SHEETS}), "the-seed", id="f1")
    with pytest.raises(Rejected, match="sniper"):
        fight.submit({"do": "end-turn", "actor": "sniper", "id": "c0"}, by="alice")
    with pytest.raises(Rejected):
        fight.submit({"do": "my password"}, by=GM)
    with pytest.raises(Rejected):
        fight.amend(1, {"do": "end-turn", "actor": "vex"}, by="alice")
    attack = {"do": "attack", "actor": "vex", "target": "guard", "id": "c1", "meta": {"a": "b"}}
    fight.submit(attack | {"dice": {"damage": [7]}}, by="alice")
    alices = {"encounter": "f1", "player": "alice"}
    refused, unread = {"rule": None, **alices}, {"command": None, "command_id": None}
    code = heard[0]["code"]
    assert heard == [
        line("rejected", "info", command="end-turn", command_id="c0", code=code, **refused),
        line("rejected", "info", code="unknown-command", **unread, **refused | {"player": None}),
        line("rejected", "info", code="gm-only", **unread, **refused),
        line("step", "debug", command="attack", command_id="c1", revision=2, **alices),
        line("prompt", "debug", encounter="f1", kind="roll", rule=None, revision=2),
    ]
    secrets = ("the-seed", "sniper", "guard", "vex", "7351", "password")
    assert [word for word in secrets if word in json.dumps(heard)] == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_simulation_logs_alike_whatever_the_workers(heard, jobs):
    simulate("duel", 2, seed="the-seed", workers=Workers(jobs))
    assert all(each.pop("rounds") >= 1 for each in heard[1:3])
    assert heard == [
        line("simulation-started", "info", fights=2, rulesets=1, jobs=jobs),
        line("fight-simulated", "debug", fight=1),
        line("fight-simulated", "debug", fight=2),
        line("simulation-finished", "info", fights=2),
    ]


def test_a_check_logs_each_verdict_but_not_why_a_file_is_unreadable(heard, tmp_path):
    good, bad = tmp_path / "a.replay", tmp_path / "b.replay"
    Recording.of(Encounter(load_scenario("duel"), 1)).save(good)
    bad.write_text("hello")
    check(tmp_path)
    unchanged = {"rules": [], "updated": False}
    assert heard == [
        line("check-started", "info", recordings=2, update=False),
        line("recording-checked", "debug", file=str(good), verdict="same", **unchanged),
        line("recording-checked", "debug", file=str(bad), verdict="unreadable", **unchanged),
        line("check-finished", "info", counts={"same": 1, "unreadable": 1}),
    ]


@pytest.mark.parametrize("words", ["--verbose run duel", "run duel --verbose", "-v run duel -v"])
def test_verbose_writes_to_standard_error_alone(words):
    quiet = CliRunner().invoke(app, ["run", "duel", "--seed", "1"])
    loud = CliRunner().invoke(app, [*words.split(), "--seed", "1"])
    lines = [json.loads(each) for each in loud.stderr.splitlines() if each.startswith("{")]
    assert (loud.exit_code, loud.stdout, "{" in quiet.stderr) == (0, quiet.stdout, False)
    assert (lines[0]["event"], lines[0]["revision"]) == ("step", 2)
    assert not structlog.is_configured()


def test_structlog_is_not_imported_until_the_host_does():
    script = (
        "import sys, vambrace, vambrace.cli.main\n"
        "vambrace.simulate('duel', 1)\n"
        "vambrace.Encounter(vambrace.load_scenario('duel')).auto()\n"
        "sys.exit('structlog' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
