"""What users stored with format 2 opens, whole, in every later release.

Never write the files in tests/format_2 again. `held.json.gz` is what they gave when they were made.
Each fight was stored at a prompt.
"""

import json
import shutil
from types import SimpleNamespace

import pytest
from frozen import held_in, within
from msgspec import msgpack
from paths import TESTS

from vambrace import GM, Encounter, Recording, load_scenario, storage

FROZEN = TESTS / "format_2"
HELD = held_in(FROZEN)
FIGHTS = ("evening", "no-map", "features")
VIEWERS = {
    "audit.replay": GM,
    **{f"{name}.replay": GM for name in FIGHTS},
    **{f"{name}-alice.replay": "alice" for name in FIGHTS},
}


def require_as_held_and_playable(fight, name):
    view = HELD[f"{name}.replay"]["view"]
    assert view["pending"]
    assert within(fight.view(GM), view) == view
    stored = len(fight.steps)
    while fight.pending:
        fight.auto()
    assert len(Recording.from_bytes(Recording.of(fight).to_bytes())) > stored


@pytest.mark.parametrize("file", VIEWERS)
def test_a_recording_or_an_export_plays_back_every_event_and_its_last_state(file):
    playback, viewer = Recording.load(FROZEN / file).playback(), VIEWERS[file]
    events = [event for step in playback for event in step.seen_by(viewer)]
    assert within({"events": events, "view": playback.view(viewer)}, HELD[file]) == HELD[file]


@pytest.mark.parametrize("name", FIGHTS)
def test_a_recording_resumes_at_its_prompt_and_can_be_undone_to_its_start(name):
    recording = Recording.load(FROZEN / f"{name}.replay")
    fight, start = recording.resume(), recording.playback()
    require_as_held_and_playable(fight, name)
    while fight.steps[-1].standing:
        fight.undo(by=GM)
    start.seek(0)
    assert fight.view(GM) == start.view(GM)


@pytest.mark.parametrize("snapshot", ["first", "last"])
@pytest.mark.parametrize("name", FIGHTS)
def test_a_snapshot_and_the_later_steps_give_the_fight(name, snapshot):
    stored = msgpack.decode((FROZEN / f"{name}.stored").read_bytes())
    archive = SimpleNamespace(step=stored["steps"].__getitem__, find=lambda key: None)
    fight = storage.restore(stored[snapshot], archive)
    storage.advance(fight, stored["steps"][len(fight.steps) :])
    require_as_held_and_playable(fight, name)


def test_a_campaign_brings_its_veterans_as_they_were():
    held = HELD["party.json"]
    campaign = json.loads((FROZEN / "party.json").read_text(encoding="utf-8"))
    places = {name: [place % 5 * 3, place // 5 * 3] for place, name in enumerate(held)}
    sheets = {name: {"veteran": True, "position": at} for name, at in places.items()}
    source = {"rules": {"preset": "d20"}, "table": {"fighting": False}, "campaign": campaign}
    fight = Encounter(load_scenario(source | {"combatants": sheets}), seed=1)
    assert within(fight.view(GM)["combatants"], held) == held


def test_a_servers_database_keeps_its_fight_seats_ids_and_picture(start, tmp_path):
    held = HELD["fights.sqlite"]
    fight = held["fight"]
    worker = start(f"sqlite:///{shutil.copy(FROZEN / 'fights.sqlite', tmp_path)}")
    assert within(worker.get(fight, "view")["view"], held["view"]) == held["view"]
    assert worker.get(fight, "picture", held["alice"]) == held["picture"]

    # The guard's 900 health took 104 commands of 1 damage, so a snapshot and later steps are read.
    worker.hurt(fight, id="hurt-7")
    assert worker.health(fight) == 796
    worker.post(fight, "commands", {"do": "undo"})
    assert worker.health(fight) == 797
