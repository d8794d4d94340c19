"""Ids, revisions, redo, amending, physical dice and standing answers."""

import pytest
from random_play import events_of, state_of

from vambrace import GM, Recording, Rejected
from vambrace.replays.regression.check import check_recording
from vambrace.testing import Table

ATTACK = {"do": "attack", "actor": "a", "target": "b"}
HIT = {"attack": [15], "location": [9], "damage": [3]}


@pytest.fixture
def table():
    a = {"weapons": ["longsword"], "player": ["alice", "anna"]}
    return Table({"with": ["fantasy.secret-die"]}, a=a, b={"player": "bob"}, c={"hidden": True})


def code_of(fight, command, by):
    with pytest.raises(Rejected) as caught:
        fight.submit(command, by=by)
    return caught.value.code


def runs_again(fight):
    recording = Recording.from_bytes(Recording.of(fight).to_bytes())
    return recording.verify() is None and check_recording(recording)[0].verdict == "same"


def test_a_command_with_one_id_applies_once_and_both_senders_get_the_same_step(table):
    command = {"do": "damage", "target": "b", "amount": 3, "id": "x", "meta": {"at": 1.5}}
    first = table.fight.submit(command, by=GM)
    assert table.fight.submit(command, by=GM) is first
    assert (table["b"]["health"], first.meta) == (27, {"at": 1.5})
    assert table.fight.submit({**command, "revision": 0, "meta": 2}, by=GM) is first
    assert code_of(table.fight, {**command, "target": "a"}, GM) == "id-reused"
    assert code_of(table.fight, {**ATTACK, "id": "x"}, GM) == "id-reused"
    assert table.fight.submit({**ATTACK, "id": "x"}, by="alice") is not first
    assert Recording.of(table.fight).playback().seek(1).meta == {"at": 1.5}


def test_of_two_who_send_at_one_revision_the_second_is_rejected(table):
    fight = table.fight
    move = {"do": "move", "actor": "a", "to": [4, 5], "revision": fight.revision("alice")}
    fight.submit(move, by="alice")
    assert code_of(fight, {**move, "to": [3, 5]}, "anna") == "stale-revision"


def test_a_players_revision_and_catching_up_skip_what_they_cannot_see(table):
    fight = table.fight
    cursor, gm = fight.revision("alice"), fight.revision(GM)
    table.do("damage", target="c", amount=3)
    assert fight.since(cursor, "alice") == {"events": [], "revision": cursor}
    table.do("attack", "a", target="b", dice=HIT)
    assert fight.since(cursor, "alice")["events"] == fight.steps[-1].seen_by("alice")
    assert fight.since(0, "carol")["events"] == events_of(fight, "carol")
    assert fight.since(gm, GM)["revision"] == gm + 2
    with pytest.raises(Rejected, match="expected a revision"):
        fight.since(10**6, "alice")


def test_redo_brings_back_what_was_undone_until_something_else_is_done(table):
    fight, states = table.fight, []
    for amount in (1, 2):
        table.do("damage", target="b", amount=amount)
        states.append(state_of(fight))
    for _ in range(2):
        fight.undo(by=GM)
    for state in states:
        assert [each["event"] for each in fight.redo(by=GM).seen_by("bob")] == ["redone", "damaged"]
        assert state_of(fight) == state
    fight.undo(by=GM)
    table.do("end-turn", "a")
    assert code_of(fight, {"do": "redo"}, GM) == "nothing-to-redo"
    assert runs_again(fight)


def test_amend_previews_then_corrects_and_the_later_dice_stand(table):
    fight = table.fight
    table.do("damage", target="b", amount=4)
    table.do("attack", "a", target="b", dice={**HIT, "secret-die": [6]}, end_turn=True)
    seeded = table.do("check", "b", skill="spot").one("check-rolled")
    before, correction = state_of(fight), {"do": "damage", "target": "b", "amount": 1}
    preview = fight.amend(1, correction, by=GM, preview=True)
    assert preview.changes == {"combatants.b.health": (23, 26)}
    assert (state_of(fight), len(fight.steps)) == (before, 4)
    assert fight.amend(1, correction, by=GM) == preview
    assert (table["b"]["health"], preview.events[-1]) == (26, seeded)
    assert runs_again(fight)


def test_a_correction_applies_once_by_its_id_and_is_rejected_under_a_used_one(table):
    fight, sent = table.fight, {**ATTACK, "dice": {**HIT, "secret-die": [6]}, "id": "old"}
    fight.submit(sent, by=GM)
    fight.submit({"do": "damage", "target": "a", "amount": 1, "id": "other"}, by=GM)
    correction = {**sent, "dice": {"damage": [4]}}
    for used in ("old", "other"):
        with pytest.raises(Rejected) as caught:
            fight.amend(1, {**correction, "id": used}, by=GM)
        assert caught.value.code == "id-reused"
    assert fight.amend(1, {**correction, "id": "new"}, by=GM).changes
    length = len(fight.steps)
    assert not fight.amend(1, {**correction, "id": "new"}, by=GM).changes
    assert (table["b"]["health"], len(fight.steps)) == (26, length)


