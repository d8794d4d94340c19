"""The examples and the server's benchmarks, run as a reader would run them."""

import os
import subprocess
import sys
from importlib import import_module

from paths import ROOT

from vambrace import GM, Recording


def lines_of(*command, **settings):
    settings = {**os.environ, **settings}
    done = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def test_the_embedded_host_plays_an_evening_and_applies_each_racing_command_once():
    assert lines_of(sys.executable, ROOT / "examples/embedded_host.py") == [
        "At the door, Alice sees: vex",
        "With the door open: snag vex",
        "The goblin runs, and alice is asked: opportunity",
        "Vex fells it with her longsword.",
        # Of 60, nine darts stand; a night heals one for each of her six levels.
        "Vex has 51 hit points, and 57 after a night.",
        "Under the new house rule, her chain shirt has DR 4.",
        "Alice comes back, and reads that the second fight was won by the crew.",
        "The recording runs again exactly.",
    ]


def test_no_acknowledged_command_is_lost_or_doubled_by_a_kill(database, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    kills = import_module("kills")
    outcome = kills.run(database, tmp_path / "log", kills=3, tables=3)
    assert [kills.faults(*each).total() for each in outcome.items()] == [0, 0, 0]
    assert sum(each.resent.total() for each in outcome) > 0

    # The same audit finds a command that is missing, and one too many.
    witness, recording = max(outcome.items(), key=lambda each: len(each[0].acknowledged))
    fight = recording.resume()
    fight.submit({"do": "undo"}, by=GM)
    assert kills.faults(witness, Recording.of(fight))["histories_differ"] == 1
    witness.acknowledged.append((len(fight.steps), "never-stored", []))
    assert kills.faults(witness, recording)["lost"] == 1
