"""`vambrace serve SCENARIO`, run again on the same database."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from vambrace.cli.main import app
from vambrace.server import Tables, create_app

SCENARIO = """
[combatants]
vex = { player = "alice", side = "crew", position = [1, 2] }
dog = { side = "station", position = [3, 2] }
"""
STEP = {"do": "set-position", "target": "dog", "to": [5, 5]}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("vambrace.server.process.run", lambda *_: None)
    monkeypatch.setattr("vambrace.cli.commands.serve.log_to_standard_error", lambda _: None)
    (tmp_path / "fight.toml").write_text(SCENARIO)
    return tmp_path


def run(*arguments):
    common = ["--json", "--port", "0", "--database", "sqlite:///fights.sqlite"]
    return CliRunner().invoke(app, ["serve", *common, *arguments])


def serve(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout.splitlines()[-1])


def ask(link, route, body=None, method=None):
    fight, token = link.rpartition("/")[2].split("#")
    with TestClient(create_app(Tables("sqlite:///fights.sqlite"), "k" * 16)) as client:
        return client.request(
            method or ("POST" if body else "GET"),
            f"/v1/fights/{fight}/{route}",
            json=body,
            headers={"Authorization": f"Bearer {token}"},
        )


def played(*arguments):
    links = serve(*arguments)
    assert ask(links["gm"], "commands", STEP).status_code == 200
    return links


def test_it_goes_on_and_old_and_new_links_work(folder):
    first = played("fight.toml")
    ask(first["gm"], "commands", {"do": "set-control", "target": "dog", "players": ["bob"]})
    (folder / "fight.toml").write_text("# A comment is no change.\n" + SCENARIO)
    again = serve(str(folder / "fight.toml"))
    assert (first["resumed"], again["resumed"], again["fight"]) == (False, True, first["fight"])
    for link in (first["gm"], first["players"]["alice"], again["gm"], *again["players"].values()):
        assert ask(link, "view").json()["view"]["combatants"]["dog"]["position"] == [5, 5]
    assert ask(again["players"]["bob"], "seats").status_code == 403


def test_restarts_add_no_seats_and_a_revoked_seat_loses_every_link():
    starts = [serve("fight.toml"), serve("fight.toml")]
    gm = starts[0]["gm"]
    [alice] = [each["seat"] for each in ask(gm, "seats").json() if each["player"]]
    ask(gm, f"seats/{alice}", method="DELETE")
    starts.append(serve("fight.toml"))
    assert [ask(each["players"]["alice"], "view").status_code for each in starts] == [401, 401, 200]


def test_new_starts_another_which_is_then_the_one_that_goes_on():
    first, second = played("fight.toml"), serve("fight.toml", "--new")
    assert first["fight"] != second["fight"] == serve("fight.toml")["fight"]


def test_scenarios_of_one_name_are_kept_apart(folder):
    (folder / "other").mkdir()
    for path in ("checkpoint.toml", "other/checkpoint.toml"):
        (folder / path).write_text(SCENARIO)
    names = ("checkpoint", "checkpoint.toml", "other/checkpoint.toml")
    fights = [serve(name)["fight"] for name in names]
    assert len(set(fights)) == 3
    assert [serve(name)["fight"] for name in names] == fights


def test_after_a_change_it_asks_which_is_meant(folder):
    first = played("fight.toml")
    assert "--resume" in (refused := run("fight.toml", "--rules", "saga")).output
    (folder / "fight.toml").write_text(SCENARIO.replace("[3, 2]", "[4, 2]"))
    assert (refused.exit_code, run("fight.toml").exit_code) == (2, 2)
    (folder / "fight.toml").write_text("half an edit")
    assert serve("fight.toml", "--resume")["fight"] == first["fight"]


def test_a_change_before_the_first_command_just_starts_anew():
    assert serve("fight.toml")["fight"] != serve("fight.toml", "--rules", "saga")["fight"]


def test_a_finished_fight_goes_on_since_its_scene_may():
    first = serve("fight.toml")
    ask(first["gm"], "commands", {"do": "end-fight"})
    output = run("fight.toml").output
    assert "which is over; --new starts another" in output
    assert first["fight"] in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--new"], "need a SCENARIO"),
        (["fight.toml", "--resume"], "no fight of it"),
        (["fight.toml", "--resume", "--new"], "give no --new"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused(arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, cause in result.output) == (2, True)
