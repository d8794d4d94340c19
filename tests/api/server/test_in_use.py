"""The examples and the server's benchmarks, run as a reader would run them."""

import os
import shutil
import subprocess
import sys
from importlib import import_module

import pytest
from paths import ROOT

from vambrace import GM, Recording
from vambrace.server import create_app


def lines_of(*command, **settings):
    settings = {**os.environ, **settings}
    done = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def test_the_embedded_host_applies_each_racing_command_once():
    lines = lines_of(sys.executable, ROOT / "examples/embedded_host.py")
    assert lines[0] == "After ten darts and an undo, the golem has 91."
    assert lines[1] == "Alice comes back to 11 events."
    assert lines[2] == "The recording runs again exactly."


@pytest.fixture
def node():
    if shutil.which("node"):
        for command in (["node"], ["node", "--experimental-websocket"]):
            tried = subprocess.run([*command, "-e", "WebSocket.OPEN"], capture_output=True)
            if tried.returncode == 0:
                return command
    pytest.skip("no Node 20.10 or later")


def test_the_node_client_plays_two_seats_and_misses_nothing_while_away(node, start, sqlite):
    key = "the-key-of-the-node-client"
    worker = start(sqlite, lambda tables: create_app(tables, key))
    script, url = ROOT / "examples/node-client/play.mjs", f"http://127.0.0.1:{worker.port}"
    lines = lines_of(*node, script, url, VAMBRACE_SERVICE_KEY=key)
    assert "bob is refused: not-yours" in lines
    assert lines.count("bob sees turn-started vex") == 2
    assert lines.count("bob sees turn-started rook") == 1
    assert lines.index("bob comes back") < lines.index("bob sees turn-started rook")
    assert "alice is asked: opportunity" in lines
    assert "round 2: rook is at 6,1" in lines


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
