"""Scenes out of combat, the fights that the GM starts in them, and giving the turn."""

import pytest

from vambrace import GM, Encounter, Recording, Rejected, audit, load_scenario, simulate
from vambrace.replays.logs.recorded.transcript import recording_csv
from vambrace.replays.logs.rows.reading import parse_csv
from vambrace.testing import Table

PEACE = {"fighting": False}
ROLLS = {"initiative": None}


def scene(**more):
    return Table("d20", table=PEACE, flat_footed=True, **({"a": {}, "b": {}} | more))


def view(table, *keys):
    return tuple(table.fight.view(GM)[key] for key in keys)


def test_an_empty_scene_fills_and_empties():
    fight = Encounter(load_scenario({"combatants": {}}), 1)
    assert (fight.fighting, fight.over) == (False, False)
    for command in ("start-fight", "end-fight"):
        with pytest.raises(Rejected):
            fight.submit({"do": command}, by=GM)
    fight.submit({"do": "pass-time", "duration": "1 h"}, by=GM)
    assert Recording.of(fight).resume().view(GM) == fight.view(GM)
    table = scene()
    table.do("start-fight")
    for name in "ab":
        table.do("remove-combatant", target=name)
    assert view(table, "combatants", "turn", "round", "order") == ({}, None, None, [])


def test_out_of_combat_anyone_acts_with_no_budget_and_provokes_nobody():
    table = scene(b={"weapons": ["longsword"]}, map={"width": 60, "height": 10})
    assert not table.opening.all("turn-started")
    for _ in range(3):
        assert table.do("attack", "b", target="a", dice={"attack": [2]}).all("attack-rolled")
    assert not table.do("move", "a", to=[55, 5]).all("attack-rolled")
    assert table["a"]["position"] == [55, 5]
    assert view(table, "fighting", "over", "turn", "actions", "time") == (
        False,
        False,
        None,
        None,
        0,
    )
    for command in ("end-turn", "delay"):
        assert table.refused(command, "a").code == "no-fight"
    options = table.fight.options("b", by=GM)
    assert "move" in {each["do"] for each in options}
    assert all(each["info"]["cost"] == {} and each["do"] != "end-turn" for each in options)
    assert view(table, "turn") == (None,)


def test_a_group_rolls_once_and_the_surprised_lose_a_round():
    orc = ROLLS | {"side": "orcs"}
    table = scene(a=ROLLS, b=orc, c=orc)
    dice = {"a.initiative": [15], "b.initiative": [9]}
    events = table.do("start-fight", groups=["orcs"], surprised=["a"], dice=dice)
    assert len(events.all("initiative-rolled")) == 2
    assert view(table, "round", "order") == (0, ["b", "c"])
    assert "flat-footed" in table["a"]["conditions"]
    table.do("end-fight")
    assert table["a"]["conditions"] == []
    table.do("start-fight", dice=dice | {"c.initiative": [20]})
    assert view(table, "round", "order") == (1, ["c", "a", "b"])


def test_bystanders_have_no_turn_until_they_are_brought_in():
    table = scene(c={})
    table.do("start-fight", who=["a", "b"])
    assert view(table, "order") == (["a", "b"],)
    assert table.refused("start-fight").code == "in-combat"
    assert Recording.of(table.fight).resume().view(GM) == table.fight.view(GM)
    table.do("start-fight", who=["c"])
    assert view(table, "order") == (["a", "b", "c"],)


def test_wounds_and_timers_go_on_from_fight_to_fight():
    table = scene()
    table.do("start-fight")
    table.do("damage", target="a", amount=3)
    table.do("set-condition", target="a", condition="shaken", duration="1 min")
    table.do("end-fight")
    table.do("pass-time", duration="54 s")
    table.do("start-fight")
    assert (table["a"]["hit_points"], table["a"]["conditions"]) == (17, ["shaken"])
    table.do("end-turn", "a")
    table.do("end-turn", "b")
    assert table["a"]["conditions"] == []
    table.do("damage", target="b", amount=40)
    assert view(table, "over", "winner", "turn") == (True, "a", None)
    table.do("undo")
    assert view(table, "fighting", "round", "turn") == (True, 2, "a")


def test_set_turn_starts_each_turn_once_a_round():
    table = Table("d20", a={}, b={"fast_heal": 2}, c={})
    table.do("damage", target="b", amount=10)
    for target in "cbab":
        table.do("set-turn", target=target)
        assert (*view(table, "round", "turn"), table["b"]["hit_points"]) == (1, target, 12)
    table.do("set-turn", target="c", next_round=True)
    assert (*view(table, "round", "turn"), table["b"]["hit_points"]) == (2, "c", 14)


def test_a_simulation_starts_the_fight():
    sheets = {name: {"side": name, "hit_points": 4, "weapons": ["longsword"]} for name in "ab"}
    scenario = load_scenario(
        {"rules": {"preset": "d20"}, "table": PEACE, "map": "none", "combatants": sheets}
    )
    assert simulate(scenario, 3).fights == 3


def test_rows_between_fights_have_no_round():
    table = scene()
    for command in ("start-fight", "end-fight", "drop-prone", "start-fight", "stand-up"):
        table.do(command, None if "fight" in command else "a")
    rounds = {
        row.does: row.round for row in parse_csv(recording_csv(Recording.of(table.fight))).rows
    }
    assert (rounds["drop-prone"], rounds["stand-up"]) == (None, 1)


def test_an_audit_starts_the_fight(tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("Round,Who,Does,Target,Roll\n1,a,attack,b,2\n")
    assert audit(scene().fight.scenario, log).slips == []
