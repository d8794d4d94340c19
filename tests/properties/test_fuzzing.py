"""Damaged and outsized input ends in success or our own error, and stored fights survive a cut."""

import signal
import subprocess
import sys
import unicodedata
import warnings
import zlib
from contextlib import suppress
from itertools import accumulate
from random import Random

import msgpack
import pytest
from fuzzing import FUZZERS
from random_play import events_of

from vambrace import GM, BadInput, Encounter, Recording, Rejected, VambraceError, load_scenario
from vambrace.encounters.command_log import play_log
from vambrace.replays.format import container
from vambrace.storage import advance, restore, snapshot, steps_from
from vambrace.systems.healing import system as healing


def pair(**keys):
    return {
        "a": {"side": "a", "position": [0, 0], "initiative": 30, **keys},
        "b": {"side": "b", "position": [5, 5], "initiative": 1},
    }


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


@pytest.mark.parametrize("fuzzer", FUZZERS, ids=lambda each: each.__name__)
def test_damaged_input_raises_no_error_but_ours(fuzzer):
    with suppress(VambraceError):
        fuzzer(Random(1))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"weapons": {"x": {"damage": "999999d999999"}}}, "weapons.x.damage"),
        ({"map": {"width": 10**6}}, "from 1 to 1,000"),
        ({"map": {"walls": [[0, 0, 10**400, 0]]}}, "at most 1000 squares"),
        ({"map": {"walls": [[0, 0, 1000, 1000]] * 1001}}, "longer in all than 2,000,000"),
        ({"templates": {"x": {"speed": nested(100_000)}}}, "nested too deeply"),
    ],
)
def test_a_scenario_past_a_limit_is_refused(keys, message):
    with pytest.raises(BadInput, match=message):
        load_scenario({"combatants": pair(), **keys})


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("x.toml", "a = " + "[" * 10**5, "nested too deeply"),
        ("x.toml", "a." * 10**5 + "a = 1", "nested too deeply"),
        ("x.toml", "x = { " + '"a".' * 10**5 + "a = 1 }", "nested too deeply"),
        ("x.json", "[" * 10**5, "nested too deeply"),
        ("x.json", '{"campaign": "a\\u0000"}', "not the name of a file"),
    ],
    ids=["lists", "dotted", "inline", "json", "nul"],
)
def test_a_file_that_would_choke_its_parser_is_refused(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(BadInput, match=message):
        load_scenario(tmp_path / name)


def test_millions_of_empty_lists_are_refused_before_they_are_built():
    lists = [[]] * 3_000_000
    with pytest.raises(BadInput, match="unpacks to more than"):
        Recording.from_bytes(b"".join(container.pack([lists])))
    with pytest.raises(BadInput, match="unpacks to more than"):
        restore(zlib.compress(msgpack.packb(lists)))


def test_too_long_a_rest_is_rejected_and_changes_nothing(monkeypatch):
    monkeypatch.setattr(healing, "MAX_TIMERS", 50)
    fight = Encounter(load_scenario({"combatants": pair(health=1000, fast_heal=1)}), 1)
    fight.submit({"do": "damage", "target": "a", "amount": 100}, by=GM)
    before = fight.view(GM)
    for duration, message in (("1000000 years", "past the limit"), ("10 years", "less time")):
        with pytest.raises(Rejected, match=message):
            fight.submit({"do": "pass-time", "duration": duration}, by=GM)
    assert fight.view(GM) == before


def test_the_smallest_of_a_thousand_zones_has_the_last_word():
    zones = {f"z{n}": {"area": [0, 0, 999, 999 - n], "elevation": 1000 - n} for n in range(1000)}
    field = {"width": 1000, "height": 1000, "zones": zones}
    view = Encounter(load_scenario({"map": field, "combatants": pair()}), 1).view(GM)
    assert [each["elevation"] for each in view["combatants"].values()] == [1, 6]


def test_a_recording_cut_at_any_byte_gives_back_each_whole_step():
    fight = Encounter(load_scenario({"rules": {"preset": "d20"}, "combatants": pair()}), 1)
    fight.auto()
    fight.auto()
    whole = Recording.of(fight)
    data = whole.to_bytes()
    _, _, *step_ends, _ = accumulate(map(len, container.pack(container.unpack(data).records)))
    steps = Recording.from_bytes(data).steps
    for end in range(len(data)):
        if count := sum(each <= end for each in step_ends):
            with warnings.catch_warnings(record=True, action="always") as said:
                recording = Recording.from_bytes(data[:end])
            assert (recording.cut, recording.steps) == (True, steps[:count])
            assert f"cut short after step {count - 1}" in str(said[0].message)
        else:
            with pytest.raises(BadInput, match=r"not a Vambrace|before its first step"):
                Recording.from_bytes(data[:end])


KILLED_WHILE_SAVING = """
import os, signal, sys
from vambrace import Encounter, Recording, load_scenario
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
Recording.of(Encounter(load_scenario("duel"))).save(sys.argv[1])
"""


def test_a_kill_during_a_save_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "fight.replay"
    path.write_bytes(b"old")
    saver = subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, path], check=False)
    assert (saver.returncode, path.read_bytes()) == (-signal.SIGKILL, b"old")


