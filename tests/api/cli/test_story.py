import re

import pytest
from random_play import events_of
from typer.testing import CliRunner

from vambrace import GM, Narrator
from vambrace.cli.main import app
from vambrace.cli.story import tell
from vambrace.rules.kit import Event
from vambrace.testing import Table


def told(events):
    return [line.text for line in Narrator({}).lines(events)]


def test_the_gms_own_prompt_is_a_sentence():
    table = Table("stars", a={"weapons": ["revolver"], "health": None}, b={"health": None})
    events = table.do("attack", "a", target="b", aim="head", dice={"attack": [20]}, answers=[False])
    assert told(events)[1:3] == [
        "The GM must choose: execution (yes, no).",
        "The GM's choice of execution: no.",
    ]


def test_the_destiny_prompt_shows_the_die():
    table = Table({"with": ["fantasy.destiny-points"]}, a={"player": "alice"}, b={})
    events = table.do("check", "a", save="will", dice={"will": [18]})
    assert told(events) == [
        "a must choose: destiny points (0, 1, 2), given roll will, natural 18, top 20, total 18."
    ]


@pytest.mark.parametrize(("face", "outcome"), [(20, "pass"), (1, "fail")])
def test_the_check_to_shake_off_stun_is_told_in_its_own_turn(face, outcome):
    table = Table(a={}, b={}, c={})
    table.do("set-value", target="b", name="stun", value=30)
    heading, check, *_ = told(table.do("end-turn", "a", dice={"b.fortitude": [face]}))
    assert (heading, check[:17], check[-5:-1]) == ("b", "b rolls fortitude", outcome)


def test_the_last_blow_opens_no_empty_turn_and_the_dead_do_not_wake():
    table = Table(
        a={"weapons": ["longsword"], "base_attack": 1},
        b={"health": 1, "hit_points": 1},
        c={"side": "a"},
    )
    dice = {"attack": [18], "damage": [8]}
    table.do("attack", "a", target="b", aim="head", dice=dice, end_turn=True)
    assert events_of(table.fight)[-1]["event"] == "turn-started"
    assert told(events_of(table.fight))[-1] == "The fight is over: victory for a."
    gained, ended = ({"event": f"condition-{how}", "target": "b"} for how in ("gained", "ended"))
    death = [gained | {"condition": "dead"}, ended | {"condition": "unconscious"}]
    assert told(death) == ["b is now dead."]


def test_unused_faces_are_told_with_their_command():
    step = Table(a={}, b={}).fight.submit(
        {"do": "end-turn", "actor": "a", "dice": {"fall": [3]}}, by=GM
    )
    assert told(step.seen_by(GM)) == ["Given faces that were not used: fall 3.", "b"]


class Charged(Event, tag="story-test-charged"):
    volts: int
    told = "{actor} holds {volts:,} V]."


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (
            {"event": "damage-rolled", "dice": "8", "faces": [], "modifiers": [], "total": 8},
            "Damage: 8 fire.",
        ),
        (
            {"event": "condition-gained", "condition": "stringer"},
            "b is now hampered by a Stringer.",
        ),
        ({"event": "condition-ended", "condition": "in-a-coma"}, "b is no longer in a coma."),
        (
            {"event": "attack-rolled", "weapon": "axe", "outcome": "hit"},
            "a attacks b with axe → hit.",
        ),
        ({"event": "story-test-charged", "volts": 9000}, "a holds 9,000 V]."),
    ],
)
def test_wording(event, text):
    assert told([{"actor": "a", "target": "b", "type": "fire", **event}]) == [text]


def test_a_limb_without_health_shows_its_hit_points(capsys):
    view = Table(a={}, b={}).fight.view(GM)
    view["combatants"]["b"]["limbs"]["head"] = {
        "conditions": [],
        "hit_points": 1,
        "max_hit_points": 4,
    }
    tell("Robots", [], view, as_json=False)
    assert "head: 1/4 hp" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "row"),
    [
        ("run checkpoint --seed 7", r"Sergeant +garrison +-?\d+/24 "),
        ("simulate checkpoint -n 2 --against house", r"garrison wins .* to \+[\d.]+%"),
    ],
)
def test_tables_fit_a_terminal_of_80_columns(command, row):
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm", "COLUMNS": "80"}
    output = CliRunner(env=terminal).invoke(app, command).stdout
    assert re.search(row, re.sub(r"\x1b\[[\d;]*m", "", output))
