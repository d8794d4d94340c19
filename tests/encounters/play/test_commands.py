import pytest
import structlog
from random_play import state_of

from vambrace import GM, Recording, Rejected
from vambrace.components.commands import Attack
from vambrace.testing import Table

SWORD = {"weapons": ["longsword"], "player": "alice"}
ATTACK = {"do": "attack", "actor": "a", "target": "b"}
CRITICAL = {"attack": [20], "confirm": [20], "location": [9], "damage": [3]}


@pytest.fixture
def table():
    return Table(a=SWORD, b={"player": "bob"}, c={"hidden": True, "position": [9, 9]})


@pytest.mark.parametrize(
    ("command", "by", "code"),
    [
        ({"do": "atack"}, GM, "unknown-command"),
        ({"actor": "a"}, GM, "bad-command"),
        ("attack", GM, "bad-command"),
        ({**ATTACK, "wepon": "x"}, GM, "bad-command"),
        ({**ATTACK, "weapon": "axe"}, GM, "unknown-weapon"),
        ({**ATTACK, "aim": "tail"}, GM, "unknown-part"),
        ({**ATTACK, "options": ["wild"]}, GM, "unknown-option"),
        ({**ATTACK, "target": "a"}, GM, "bad-target"),
        ({**ATTACK, "target": "c"}, GM, "out-of-reach"),
        ({**ATTACK, "target": "c"}, "alice", "unknown-combatant"),
        ({**ATTACK, "actor": "b", "target": "a"}, "bob", "not-your-turn"),
        (ATTACK, "bob", "not-yours"),
        (ATTACK, "gm", "not-yours"),
        ({**ATTACK, "dice": {"attack": [20]}}, "alice", "gm-only"),
        ({**ATTACK, "dice": {"attack": [21]}}, GM, "impossible-face"),
        ({**ATTACK, "dice": {"attack": [15], "damage": [9]}}, GM, "impossible-face"),
        ({"do": "damage", "target": "b", "amount": 5}, "alice", "gm-only"),
        ({"do": "damage", "target": "b", "amount": -5}, GM, "bad-command"),
        ({"do": "pass-time", "duration": "1000000 years"}, GM, "bad-command"),
        ({"do": "fall", "target": "b", "distance": "9"}, GM, "bad-command"),
        ({"do": "answer", "choice": 1}, GM, "no-prompt"),
        ({"do": "undo"}, GM, "nothing-to-undo"),
        ({"do": "begin"}, GM, "unknown-command"),
    ],
)
def test_a_rejected_command_changes_nothing(table, command, by, code):
    before = state_of(table.fight)
    with pytest.raises(Rejected) as caught:
        table.fight.submit(command, by=by)
    assert caught.value.code == code
    assert (state_of(table.fight), len(table.fight.steps)) == (before, 1)


def test_typed_commands_and_loose_spelling_do_the_same():
    loose = {"Do": "Attack", "Actor": "A", "target": " b", "aim": "Left Arm"}
    one, other = (Table(a={**SWORD, "base_attack": 1}, b={}).fight for _ in range(2))
    typed = one.submit(Attack("a", "b", aim="left-arm"), by="alice")
    assert typed.seen_by(GM) == other.submit(loose, by="alice").seen_by(GM)


def test_given_faces_are_marked_and_unused_ones_reported(table):
    dice = {"attack": [2], "damage": [4], "b.fortitude": [9]}
    attack, unused = table.fight.submit({**ATTACK, "dice": dice}, by=GM).seen_by(GM)
    assert (attack["faces"], attack["given"]) == ([2], 1)
    assert unused["faces"] == {"damage": [4], "b.fortitude": [9]}