def test_stray_spaces_and_either_form_of_an_accent_give_the_same_fight(tmp_path):
    def fought(typed):
        sheet = {"side": typed("château"), "player": typed("zoé"), "speed": typed("30")}
        sheets = {typed("rené"): {**sheet, "position": [4, 5], "initiative": 30}, "b": pair()["b"]}
        fight = Encounter(load_scenario({"combatants": sheets}), 1)
        line = f'{{"do": "attack", "actor": "{typed("rené")}", "target": "{typed("b")}"}}'
        (tmp_path / "log").write_text(line, encoding="utf-8")
        play_log(fight, tmp_path / "log")
        return events_of(fight, "zoé"), fight.view("zoé")

    assert fought(lambda text: f" {unicodedata.normalize('NFD', text)} ") == fought(str)


def test_a_commands_id_is_kept_as_it_was_sent():
    fight = Encounter(load_scenario({"combatants": pair()}), 1)
    assert fight.submit({"do": "end-turn", "actor": "a", "id": " 1 "}, by=GM).id == " 1 "


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda a: a["components"]["body"]["locations"].pop(), "one face for each location"),
        (lambda a: next(iter(a["owns"]["timer"].values()))["timer"]["detail"].pop(), "its name"),
    ],
)
def test_a_campaign_that_was_edited_into_nonsense_is_refused(edit, message):
    fight = Encounter(load_scenario({"combatants": pair()}), 1)
    stun = {"do": "set-condition", "target": "a", "condition": "stunned", "duration": "1 h"}
    fight.submit(stun, by=GM)
    campaign = fight.campaign(["a"])
    edit(campaign["combatants"]["a"])
    with pytest.raises(BadInput, match=message):
        load_scenario({"campaign": campaign, "combatants": pair(veteran=True)})


def stored(header, tag):
    return next(each for _, row in header["entities"] for each in row if each["component"] == tag)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda header: stored(header, "position").update(width=2**62), "width"),
        (lambda header: stored(header, "terrain").update(walls=[[0, 0, 2**62, 0]]), "walls"),
        (lambda header: stored(header, "weapon").update(component=7), r"no loaded rule.*\(7\)"),
        (lambda header: stored(header, "body").update(arms=[]), "a part that is no arm"),
        (lambda header: header["entities"][3][1].clear(), "there is no limb"),
    ],
)
def test_a_recording_that_was_edited_into_nonsense_is_refused(edit, message):
    fight = Encounter(load_scenario({"combatants": pair(weapons=["knife"])}), 1)
    header, *steps = container.unpack(Recording.of(fight).to_bytes()).records
    edit(header)
    with pytest.raises(BadInput, match=message):
        Recording.from_bytes(b"".join(container.pack([header, *steps]))).resume().auto()


