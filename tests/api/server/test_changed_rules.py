"""A stored fight whose plugin has since been left out, or changed."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from structlog.testing import capture_logs

from vambrace.ecs.dispatch.rule import Rule

PLAYED_WITH_A_PLUGIN = '''
from pathlib import Path
from vambrace import GM, Encounter, Recording, load_scenario, storage
from vambrace.rules.kit import ARMOR_HIT, Component, Rule
from vambrace.server.store.database import Database, Entry
from vambrace.server.messages import Seat

class Dents(Component, frozen=True, tag="our-dents"):
    count: int
    kind: str = "deep"

class Denting(Rule, frozen=True):
    """Blows leave dents."""
    id = "our.denting"
    depth: int = 1

    @ARMOR_HIT.reacts()
    def dent(self, layer):
        layer.piece.set(Dents(layer.piece.get(Dents, Dents(0)).count + self.depth))

a = {"side": "a", "position": [0, 0], "initiative": 90, "weapons": ["longsword"], "player": "al"}
b = {"side": "b", "position": [1, 0], "health": 90, "armor": ["full-plate"]}
scenario = load_scenario({"combatants": {"a": a, "b": b}}, {"with": ["our.denting"]})
fight, snapshots = Encounter(scenario, 1), []
dice = {"attack": [19], "location": [9], "damage": [1]}
for _ in range(2):
    fight.submit({"do": "attack", "actor": "a", "target": "b", "dice": dice}, by=GM)
    snapshots.append(storage.snapshot(fight))
    for name in "ab":
        fight.submit({"do": "end-turn", "actor": name}, by=GM)
assert "our-dents" in str(Recording.of(fight).steps[4].patches)
database = Database(Path("fights.db"))
database.create(Entry("a" * 24, storage.steps_from(fight, 0), snapshots[0]), [Seat("s", "al", "t")])
database.close()
Recording.of(fight).save("fight.replay")
Path("view.json").write_bytes(fight.view_json("al"))
'''
FIGHT = "a" * 24


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    subprocess.run([sys.executable, "-c", PLAYED_WITH_A_PLUGIN], cwd=folder, check=True)
    return folder


@pytest.mark.parametrize("parameter", [None, "deepness", "depth"])
def test_it_is_viewed_and_downloaded_but_not_played(parameter, stored, start, tmp_path, request):
    """The rule is gone, or has a renamed parameter, or is as it was but lacks its component."""
    if parameter:
        fields = {"id": "our.denting", "__annotations__": {parameter: int}, parameter: 1}
        type(Rule)("Denting", (Rule,), {**fields, "__module__": __name__}, frozen=True)
        request.addfinalizer(lambda: Rule.declared.pop("our.denting"))
    shutil.copy(stored / "fights.db", tmp_path)
    worker = start(tmp_path / "fights.db")
    view = worker.call("GET", f"/{FIGHT}/view", "t").content
    assert (stored / "view.json").read_bytes() in view
    recording = worker.call("GET", f"/{FIGHT}/recording").content
    assert recording == (stored / "fight.replay").read_bytes()
    assert len(worker.get(FIGHT, "steps")["steps"]) == 7
    assert len(worker.get(FIGHT, "seats")) == 1
    socket = worker.join(FIGHT, "t", cursor=0, lines=True)
    assert socket.welcome["events"] == worker.get(FIGHT, "events", "t")["events"] != []

    with capture_logs() as lines:
        refused = worker.call("POST", f"/{FIGHT}/commands", json={"do": "end-turn", "actor": "a"})
    assert (refused.status_code, refused.json()["code"]) == (500, "rules-changed")
    name = "our-dents" if parameter == "depth" else "our.denting"
    assert name in refused.json()["reason"]
    assert [line["log_level"] for line in lines if name in str(line)] == ["error"]
    assert socket.ask("options", combatant="a")["code"] == "rules-changed"
    assert socket.ask("command", command={"do": "undo"})["code"] == "rules-changed"


def test_damaged_rows_are_a_logged_fault_of_the_server(start, tmp_path):
    worker = start(tmp_path / "fights.db")
    fight, _ = worker.create()
    with closing(sqlite3.connect(tmp_path / "fights.db")) as database, database:
        database.execute("update vambrace_fights set snapshot = x'00'")
    with capture_logs() as lines:
        assert worker.call("GET", f"/{fight}/view").status_code == 500
    assert [line["event"] for line in lines if line["encounter"] == fight] == ["failed"]
