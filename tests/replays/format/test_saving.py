"""Whatever a fight has accepted can be saved, loaded and verified, whatever has changed since."""

import json
from contextlib import suppress
from enum import IntEnum, StrEnum
from functools import partial
from random import Random
from types import MappingProxyType

import pytest
from hypothesis import given, settings
from hypothesis.strategies import integers
from quick_tactics import MINDLESS
from random_play import state_of
from random_table_play import EXAMPLE_OF, reloaded, scenario_of, take_a_step

from vambrace import GM, BadInput, Encounter, Recording, Rejected, load_scenario
from vambrace.replays.format import container, unpack_limit
from vambrace.replays.regression.check import check_recording
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import RuleChoice
from vambrace.storage import advance, restore, snapshot, steps_from
from vambrace.testing import Table


class Text(str):
    def strip(self):
        return self


class Seat(StrEnum):
    ALICE = "alice"


class Number(IntEnum):
    THREE = 3


EDGES = [-(10**6), -1, 0, 1, 200, 1000, 10**6, Number.THREE]
WORDS = ["🎲" * 200, "\u0958" * 1000, "\ufdfa" * 1000, "é.", Text("luck"), "\0", " x ", "\ud800"]
VALUES = ["hit_points", "max_hit_points", "health", "level", "speed", "reach", "base_attack"]
VALUES += ["abilities.str", "abilities.con", "initiative", "track", "action_points"]


def in_a_hosts_types(value):
    if isinstance(value, dict):
        return MappingProxyType({Text(key): in_a_hosts_types(each) for key, each in value.items()})
    if isinstance(value, list):
        return tuple(map(in_a_hosts_types, value))
    return Text(value) if isinstance(value, str) else value


def _at_the_edge(fight, random):
    everyone = fight.view(GM)["combatants"]
    target, word, number = (random.choice(each) for each in (list(everyone), WORDS, EDGES))
    weapon = {"weapon": random.choice(list(everyone[target]["weapons"]) or ["none"])}
    sheet = {"side": word, "position": [random.randrange(8), random.randrange(6)], "name": word}
    modifier = {"name": word, "value": number, "on": ["attacks", "damage", "speed"]}
    of_a_weapon = random.choice(["multiplier", "bonus", "range", "reach", "threat", "loaded"])
    command = random.choice(
        [
            {"do": "set-value", "name": random.choice(VALUES), "value": number},
            {"do": "set-value", "name": f"skills.{word}", "value": number},
            {"do": "set-value", "name": of_a_weapon, "value": number, **weapon},
            {"do": random.choice(["damage", "heal"]), "amount": number},
            {"do": "damage", "amount": 1, "type": word},
            {"do": "add-modifier", **modifier, "duration": "10 years"},
            {"do": "add-combatant", "target": word, "sheet": sheet},
            {"do": "set-control", "players": [word], "side": word},
            {"do": "fall", "distance": "1000000 ft"},
        ]
    )
    meta = random.choice([None, "🎲" * 1300, [1.5, 2**63, -0.0], {1: word}])
    envelope = {"target": target, "meta": meta, "id": random.choice([None, word])}
    sent = envelope | command
    with suppress(Rejected):
        fight.submit(random.choice([sent, MappingProxyType(sent)]), by=GM)


def require_all_stored_forms_open(fight, first):
    recording, state = reloaded(fight), state_of(fight)
    assert recording.verify() is None
    assert state_of(recording.resume()) == state_of(restore(snapshot(fight))) == state
    steps = [each.data for each in steps_from(fight, 0)]
    archive = type("Archive", (), {"step": steps.__getitem__})
    advance(advanced := restore(first, archive), steps[1:])
    assert state_of(advanced) == state
    export = Recording.from_bytes(recording.export(Seat.ALICE).to_bytes()).playback()
    export.seek(-1)
    assert export.view("alice") == fight.view("alice")


@pytest.mark.parametrize("preset", EXAMPLE_OF)
@settings(max_examples=2)
@given(seed=integers(0, 2**32))
def test_whatever_was_accepted_saves_loads_and_verifies(preset, seed):
    fight, random = Encounter(scenario_of(preset), seed), Random(seed)
    first = snapshot(fight)
    for _ in range(30):
        random.choice([partial(take_a_step, tactics=MINDLESS), _at_the_edge])(fight, random)
    require_all_stored_forms_open(fight, first)
    if not fight.pending:
        campaign = json.loads(json.dumps(fight.campaign()))
        name = random.choice(list(campaign["combatants"]))
        sheets = {name: {"veteran": True, "position": [0, 0]}}
        try:
            load_scenario({"rules": {"preset": preset}, "campaign": campaign, "combatants": sheets})
        except BadInput as error:
            # The GM may set a level at which a rule forbids the sheet. The next one restates it.
            assert "at level" in error.cause or "base_attack" in error.cause


