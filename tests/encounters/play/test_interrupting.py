from contextlib import suppress
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from paths import TESTS
from quick_tactics import MINDLESS
from random_play import state_of
from random_table_play import reloaded, scenario_of, take_a_step

from vambrace import GM, Encounter, Recording, Rejected
from vambrace.encounters.play import amending
from vambrace.replays.regression.answers import with_answers
from vambrace.replays.regression.check import check_recording
from vambrace.replays.regression.playthrough import Playthrough
from vambrace.replays.storage import snapshots
from vambrace.testing import Table

DICE = {"attack": [20], "confirm": [20], "location": [9], "damage": [3, 3]}
ATTACK = {"do": "attack", "actor": "a", "target": "b", "dice": DICE}
DRAG = {"do": "set-position", "target": "c", "to": [7, 7]}
VIEWERS = [GM, "alice", "bob", "carol", "nobody"]


def kinds(events):
    return [each["event"] for each in events]


def answer(fight, choice="multiply", by="alice"):
    return fight.submit({"do": "answer", "choice": choice, "prompt": fight.pending.id}, by=by)


def place_of_c(fight):
    return fight.view(GM)["combatants"]["c"]["position"]


@pytest.fixture
def fight():
    """It waits for Alice to say what her critical hit does."""
    c = {"position": [9, 9], "player": "carol", "own_dice": True}
    fight = Table(a={"weapons": ["longsword"], "player": "alice"}, b={"player": "bob"}, c=c).fight
    fight.submit(ATTACK, by=GM)
    assert fight.pending.asks == ["alice"]
    return fight


def test_the_question_stands_with_its_id_and_dice_and_nothing_is_told_twice(fight):
    prompt, cursors = fight.pending, {each: fight.revision(each) for each in VIEWERS}
    step = fight.submit(DRAG, by=GM)
    assert fight.pending == prompt
    for viewer, cursor in cursors.items():
        assert fight.since(cursor, viewer)["events"] == step.seen_by(viewer)
        assert kinds(step.seen_by(viewer)) == ["placed"]
    assert answer(fight).seen_by(GM)[0]["event"] == "answered"
    assert fight.view(GM)["combatants"]["b"]["health"] == 30 - 6


def test_a_command_that_goes_otherwise_says_so_only_to_those_who_can_tell(fight):
    prompt, before = fight.pending, fight.revision("alice")
    bonus = {"do": "add-modifier", "target": "b", "on": ["defense"], "value": 1, "name": "luck"}
    step = fight.submit(bonus, by=GM)
    assert kinds(step.seen_by("bob"))[1:3] == ["command-restarted", "attack-rolled"]
    assert "command-restarted" not in kinds(fight.since(before, "alice")["events"])
    assert fight.pending == prompt


def test_a_question_that_no_longer_comes_up_is_withdrawn(fight):
    standing = {"do": "standing-answer", "actor": "a", "kind": fight.pending.kind}
    step = fight.submit(standing | {"choice": "multiply"}, by=GM)
    assert kinds(step.seen_by("alice"))[1:3] == ["prompt-withdrawn", "answered"]
    assert "attack-rolled" not in kinds(step.seen_by("bob"))
    assert (fight.pending, fight.view(GM)["combatants"]["b"]["health"]) == (None, 30 - 6)


@pytest.mark.parametrize(("removed", "gone"), [("a", True), ("b", False)])
def test_a_command_that_is_no_longer_legal_is_dropped_and_undo_brings_it_back(fight, removed, gone):
    before, kind = state_of(fight), fight.pending.kind
    step = fight.submit({"do": "remove-combatant", "target": removed}, by=GM)
    assert step.seen_by("alice")[-1] == {"event": "command-dropped", "actor_gone": gone}
    assert step.seen_by(GM)[-1]["reason"] and fight.pending is None
    fight.undo(by=GM)
    assert (state_of(fight), fight.pending.kind) == (before, kind)
    answer(fight)
    assert fight.view(GM)["combatants"]["b"]["health"] == 30 - 6


@pytest.mark.parametrize(
    ("command", "by", "code"),
    [
        (DRAG | {"target": "z"}, GM, "unknown-combatant"),
        ({"do": "end-turn", "actor": "a"}, GM, "prompt-open"),
        ({"do": "end-turn", "actor": "b"}, GM, "prompt-open"),
        ({"do": "redo"}, GM, "nothing-to-redo"),
        (DRAG, "carol", "prompt-open"),
    ],
)
def test_a_refused_command_leaves_the_prompt_as_it_was(fight, command, by, code):
    before = snapshots.snapshot(fight)
    with pytest.raises(Rejected) as refused:
        fight.submit(command, by=by)
    assert (refused.value.code, snapshots.snapshot(fight)) == (code, before)


def test_undo_and_redo_go_in_the_order_of_sending(fight):
    prompt, start = fight.pending, place_of_c(fight)
    fight.submit(DRAG, by=GM)
    dragged = place_of_c(fight)
    fight.undo(by=GM)
    assert (fight.pending, place_of_c(fight)) == (prompt, start)
    fight.redo(by=GM)
    assert (fight.pending, place_of_c(fight)) == (prompt, dragged)
    fight.undo(by=GM)
    fight.undo(by=GM)
    assert (fight.pending, place_of_c(fight)) == (None, start)


