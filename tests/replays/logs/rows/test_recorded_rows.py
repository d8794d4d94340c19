import pytest
from typer.testing import CliRunner

from vambrace import GM, Encounter, Recording, audit, load_scenario, recording_csv
from vambrace.cli.main import app
from vambrace.replays.logs.rows.reading import parse_csv


def fighter(side, x, initiative, weapon, **more):
    sheet = {"side": side, "position": [x, 0], "initiative": initiative, "hit_points": 30}
    return sheet | {"weapons": [weapon]} | more


SCENARIO = {
    "rules": {"preset": "d20"},
    "combatants": {
        "ada": fighter("us", 0, 20, "longsword", player="alice"),
        "orc": fighter("them", 1, 15, "longsword"),
        "bo": fighter("us", 2, 10, "longsword"),
        "lurker": fighter("them", 9, 5, "longsword", hidden=True),
    },
}


@pytest.fixture
def recording():
    fight = Encounter(load_scenario(SCENARIO), seed=1)
    attack = {"do": "attack", "actor": "ada", "target": "orc"}
    for command in (
        attack | {"dice": {"attack": [2]}},
        {"do": "undo"},
        attack | {"dice": {"attack": [15], "damage": [6]}, "end_turn": True},
        {"do": "end-turn", "actor": "orc"},
        {"do": "damage", "target": "lurker", "amount": 4},
        {"do": "undo"},
        {"do": "redo"},
        {"do": "move", "actor": "bo", "to": [5, 0], "dice": {"orc.attack": [3]}},
    ):
        fight.submit(command, by=GM)
    return Recording.of(fight)


def played(text):
    return [row for row in parse_csv(text).rows if row.verb != "initiative"]


def test_the_rows_hold_what_stands_and_what_the_map_gave(recording):
    attack, idle, harm, move, opening = played(recording_csv(recording))
    assert "flanking" in attack.notes
    assert (attack.roll, attack.total, attack.damage_dice, attack.hp_left) == ((15,), 17, (6,), 24)
    assert (idle.who.lower(), idle.does) == ("orc", "end-turn")
    assert (harm.who, harm.damage, harm.hp_left) == ("GM", 4, 26)
    assert "15 ft" in move.notes
    assert (opening.does, opening.roll, opening.result) == ("opportunity", (3,), "miss")


def test_the_rows_audit_clean(recording):
    found = audit(SCENARIO, parse_csv(recording_csv(recording)), strict=True)
    assert found.slips == []


def test_a_player_gets_only_what_they_saw(recording, tmp_path):
    recording.save(path := tmp_path / "a.replay")
    text = CliRunner().invoke(app, ["replay", str(path), "--csv", "--as", "alice"]).stdout
    assert text == recording_csv(recording.export("alice"))
    assert "lurker" not in text.lower()
    attack, opening, _ = played(text)
    assert (attack.roll, attack.damage, attack.hp_left) == ((15,), 6, None)
    assert (opening.roll, opening.total, opening.result) == ((), None, "miss")


def test_a_maneuver_is_written_and_read_with_its_kind():
    fight = Encounter(load_scenario(SCENARIO), seed=1)
    fight.submit({"do": "maneuver", "actor": "ada", "target": "orc", "kind": "trip"}, by=GM)
    text = recording_csv(Recording.of(fight))
    assert (played(text)[0].does, played(text)[0].using) == ("maneuver", "trip")
    assert audit(SCENARIO, parse_csv(text), strict=True).slips == []