def test_a_hosts_own_kinds_of_text_number_and_mapping_are_stored():
    a = {"side": "a", "position": [0, 0], "player": "alice", "initiative": 30, "meta": {"x": [1]}}
    b = {"side": "b", "position": [1, 0], "level": Number.THREE, "initiative": 1}
    written = {"name": "Odd", "rules": {"set": {"core.defense.start": 9}}, "map": {"width": 9}}
    scenario = load_scenario(in_a_hosts_types(written | {"combatants": {"a": a, "b": b}}))
    fight = Encounter(scenario, Text("seed"))
    first = snapshot(fight)
    fight.submit(in_a_hosts_types({"do": "end-turn", "actor": "a", "id": "1"}), by=Seat.ALICE)
    newcomer = {"do": "add-combatant", "target": "c", "sheet": b | {"position": [2, 0]}}
    fight.submit(in_a_hosts_types(newcomer), by=GM)
    require_all_stored_forms_open(fight, first)
    assert (reloaded(fight).steps[1].by, reloaded(fight).steps[1].command["id"]) == ("alice", "1")


def test_an_answer_of_four_hundred_faces_verifies():
    a = {"weapons": ["avalanche"], "player": "alice", "own_dice": True}
    sheets = {"a": a | {"side": "a", "position": [0, 0], "initiative": 30}}
    sheets["b"] = {"side": "b", "position": [1, 0], "initiative": 1}
    weapons = {"avalanche": {"damage": "400d20"}}
    written = {"rules": {"preset": "d20"}, "weapons": weapons, "combatants": sheets}
    fight = Encounter(load_scenario(written), 1)
    fight.submit({"do": "attack", "actor": "a", "target": "b"}, by="alice")
    for faces in ([19], [12] * 400):
        fight.submit({"do": "answer", "choice": faces}, by="alice")
    assert fight.steps[-1].rolls[0].total == 4800
    assert reloaded(fight).verify() is None
    assert check_recording(reloaded(fight))[0].verdict == "same"


def test_opening_faces_that_could_not_be_stored_are_refused():
    with pytest.raises(BadInput, match=r"dice.vex.initiative\[1\]: expected a number"):
        Encounter(load_scenario("checkpoint"), 1, {"vex.initiative": [1, 10**30]})


@pytest.mark.parametrize("meta", ["🎲" * 1300, "x" * 16_000, [[]] * 199], ids=["emoji", "x", "[]"])
def test_a_fight_that_packs_too_well_is_written_so_that_it_loads(meta, monkeypatch):
    monkeypatch.setattr(unpack_limit, "FREE_BYTES", 20_000)
    monkeypatch.setattr(unpack_limit, "FREE_CONTAINERS", 2000)
    fight = Table({"preset": "d20"}, a={}, b={}).fight
    first = snapshot(fight)
    for _ in range(60):
        fight.submit({"do": "heal", "target": "a", "amount": 0, "meta": meta}, by=GM)
    assert [step.command["meta"] for step in reloaded(fight).steps[1:]] == [meta] * 60
    monkeypatch.setattr(unpack_limit, "FREE_BYTES", 0)
    require_all_stored_forms_open(fight, first)


def test_bytes_inside_text_are_not_counted_as_lists():
    records = [{"meta": "🎲" * 1300}] * 1500
    assert container.unpack(b"".join(container.pack(records))).records == records


@pytest.fixture
def reinforced():
    table = Table({"preset": "d20"}, a={}, b={})
    table.do("set-position", target="b", to=[8, 8])
    sheet = {"side": "b", "position": [9, 9], "weapons": ["longsword"], "armor": ["full-plate"]}
    table.do("add-combatant", target="c", sheet=sheet)
    return table.fight


def test_a_recording_holds_the_gear_and_the_body_of_a_newcomer(reinforced, monkeypatch):
    recording, plan = reloaded(reinforced), {"parts": {"blob": {"kind": "torso"}}}
    monkeypatch.setattr(library, "catalog", lambda name: {})
    monkeypatch.setattr(library, "body_plans", lambda: {"humanoid": plan})
    monkeypatch.setattr(library, "preset_files", dict)
    assert recording.verify() is None
    fight = recording.resume()
    assert fight.amend(1, {"do": "set-position", "target": "b", "to": [8, 8]}, by=GM).changes == {}


def test_a_check_gives_a_newcomer_todays_gear(reinforced, monkeypatch):
    weapons = library.catalog("archaic")["weapons"]
    monkeypatch.setitem(weapons, "longsword", weapons["longsword"] | {"damage": "9d9"})
    changes = [RuleChoice(gear=["archaic", "archaic"])]
    _, again = check_recording(reloaded(reinforced), changes)
    assert '"9d9"' in json.dumps(state_of(again)["combatant", "c", "weapon", "longsword"])


def test_an_amendment_cannot_put_another_in_a_newcomers_square(reinforced):
    with pytest.raises(Rejected, match=r"step 2 would be illegal.*\[9, 9\] is taken by b"):
        reinforced.amend(1, {"do": "set-position", "target": "b", "to": [9, 9]}, by=GM)


def test_a_campaign_loads_with_a_reach_that_the_gm_has_set():
    table = Table({"preset": "d20"}, a={}, b={})
    table.do("set-value", target="a", name="reach", value=0)
    sheets = {"a": {"veteran": True, "position": [0, 0]}}
    scenario = load_scenario({"campaign": table.fight.campaign(["a"]), "combatants": sheets})
    carried = Encounter(scenario, 1).campaign()["combatants"]["a"]
    assert carried["components"]["creature"]["reach"] == 0
