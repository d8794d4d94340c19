"""Names are printed as typed, and words fit their numbers."""

import json

import pytest
from typer.testing import CliRunner

from vambrace.cli.main import app
from vambrace.ecs.text import printable
from vambrace.encounters.narration.narrator import Narrator
from vambrace.formats.spelling import hint
from vambrace.rules.loading.library import known_rules

NAMES = ["山田\u3000太郎", "Jean\xa0Luc", "👩\u200d🚀", "Unit 1 rounds", "To: → go"]


def run(tmp_path, *arguments, preset="d20", command="run", **sheet):
    a = {"side": "a", "position": [0, 0], "hit_points": 3, **sheet}
    b = {"side": "b", "position": [1, 0], "hit_points": 3}
    file = tmp_path / "s.json"
    file.write_text(json.dumps({"rules": {"preset": preset}, "combatants": {"a": a, "b": b}}))
    return CliRunner().invoke(app, [command, str(file), "--seed", "1", *arguments])


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_as_typed_in_the_story_and_in_an_error(tmp_path, name):
    assert f"{name} attacks" in run(tmp_path, name=name, initiative=30).stdout
    assert f"'{name}'" in run(tmp_path, weapons=[name]).stderr


def test_what_could_drive_a_terminal_is_spelled_out():
    assert printable("a\x1b[2J\x9b\r\u202eb") == r"a\x1b[2J\x9b\r\u202eb"


def test_each_error_has_a_line(tmp_path):
    result = run(tmp_path, level="x\ny", speed="fast")
    assert (result.exit_code, result.stderr.count("\n")) == (2, 2)


@pytest.mark.parametrize("more", [("run",), ("simulate", "-n", "2")])
def test_what_is_ignored_goes_to_standard_error(tmp_path, more):
    result = run(tmp_path, *more[1:], "--json", command=more[0], health=5)
    assert "s.json: ignored: combatants.a.health: no rule in play reads it" in result.stderr
    assert json.loads(result.stdout)


@pytest.mark.parametrize(("preset", "shown"), [("d20", False), ("fantasy", False), ("house", True)])
def test_the_summary_has_an_armors_dr_only_where_it_applies(tmp_path, preset, shown):
    summary = run(tmp_path, preset=preset, armor=["full-plate"]).stdout.split("Combatant")[-1]
    assert ("DR " in summary, "AC " in summary) == (shown, True)


def test_a_noun_follows_its_number():
    known_rules()
    told = [
        Narrator({}).tell({"event": "exerted", "actor": "a", "effort": "run", "left": left})
        for left in (1, 2)
    ]
    assert told == ["a's run leaves 1 fatigue point.", "a's run leaves 2 fatigue points."]


def test_short_durations_are_in_rounds():
    told = [
        Narrator({}).tell({"event": "time-passed", "seconds": seconds})
        for seconds in (6, 18, 60, 90, 7, 3606)
    ]
    spelled = [each.removeprefix("Time passes: ").removesuffix(".") for each in told]
    assert spelled == ["1 round", "3 rounds", "1 min", "15 rounds", "7 s", "1 h 6 s"]


def test_a_name_like_no_other_gets_the_choices():
    assert hint("invisible", ["disabled", "prone"]) == "choose from 'disabled', 'prone'"
    assert hint("glock-17", ["ak-47", "mp5"]) == "choose from 'ak-47', 'mp5'"
    assert hint("strength", ["str", "dex"]) == "did you mean 'str'?"
    assert hint("beretta", ["beretta-92f", "mp5"]) == "did you mean 'beretta-92f'?"
