"""One run reports all of a file's errors, and none that merely follows from another."""

import json
import pickle

import pytest

from vambrace import BadInput, Encounter, load_scenario
from vambrace.encounters.command_log import dice_report, play_log

DUEL = {
    "rules": {"preset": "d20"},
    "combatants": {
        "a": {"side": "a", "position": [0, 0], "initiative": 9, "weapons": ["longsword"]},
        "b": {"side": "b", "position": [1, 0], "initiative": 1},
    },
}
for sheet in DUEL["combatants"].values():
    sheet["hit_points"] = 30


def errors_of(action, *arguments):
    with pytest.raises(BadInput) as caught:
        action(*arguments)
    return caught.value.errors


def test_a_scenario(tmp_path):
    file = tmp_path / "bad.toml"
    file.write_text("""
        nmae = "Bad"
        rules = { with = ["modern.frist-aid"], set = { "core.criticals.nope" = 1 } }
        map = { width = 5, height = 5, zones = { z = { area = [0, 0, 9, 1] } } }
        weapons.axe = { damage = "1x8", hands = 3 }
        templates.t = { sdie = "x" }
        [combatants]
        a = { side = "a", postion = [0, 0], weapons = ["axe", "longswrod"], level = "high" }
        b = { template = "t", position = [7, 7], feats = ["power-atack"] }
        c = { side = "c", position = [1, 1], conditions = ["pronne"], armor = ["nope"] }
        d = { side = "d", position = [1, 1], abilities = { str = "x", dex = -1 } }
    """)
    errors = errors_of(load_scenario, file)
    assert {each.file for each in errors} == {str(file)}
    assert sorted(each.place for each in errors) == [
        *("combatants.a.level", "combatants.a.postion", "combatants.a.weapons"),
        *("combatants.b.feats", "combatants.b.position"),
        *("combatants.c.armor", "combatants.c.conditions"),
        *("combatants.d.abilities.dex", "combatants.d.abilities.str", "combatants.d.position"),
        *("map.zones.z.area", "nmae", "rules.set.core.criticals.nope", "rules.with"),
        *("templates.t.sdie", "weapons.axe.damage", "weapons.axe.hands"),
    ]


def test_a_ruleset(tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text('preset = "d21"\nwith = ["a.b", "c.d"]\nwithuot = []\nset."e.f.g" = 1')
    places = [each.place for each in errors_of(load_scenario, DUEL, file)]
    assert places == ["withuot", "preset", "with", "with", "set.e.f.g"]


def test_past_fifty_it_stops_and_says_so():
    sheets = {f"c{number}": {"sdie": "x"} for number in range(2000)}
    with pytest.raises(BadInput) as caught:
        load_scenario({"combatants": sheets})
    lines = str(pickle.loads(pickle.dumps(caught.value))).split("\n")
    assert (len(lines), lines[-1]) == (51, "there are more errors than these 50")


def test_a_json_file_may_name_its_schema(tmp_path):
    for name, data in (("s.json", DUEL), ("r.json", {"preset": "brawn"})):
        (tmp_path / name).write_text(json.dumps({"$schema": "any.json", **data}))
    assert "brawn.weapon-breakage" in str(
        load_scenario(tmp_path / "s.json", tmp_path / "r.json").ruleset.rules
    )


def played(tmp_path, text):
    fight = Encounter(load_scenario(DUEL), 1)
    (tmp_path / "log").write_text(text)
    play_log(fight, tmp_path / "log")
    return fight


def test_a_command_log(tmp_path):
    log = """{"do": "end-turn", "actor": "b"}
        {"do": "end-turn", "actor": "b"}
        {"do": "atack"}
        {"do"
        {"do": "add-combatant", "target": "c", "sheet": {}}
        {"do": "attack", "actor": "c", "target": "e"}
        {"do": "attack", "actor": "a", "target": "c", "dice": {"atack": [1]}}
    """
    places = [each.place for each in errors_of(played, tmp_path, log)]
    assert places == ["line 1", "line 3", "line 4", "line 6", "line 7"]


@pytest.mark.parametrize("text", ["", "\n \n", "[]"])
def test_an_empty_log_is_refused(tmp_path, text):
    assert [each.cause for each in errors_of(played, tmp_path, text)] == ["it holds no command"]


def test_a_log_may_be_one_array_and_its_dice_are_counted(tmp_path):
    blow = {"do": "attack", "actor": "a", "target": "b", "dice": {"attack": [15, 3, 4]}}
    fight = played(tmp_path, json.dumps([blow], indent=2))
    assert dice_report(fight) == "Dice: 1 seed roll (1 damage), 2 unused faces (2 attack)."
