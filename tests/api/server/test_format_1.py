"""What users stored with format 1 opens, whole, in every later release.

Never write the files in tests/format_1 again. `held.json.gz` is what they gave when they were made.
"""

import shutil

import pytest
from frozen import held_in, within
from paths import TESTS

from vambrace import GM, Recording

FROZEN = TESTS / "format_1"
HELD = held_in(FROZEN)


@pytest.mark.parametrize(("file", "viewer"), [("fight.replay", GM), ("alice.replay", "alice")])
def test_a_recording_plays_back_every_event_and_its_last_state(file, viewer):
    playback = Recording.load(FROZEN / file).playback()
    events = [event for step in playback for event in step.seen_by(viewer)]
    assert within({"events": events, "view": playback.view(viewer)}, HELD[file]) == HELD[file]


def test_a_recording_resumes_at_its_prompt_and_plays_to_the_end():
    recording = Recording.load(FROZEN / "fight.replay")
    fight = recording.resume()
    prompt = HELD["fight.replay"]["view"]["pending"]
    assert prompt and within(fight.view(GM)["pending"], prompt) == prompt
    while not fight.over:
        fight.auto()
    assert len(Recording.from_bytes(Recording.of(fight).to_bytes())) > len(recording)


def test_a_recording_can_be_undone_to_its_start_and_fought_again():
    recording = Recording.load(FROZEN / "fight.replay")
    fight = recording.resume()
    while fight.steps[-1].standing:
        fight.undo(by=GM)
    assert fight.view(GM)["combatants"].keys() == recording.playback().view(GM)["combatants"].keys()
    assert (fight.view(GM)["round"], fight.pending) == (1, None)
    while not fight.over:
        fight.auto()
    assert Recording.of(fight).header == recording.header


def test_a_servers_database_keeps_its_fight_seats_ids_and_history(start, tmp_path):
    held = HELD["fights.sqlite"]
    fight = held["fight"]
    worker = start(f"sqlite:///{shutil.copy(FROZEN / 'fights.sqlite', tmp_path)}")
    assert within(worker.get(fight, "view")["view"], held["view"]) == held["view"]
    assert set(worker.get(fight, "view", held["alice"])["view"]["combatants"]) == {
        "vex",
        "kit",
        "guard",
    }

    # The guard's 900 health took 104 commands of 1 damage, so a snapshot and later steps are read.
    worker.hurt(fight, id="hurt-7")
    assert worker.health(fight) == 796
    worker.post(fight, "commands", {"do": "undo"})
    assert worker.health(fight) == 797
    worker.hurt(fight, id="new")
    recorded = Recording.from_bytes(worker.call("GET", f"/{fight}/recording").content)
    assert recorded.resume().view(GM)["combatants"]["guard"]["health"] == 796