def test_a_retry_is_applied_once_and_gets_the_same_events(fight):
    remove = {"do": "remove-combatant", "target": "a", "id": "x", "revision": fight.revision(GM)}
    first, length = fight.submit(remove, by=GM), len(fight.steps)
    assert fight.submit(remove, by=GM).seen_by(GM) == first.seen_by(GM)
    assert len(fight.steps) == length


def test_the_gms_own_prompt_comes_first_even_from_a_snapshot_with_no_archive(fight):
    prompt = fight.pending
    for command in (DRAG, {"do": "fall", "target": "c", "distance": "6 m"}, DRAG | {"to": [8, 8]}):
        fight = snapshots.restore(snapshots.snapshot(fight))
        fight.submit(command, by=GM)
    assert fight.pending.asks == ["carol"]
    while fight.pending.asks == ["carol"]:
        fight = snapshots.restore(snapshots.snapshot(fight))
        answer(fight, fight.pending.default, "carol")
    assert fight.pending == prompt


def test_amend_finds_the_paused_command_by_its_first_number_and_drags_cost_no_reach(
    fight, monkeypatch
):
    monkeypatch.setattr(amending, "MAX_AMENDED", 1)
    number = len(fight.steps) - 1
    fight.submit(DRAG, by=GM)
    answer(fight)
    for x in (5, 6, 7):
        fight.submit(DRAG | {"to": [x, 9]}, by=GM)
    fight.amend(number, ATTACK | {"dice": {"attack": [1]}}, by=GM)
    assert fight.view(GM)["combatants"]["b"]["health"] == 30


def _from_the_gm(fight, random):
    target = random.choice(list(fight.view(GM)["combatants"]))
    square = [random.randint(1, 6), random.randint(1, 6)]
    return random.choice(
        [
            {"do": "set-position", "target": target, "to": square},
            {"do": "damage", "target": target, "amount": random.randint(0, 9)},
            {"do": "fall", "target": target, "distance": "3 m"},
            {"do": "set-condition", "target": target, "condition": "stunned", "duration": "6 s"},
            {"do": "add-modifier", "target": target, "on": ["defense"], "value": 9, "name": "luck"},
            {"do": "hide", "target": target},
            {"do": "pass-time", "duration": "6 s"},
            {"do": "undo"},
            {"do": "redo"},
        ]
    )


class _Stored(dict):
    step = dict.__getitem__

    def find(self, key):
        return None


def _play(fight, random):
    if fight.pending and random.random() < 0.6:
        with suppress(Rejected):
            fight.submit(_from_the_gm(fight, random), by=GM)
    else:
        take_a_step(fight, random, MINDLESS)


@settings(max_examples=4, derandomize=True, deadline=None, phases=[Phase.generate])
@given(st.sampled_from(["house", "d20", "saga"]), st.integers(0, 10**6))
def test_gm_commands_among_prompts_store_verify_and_check(preset, seed):
    fight, twin = (Encounter(scenario_of(preset), seed) for _ in range(2))
    one, other, archive = Random(seed), Random(seed), _Stored()
    for _ in range(30):
        _play(fight, one)
        archive |= {each.number: each.data for each in snapshots.steps_from(twin, len(archive))}
        twin = snapshots.restore(snapshots.snapshot(twin), archive)
        _play(twin, other)
        assert (state_of(twin), twin.pending) == (state_of(fight), fight.pending)
    recording = reloaded(fight)
    assert recording.verify() is None
    assert check_recording(recording)[0].verdict == "same"
    played = Playthrough(recording, fight.scenario)
    updated = with_answers(played.encounter, played.sources)
    assert state_of(updated) == state_of(fight) and Recording.of(updated).verify() is None
    for viewer in VIEWERS:
        told = fight.since(0, viewer)
        assert twin.since(0, viewer) == told == recording.resume().since(0, viewer)
    exported = recording.export("alice").playback()
    seen = [event for step in exported for event in step.seen_by("alice")]
    assert seen == fight.since(0, "alice")["events"]


def test_a_players_command_outlasts_new_rules():
    fight = Table(a={"weapons": ["longsword"], "player": "alice", "own_dice": True}, b={}).fight
    fight.submit({"do": "attack", "actor": "a", "target": "b"}, by="alice")
    prompt = fight.pending
    fight.submit({"do": "set-rules", "rules": {"without": ["core.flanking"]}}, by=GM)
    assert fight.pending == prompt
    assert answer(fight, [1]).seen_by("alice")[0]["target"] == "b"
    assert reloaded(fight).verify() is None


def test_a_fight_that_format_1_stored_at_a_prompt_takes_a_gms_command():
    fight = Recording.load(TESTS / "format_1" / "fight.replay").resume()
    asked = fight.pending
    fight.submit({"do": "heal", "target": asked.combatant, "amount": 0}, by=GM)
    assert (fight.pending.id, fight.pending.kind) == (asked.id, asked.kind)
    answer(fight, asked.default, GM)
    assert state_of(reloaded(fight).resume()) == state_of(fight)