def test_a_prompt_pauses_the_command_and_only_new_events_follow(table):
    fight = table.fight
    paused = table.do("attack", "a", target="b", dice={**CRITICAL, "damage": [3, 3]})
    assert [each["event"] for each in paused] == ["attack-rolled", "confirm-rolled", "prompted"]
    assert (fight.pending.asks, fight.pending.default) == (["alice"], "multiply")
    assert fight.view("bob")["pending"] is None
    assert [each["choice"] for each in fight.options("a", by="alice")] == ["multiply", "hit-points"]
    assert table.refused("end-turn", "a").code == "prompt-open"
    assert table.refused("answer", choice="both").code == "bad-choice"
    assert table.refused("answer", choice="multiply", prompt="old").code == "stale-prompt"
    with pytest.raises(Rejected):
        fight.submit({"do": "answer", "choice": "multiply"}, by="bob")
    answer = {"do": "answer", "choice": "multiply", "prompt": fight.pending.id}
    events = fight.submit(answer, by="alice").seen_by(GM)
    assert events[0]["event"] == "answered"
    assert (fight.pending, table["b"]["health"]) == (None, 30 - 6)


def test_an_answer_can_correct_a_face_that_is_still_to_come_and_no_other(table):
    table.do("attack", "a", target="b", dice={**CRITICAL, "damage": [9]})
    assert table.refused("answer", choice="multiply").code == "impossible-face"
    answer = {"do": "answer", "choice": "multiply", "dice": {"damage": [2, 2], "attack": [1]}}
    assert table.fight.submit(answer, by=GM).seen_by(GM)[-1]["faces"] == {"attack": [1]}
    assert table["b"]["health"] == 30 - 4


@pytest.mark.parametrize("answers", [[], ["hit-points"]])
def test_undo_takes_back_a_command_with_its_prompt_and_no_id_is_used_again(table, answers):
    before = state_of(table.fight)
    first = table.do("attack", "a", target="b", dice=CRITICAL, answers=answers).one("prompted")
    table.fight.undo(by=GM)
    assert (state_of(table.fight), table.fight.pending) == (before, None)
    again = table.do("attack", "a", target="b", dice=CRITICAL).one("prompted")
    assert again["prompt"] != first["prompt"]


def test_undo_repeats_the_dice_unless_a_reroll_is_asked_for(table):
    def faces(reroll):
        rolled = table.do("check", "a", skill="spot").one("check-rolled")["faces"][0]
        table.fight.undo(by=GM, reroll=reroll)
        return rolled

    assert len({faces(reroll=False) for _ in range(8)}) == 1
    assert len({faces(reroll=True) for _ in range(8)}) > 1


def test_a_paused_command_that_no_longer_comes_out_the_same_restarts_and_says_so(table):
    table.do("attack", "a", target="b", dice=CRITICAL)
    recording = Recording.of(table.fight)
    recording.header.rules["core.defense"]["start"] = 11
    events = recording.resume().submit({"do": "answer", "choice": "multiply"}, by=GM).seen_by(GM)
    assert [each["event"] for each in events[:2]] == ["command-restarted", "attack-rolled"]
    assert (events[1]["faces"], events[1]["defense"]) == ([20], 11)


def test_options_are_for_the_one_whose_turn_it_is(table):
    options = table.fight.options("a", by="alice")
    assert all("cost" in each.pop("info") for each in options)
    assert {**ATTACK, "weapon": "longsword"} in options
    assert {"do": "move", "actor": "a", "to": [5, 17]} in options
    assert {"do": "move", "actor": "a", "to": [5, 18]} not in options
    assert [each["do"] for each in table.fight.options("b", by="bob")] == ["surrender"]
    assert table.fight.options("a", by="bob") == []


def test_the_log_is_silent_until_the_host_configures_it(table, capsys):
    table.do("end-turn", "a")
    assert capsys.readouterr() == ("", "")
    try:
        with structlog.testing.capture_logs() as lines:
            table.do("end-turn", "b")
    finally:
        structlog.reset_defaults()
    assert [(line["revision"], line["command"]) for line in lines] == [(3, "end-turn")]