def test_amend_can_correct_one_face(table):
    table.do("attack", "a", target="b", dice={**HIT, "secret-die": [6]})
    amended = table.fight.amend(1, {**ATTACK, "dice": {"damage": [4]}}, by=GM)
    assert amended.changes["combatants.b.health"] == (27, 26)
    assert amended.changes["combatants.b.limbs.torso.health"] == (15, 14)


def test_amend_is_refused_if_a_later_command_no_longer_fits_unless_it_may_be_dropped(table):
    fight = table.fight
    table.do("move", "a", to=[5, 4], gait="step")
    table.do("attack", "a", target="b", dice=HIT)
    before, away = state_of(fight), {"do": "move", "actor": "a", "to": [4, 5], "gait": "step"}
    with pytest.raises(Rejected, match="step 2 would be illegal"):
        fight.amend(1, away, by=GM)
    assert (state_of(fight), len(fight.steps)) == (before, 3)
    assert [each.step for each in fight.amend(1, away, by=GM, drop=True).dropped] == [2]
    assert table["b"]["health"] == 30


def test_later_dice_stand_when_an_amendment_moves_the_clock(table):
    table.do("pass-time", duration="10 min")
    table.do("check", "a", skill="spot", dice={"spot": [17]})
    for _ in range(3):
        table.do("check", "a", skill="spot")
    faces = [each["faces"] for each in events_of(table.fight) if each["event"] == "check-rolled"]
    amended = table.fight.amend(1, {"do": "pass-time", "duration": "1 h"}, by=GM)
    assert [each["faces"] for each in amended.events if each["event"] == "check-rolled"] == faces
    assert runs_again(table.fight)


def test_a_face_from_the_table_stands_against_the_corrected_target(table):
    table.do("set-position", target="c", to=[4, 4])
    table.do("attack", "a", target="b", dice=HIT)
    amended = table.fight.amend(2, {**ATTACK, "target": "c"}, by=GM)
    faces = {each["event"]: each["faces"] for each in amended.events if each.get("given")}
    assert faces == {"attack-rolled": [15], "location-rolled": [9], "damage-rolled": [3]}


def test_an_amendment_leaves_an_open_prompt_to_its_player(table):
    fight = table.fight
    table.do("damage", target="b", amount=4)
    fight.submit({**ATTACK, "dice": {**HIT, "attack": [20], "confirm": [20]}}, by=GM)
    fight.amend(1, {"do": "damage", "target": "b", "amount": 1}, by=GM)
    assert fight.pending.kind == "critical"
    fight.submit({"do": "answer", "choice": "hit-points"}, by="alice")
    assert (table["b"]["health"], table["b"]["hit_points"]) == (26, 17)
    assert runs_again(fight)


def test_a_player_who_rolls_their_own_dice_is_asked_for_each_open_roll(table):
    fight = table.fight
    table.do("set-own-dice", player="alice")
    fight.submit(
        {**ATTACK, "dice": {"attack": [18], "secret-die": [12], "damage": [99]}}, by="alice"
    )
    assert fight.pending.details == {"purpose": "location", "sides": "20"}
    assert code_of(fight, {"do": "answer", "choice": 21}, "alice") == "impossible-face"
    fight.submit({"do": "answer", "choice": "auto"}, by="alice")
    assert fight.pending.details == {"purpose": "damage", "sides": "8"}
    fight = Recording.of(fight).resume()
    fight.submit({"do": "answer", "choice": [2]}, by="anna")
    given = {each["event"]: each.get("given") for each in events_of(fight) if "total" in each}
    assert given == {
        "secret-die-rolled": None,
        "attack-rolled": 1,
        "location-rolled": None,
        "damage-rolled": 1,
    }
    assert (fight.pending, fight.view(GM)["combatants"]["b"]["health"]) == (None, 28)
    assert runs_again(fight)


@pytest.mark.parametrize(("choice", "taken"), [("yes", True), ("No", False), (False, False)])
def test_a_standing_answer_is_spelled_as_an_answer_is(table, choice, taken):
    table.do("standing-answer", "a", kind="opportunity", choice=choice, end_turn=True)
    step = table.fight.submit({"do": "move", "actor": "b", "to": [9, 5]}, by="bob")
    answers = [each["choice"] for each in step.seen_by("alice") if each["event"] == "answered"]
    assert answers == [taken]


@pytest.mark.parametrize(("choice", "pools"), [("Hit Points", (27, 17)), ("Default", (24, 20))])
def test_a_standing_answer_is_given_without_a_pause(table, choice, pools):
    fight = table.fight
    standing = {"do": "standing-answer", "actor": "a", "kind": "critical", "choice": choice}
    assert fight.submit(standing, by="alice").seen_by("bob") == []
    faces = {"attack": [20], "confirm": [20], "damage": [3, 3] if choice == "Default" else [3]}
    table.do("attack", "a", target="b", dice=HIT | faces)
    assert (fight.pending, table["b"]["health"], table["b"]["hit_points"]) == (None, *pools)
    assert runs_again(fight)
