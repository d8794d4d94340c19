"""What holds for any legal play."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import esper
import pytest
from hypothesis import settings
from quick_tactics import any_seed_and_tactics
from random_play import SKIRMISH, events_of, next_move, played, state_of, to_the_end

from vambrace import GM, Encounter, Recording, load_scenario

SCENARIO = load_scenario(SKIRMISH)


def reloaded(fight):
    return Recording.from_bytes(Recording.of(fight).to_bytes())


@settings(max_examples=20)
@any_seed_and_tactics
def test_a_rerun_equals_the_recording(seed, tactics):
    *_, fight = played(seed, 80, tactics)
    assert reloaded(fight).verify() is None


@settings(max_examples=3)
@any_seed_and_tactics
def test_saving_and_resuming_after_every_step_equals_an_uninterrupted_twin(seed, tactics):
    twin, fight, random = Encounter(SCENARIO, seed), Encounter(SCENARIO, seed), Random(seed)
    for _ in range(40):
        move = next_move(twin, random, tactics)
        move(twin)
        move(fight)
        fight = reloaded(fight).resume()
        assert (state_of(fight), fight.pending) == (state_of(twin), twin.pending)
    assert events_of(fight, "alice") == events_of(twin, "alice")
    assert Recording.of(fight).to_bytes() == Recording.of(twin).to_bytes()


@settings(max_examples=10)
@any_seed_and_tactics
def test_undo_restores_the_state_exactly_and_the_dice_repeat(seed, tactics):
    fight, random = Encounter(SCENARIO, seed), Random(seed)
    for _ in range(40):
        move, before = next_move(fight, random, tactics), (state_of(fight), fight.view(GM))
        was_paused, step = fight.pending, move(fight)
        if step and not was_paused and step.seen_by(GM)[:1] != [] and not _is_undo(step):
            after = state_of(fight)
            fight.undo(by=GM)
            assert (state_of(fight), fight.view(GM)) == before
            assert move(fight).rolls == step.rolls
            assert state_of(fight) == after


def _is_undo(step):
    return step.seen_by(GM)[0]["event"] in ("undone", "redone")


@settings(max_examples=10)
@any_seed_and_tactics
def test_playback_shows_each_viewer_what_the_live_fight_did(seed, tactics):
    viewers = (GM, "alice", "a spectator")
    live = [(fight, [fight.view(each) for each in viewers]) for fight in played(seed, 50, tactics)]
    fight = live[0][0]
    playback = reloaded(fight).playback()
    for number in Random(seed).sample(range(len(live)), len(live)):
        step = playback.seek(number)
        assert [playback.view(each) for each in viewers] == live[number][1]
        assert step.seen_by("bob") == fight.steps[number].seen_by("bob")


@settings(max_examples=10)
@any_seed_and_tactics
def test_every_total_is_its_dice_and_modifiers_and_all_output_is_plain_json(seed, tactics):
    *_, fight = played(seed, 80, tactics)
    events = events_of(fight)
    for attack in (each for each in events if each["event"] == "attack-rolled"):
        assert attack["total"] == sum(attack["faces"]) + sum(
            m["value"] for m in attack["modifiers"]
        )
        assert attack["defense"] == sum(each["value"] for each in attack["defense_modifiers"])
    assert json.loads(json.dumps([events, fight.view(GM)])) == [events, fight.view(GM)]


@settings(max_examples=4)
@any_seed_and_tactics
def test_a_player_hears_nothing_of_a_secret_die(seed, tactics):
    for fight in played(seed, 60, tactics):
        told = [fight.steps[-1].seen_by("alice"), fight.options("vex", by="alice")]
        assert "secret" not in json.dumps([*told, fight.view("alice")])


def recorded(seed):
    return Recording.of(to_the_end(Encounter(SCENARIO, seed))).to_bytes()


def test_fights_on_eight_threads_equal_the_same_fights_alone():
    alone = [recorded(seed) for seed in range(16)]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(recorded, range(16))) == alone
    finally:
        sys.setswitchinterval(interval)


def test_the_hosts_own_esper_world_is_untouched():
    entity = esper.create_entity("the host's")
    before = (esper.list_worlds(), esper.current_world, list(esper.get_entities()))
    recorded(1)
    assert (esper.list_worlds(), esper.current_world, list(esper.get_entities())) == before
    assert esper.get_component(str) == [(entity, "the host's")]
    esper.delete_entity(entity, immediate=True)


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_one_seed_gives_one_fight_whatever_the_hash_seed(hash_seed, tmp_path):
    out = tmp_path / "fight.replay"
    command = ["-m", "vambrace", "run", str(SKIRMISH), "--seed", "5", "--out", str(out)]
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    subprocess.run([sys.executable, *command], env=environment, check=True, capture_output=True)
    assert out.read_bytes() == recorded(5)
