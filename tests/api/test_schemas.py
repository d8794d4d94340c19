import json
import tomllib
from functools import cache

import pytest
from jsonschema import Draft202012Validator
from paths import ROOT
from random_play import played
from typer.testing import CliRunner

from vambrace import GM, json_schema
from vambrace.cli.main import app
from vambrace.encounters.scenario.loading import examples
from vambrace.formats.wire import to_json_ready
from vambrace.rules.loading import library
from vambrace.rules.loading.reference import entries

DUEL = {"combatants": {"vex": {"side": "crew", "position": [0, 0]}}}


@cache
def validator(name):
    return Draft202012Validator(json_schema(name))


def validate_each(name, tag, messages):
    """One message of each shape, against its own kind, since trying every kind is slow."""
    kinds = validator(name).schema["$defs"]
    shapes = {(each[tag], *each): each for each in messages}
    assert len(shapes) > 10
    for message in shapes.values():
        Draft202012Validator(kinds[message[tag]]).validate(message)
    validator(name).validate(message)


@pytest.mark.parametrize("path", [*examples().values(), *ROOT.glob("examples/*/scenario.toml")])
def test_shipped_scenarios_validate(path):
    validator("scenario").validate(tomllib.loads(path.read_text()))


def test_shipped_presets_catalogs_and_every_default_validate():
    for name in library.preset_files():
        validator("ruleset").validate(library.preset(name))
    for name in library.catalog_names():
        validator("scenario").validate(DUEL | library.catalog(name))
    validator("scenario").validate(DUEL | {"bodies": library.body_plans()})
    validator("ruleset").validate({"rules": {"with": [entry.id for entry in entries()][::20]}})


def test_the_messages_of_random_play_validate():
    commands, events = [], []
    for seed in range(3):
        for number, fight in enumerate(played(seed, 50)):
            view = fight.view(GM)
            viewers = (GM, "alice", "a spectator")
            events += [event for each in viewers for event in fight.steps[-1].seen_by(each)]
            if number:
                commands.append(to_json_ready(fight.steps[-1].command))
            if number % 20 == 0 or fight.pending:
                commands += fight.options(view["turn"], by=GM)
                for each in viewers:
                    validator("view").validate(json.loads(json.dumps(fight.view(each))))
    validate_each("command", "do", commands)
    validate_each("event", "event", json.loads(json.dumps(events)))
    assert not validator("view").is_valid(view | {"rond": 1})


def sheet(**keys):
    return {"combatants": {"vex": DUEL["combatants"]["vex"] | keys}}


FALL = {"do": "fall", "target": "vex"}


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("scenario", sheet(health=3, meta=[1.5]), sheet(helth=3)),
        ("scenario", sheet(speed="9 m"), sheet(speed="9 mm")),
        ("scenario", DUEL | {"map": {"file": "a.uvtt"}}, DUEL | {"map": {"fiel": "a.uvtt"}}),
        (
            "scenario",
            DUEL | {"weapons": {"axe": {"damage": "2d6 + 1"}}},
            DUEL | {"weapons": {"axe": {"damage": "2e6"}}},
        ),
        ("ruleset", {"with": ["stars.gravity-*"]}, {"with": ["modern.frist-aid"]}),
        ("ruleset", {"set": {"modern.first-aid.dc": 9}}, {"set": {"modern.first-aid.cd": 9}}),
        (
            "ruleset",
            {"set": {"modern": {"first-aid": {"dc": 9}}}},
            {"set": {"modern": {"first-aid": {"dc": "hard"}}}},
        ),
        ("command", FALL | {"distance": "9 m", "info": {}}, FALL | {"distanse": "9 m"}),
        ("event", {"event": "door-moved", "door": "a"}, {"event": "door-moved", "dor": "a"}),
    ],
)
def test_a_misspelling_does_not_validate(name, right, wrong):
    validator(name).validate(right)
    assert not validator(name).is_valid(wrong)


def test_the_command_prints_a_schema_or_offers_the_nearest():
    printed = json.loads(CliRunner().invoke(app, ["schema", "view"]).stdout)
    Draft202012Validator.check_schema(printed)
    assert printed["properties"]["time"] == {"type": "integer", "description": "In seconds."}
    refused = CliRunner().invoke(app, ["schema", "veiw"])
    assert refused.exit_code == 2
    assert "did you mean 'view'" in refused.stderr