def repacked(data, edit):
    version, plain = msgpack.unpackb(zlib.decompress(data))
    edit(plain)
    return zlib.compress(msgpack.packb([version, plain]))


@pytest.mark.parametrize(
    "edit",
    [
        lambda step: step["events"][0].pop("event"),
        lambda step: step["events"][0].update(modifiers=[1]),
        lambda step: step["events"][0].update(actor="a", modifiers=[{"secret": True}]),
        lambda step: step["changes"][0][0].append("x"),
        lambda step: step["sides"].clear(),
        lambda step: step["command"].update(do="undo", reroll="x"),
    ],
    ids=["no-tag", "modifier", "secret", "path", "sides", "command"],
)
def test_a_stored_step_that_was_edited_into_nonsense_is_refused(edit):
    fight = Encounter(load_scenario({"combatants": pair(player="alice")}), 1)
    twin = restore(snapshot(fight))
    fight.submit({"do": "damage", "target": "a", "amount": 1}, by=GM)
    with pytest.raises(BadInput, match="step 1"):
        advance(twin, [repacked(steps_from(fight, 1)[0].data, edit)])
        twin.revision("alice")


def test_a_turn_that_is_before_the_start_of_the_order_is_refused():
    def edit(stored):
        next(fields for _, tag, fields in stored["state"] if tag == "turn")["index"] = -9

    with pytest.raises(BadInput, match="place in the order of play is below 0"):
        restore(repacked(snapshot(Encounter(load_scenario({"combatants": pair()}), 1)), edit))


def test_a_limb_whose_owner_has_lost_its_health_pool_can_still_be_hurt():
    def edit(stored):
        stored["state"] = [row for row in stored["state"] if row[1] != "health"]
        stored["state"].append([["combatant", "a"], "health", None])

    fight = Encounter(load_scenario({"combatants": pair(health=50, hit_points=50)}), 1)
    blow = {"do": "damage", "target": "a", "amount": 1, "part": "left-arm"}
    fight.submit(blow, by=GM)
    fight = restore(repacked(snapshot(fight), edit))
    fight.submit(blow, by=GM)
    assert fight.view(GM)["combatants"]["a"]["hit_points"] == 49


@pytest.mark.parametrize(("tag", "field"), [("part-pools", "state"), ("point-ready", "kind")])
def test_a_word_that_its_rule_does_not_know_is_refused(tag, field):
    def edit(stored):
        next(fields for _, each, fields in stored["state"] if each == tag)[field] = "x"

    fight = Encounter(load_scenario({"combatants": pair(action_points=1)}), 1)
    fight.submit({"do": "ready-point", "actor": "a"}, by=GM)
    fight.submit({"do": "damage", "target": "b", "amount": 1, "part": "left-arm"}, by=GM)
    with pytest.raises(BadInput, match=field):
        restore(repacked(snapshot(fight), edit))


def test_only_a_weapon_can_be_stored_as_dropped():
    row = [["combatant", "a", "x", "y"], "dropped", {"component": "dropped", "x": 0, "y": 0}]
    data = snapshot(Encounter(load_scenario({"combatants": pair()}), 1))
    with pytest.raises(BadInput, match="only a weapon has 'dropped'"):
        restore(repacked(data, lambda stored: stored["state"].append(row)))


def test_a_library_feature_that_is_defined_anew_keeps_the_parameters_that_its_rule_reads():
    rake = {"brings": ["core.rake"], "parameters": {"damage": "1d4", "bonus": 0}}
    with pytest.raises(BadInput, match=r"'attacks' is missing, and core\.rake reads it"):
        load_scenario({"features": {"rake": rake}, "combatants": pair(features=["rake"])})
