"""The schemas from which a page builds its forms, and the faults that it shows at their fields."""

import pytest

from vambrace import GM, Encounter, Rejected, load_scenario
from vambrace.schemas.forms import forms_for


def fight(preset="house", **more):
    combatants = {
        "vex": {"player": "alice", "side": "crew", "position": [1, 2], "initiative": 30},
        "dog": {"side": "station", "position": [9, 2], "initiative": 1},
    }
    if more.get("map") == "none":
        for sheet in combatants.values():
            del sheet["position"]
    return Encounter(load_scenario({"combatants": combatants, **more}, preset), seed=1)


def fields(encounter, command):
    return forms_for(encounter, GM).commands[command].schema["properties"]


def test_it_has_only_the_commands_of_the_rules_in_play():
    encounter = fight("saga")
    assert "award-alignment" in forms_for(encounter, GM).commands
    encounter.submit({"do": "set-rules", "rules": {"without": ["saga.alignment*"]}}, by=GM)
    assert {"award-alignment", "begin"}.isdisjoint(forms_for(encounter, GM).commands)


def test_a_player_learns_of_no_command_but_their_own():
    encounter = fight()
    forms = forms_for(encounter, "alice")
    offered = {each["do"] for each in encounter.options("vex", by="alice")}
    assert set(forms.commands) == offered | {"answer", "check", "standing-answer"}
    assert forms.names == {}


@pytest.mark.parametrize(
    ("command", "field", "held"),
    [
        ("attack", "target", "combatant"),
        ("attack", "aim", "limb"),
        ("attack", "at", "square"),
        ("delay", "after", "combatant"),
        ("add-combatant", "target", "new-id"),
        ("add-door", "door", None),
        ("set-door", "door", "door"),
        ("set-gravity", "zone", "zone"),
        ("set-condition", "condition", "condition"),
        ("reload", "weapon", "weapon"),
    ],
)
def test_a_field_says_what_it_holds(command, field, held):
    assert fields(fight(), command)[field].get("x-holds") == held


def test_what_a_map_would_give_is_asked_only_with_no_map():
    assert "cover" not in fields(fight(), "attack")
    assert "cover" in fields(fight(map="none"), "attack")


@pytest.mark.parametrize(
    ("command", "place"),
    [
        ({"do": "set-position", "target": "vex", "to": [1, "x"]}, "to[1]"),
        ({"do": "edit-combatant", "target": "VEX", "sheet": {"level": "high"}}, "sheet.level"),
        ({"do": "add-zone", "zone": "pit", "terrain": {"area": [1, 1, 99, 1]}}, "terrain.area"),
        ({"do": "set-map", "map": {"width": 0}}, "map.width"),
        ({"do": "set-rules", "rules": {"preset": "chess"}}, "rules.preset"),
    ],
)
def test_a_fault_has_its_place_in_the_command(command, place):
    with pytest.raises(Rejected) as refusal:
        fight().submit(command, by=GM)
    assert [each["place"] for each in refusal.value.wire()["faults"]] == [place]
