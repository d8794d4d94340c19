"""A command that runs again, in a check or an amendment, keeps the dice that were really rolled."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis.strategies import integers
from quick_tactics import DEFAULT, MINDLESS
from random_play import events_of, state_of
from random_table_play import EXAMPLE_OF, played_at_a_table, reloaded, standing_commands

from vambrace import GM, Recording, check
from vambrace.replays.regression.check import check_recording
from vambrace.rules.loading.library import preset_files
from vambrace.testing import Table

ATTACK = {"do": "attack", "actor": "a", "target": "b"}
SCRATCH = {"do": "damage", "target": "b", "amount": 1}


def faces_of(fight):
    """Those of the commands that stand, and how many of each came from the table."""
    numbers, at = [], fight.steps[-1].standing
    while at:
        numbers.insert(0, at)
        at = fight.steps[at - 1].standing
    steps = (step for at in numbers for step in fight.steps.command_at(at))
    return [(roll.key[2], roll.faces, roll.given) for step in steps for roll in step.rolls]


def test_the_tables_cover_every_preset():
    assert EXAMPLE_OF.keys() == preset_files().keys()


@pytest.mark.parametrize("preset", EXAMPLE_OF)
@settings(max_examples=2)
@given(seed=integers(0, 2**32))
def test_any_fight_checks_as_same_and_amending_a_step_with_itself_changes_nothing(preset, seed):
    fight = played_at_a_table(preset, seed, 40, DEFAULT if preset == "house" else MINDLESS)
    before = state_of(fight), faces_of(fight), fight.pending and fight.pending.question
    commands = list(standing_commands(fight).items())
    for number, command in Random(seed).sample(commands, min(1, len(commands))):
        amendment = fight.amend(number, command, by=GM)
        assert amendment.changes.keys() <= {"pending.id"}
    assert (state_of(fight), faces_of(fight), fight.pending and fight.pending.question) == before
    recording = reloaded(fight)
    assert recording.verify() is None
    checked, again = check_recording(recording)
    assert (checked.verdict, checked.findings) == ("same", [])
    assert (state_of(again), faces_of(again)) == before[:2]
    assert reloaded(again).verify() is None


@pytest.fixture
def fight():
    a = {"weapons": ["longsword"], "player": "alice", "own_dice": True}
    return Table({"preset": "d20"}, a=a, b={"player": "bob"}).fight


def answer(fight, *choices):
    for choice in choices:
        fight.submit({"do": "answer", "choice": choice}, by="alice")


def test_own_dice_in_another_players_command_are_no_change_and_outlast_an_update(fight, tmp_path):
    fight.submit({"do": "end-turn", "actor": "a"}, by="alice")
    fight.submit({"do": "move", "actor": "b", "to": [9, 5]}, by="bob")
    answer(fight, True, [18], [7])
    path = tmp_path / "fight.replay"
    Recording.of(fight).save(path)
    assert check_recording(Recording.load(path))[0].verdict == "same"
    check(path, {"set": {"core.defense.start": 11}}, update=True)
    updated = Recording.load(path)
    assert updated.header.rules["core.defense"]["start"] == 11
    assert faces_of(updated.resume()) == [("attack", [18], 1), ("damage", [7], 1)]
    assert updated.verify() is None


def test_a_roll_that_was_left_to_the_seed_is_not_asked_for_again(fight):
    fight.submit({"do": "set-value", "target": "a", "name": "base_attack", "value": 30}, by=GM)
    fight.submit(SCRATCH, by=GM)
    fight.submit(ATTACK, by="alice")
    answer(fight, "auto", [5])
    before = faces_of(fight)
    assert [given for *_, given in before] == [0, 1]
    assert fight.amend(2, SCRATCH, by=GM).changes == {}
    assert (fight.pending, faces_of(fight), fight.steps[-1].by) == (None, before, "alice")


def test_faces_that_the_gm_gives_with_an_answer_count_in_a_players_command(fight):
    fight.submit(ATTACK, by="alice")
    fight.submit({"do": "answer", "choice": [18], "dice": {"damage": [2]}}, by=GM)
    fight.submit({"do": "set-own-dice", "player": "alice", "on": False}, by=GM)
    fight.submit({"do": "end-turn", "actor": "a"}, by="alice")
    fight.submit({"do": "move", "actor": "b", "to": [9, 5]}, by="bob")
    faces = {"a.attack": [17], "a.damage": [3]}
    fight.submit({"do": "answer", "choice": True, "dice": faces}, by=GM)
    assert [each["faces"] for each in events_of(fight) if each.get("given")] == [
        [18],
        [2],
        [17],
        [3],
    ]
    assert reloaded(fight).verify() is None


def test_faces_that_wait_behind_a_prompt_outlast_a_check(fight):
    fight.submit({**ATTACK, "dice": {"damage": [7]}}, by="alice")
    _, again = check_recording(reloaded(fight))
    answer(again, [18])
    assert faces_of(again) == [("attack", [18], 1), ("damage", [7], 1)]


def test_a_players_paused_command_with_faces_from_the_gm_verifies_after_a_check(fight):
    fight.submit({"do": "end-turn", "actor": "a"}, by="alice")
    fight.submit({"do": "move", "actor": "b", "to": [9, 5]}, by="bob")
    fight.submit({"do": "answer", "choice": True, "dice": {"a.damage": [3]}}, by=GM)
    assert fight.pending.kind == "roll"
    assert reloaded(check_recording(reloaded(fight))[1]).verify() is None


def waiting_with_the_gms_faces():
    """A player's attack waits for its confirmation roll, and the GM has given its damage."""
    own = {"player": "al", "own_dice": True, "weapons": ["longsword"]}
    fight = Table({"preset": "d20"}, a=own, b={"hit_points": 50}).fight
    fight.submit(SCRATCH, by=GM)
    fight.submit(ATTACK, by="al")
    fight.submit({"do": "answer", "choice": [20], "dice": {"damage": [7, 8]}}, by=GM)
    return fight


def require_the_gms_faces_count(fight):
    fight.submit({"do": "answer", "choice": [19]}, by="al")
    assert fight.pending is None
    assert fight.view(GM)["combatants"]["b"]["hit_points"] == 50 - 1 - 7 - 8
    assert reloaded(fight).verify() is None


@pytest.mark.parametrize(
    ("back", "command"), [(3, SCRATCH), (2, ATTACK), (2, ATTACK | {"weapon": "longsword"})]
)
def test_faces_that_the_gm_gave_ahead_for_a_player_outlast_an_amendment(back, command):
    fight = waiting_with_the_gms_faces()
    fight.amend(len(fight.steps) - back, command, by=GM)
    require_the_gms_faces_count(reloaded(fight).resume())


def test_faces_that_the_gm_gave_ahead_for_a_player_outlast_an_update(tmp_path):
    Recording.of(waiting_with_the_gms_faces()).save(path := tmp_path / "a.replay")
    check(path, {"set": {"core.defense.start": 11}}, update=True)
    updated = Recording.load(path)
    assert updated.header.rules["core.defense"]["start"] == 11
    require_the_gms_faces_count(updated.resume())
