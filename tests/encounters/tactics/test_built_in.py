import pytest
from random_play import events_of, to_the_end

from vambrace import GM, Rejected, Tactics
from vambrace.components.commands import EndFight
from vambrace.testing import Table

SWORD = {"weapons": ["longsword"]}
WALL = [[8, 0, 8, 5], [8, 6, 8, 30]]


def first_commands(table, count):
    return [type(table.fight.auto().command).__name__ for _ in range(count)]


def test_they_stand_up_and_close():
    table = Table(a={**SWORD, "conditions": ["prone"]}, b={"position": [20, 5]})
    assert first_commands(table, 3) == ["StandUp", "Move", "EndTurn"]
    assert table["a"]["position"][0] == 11


def test_they_shoot_and_reload():
    table = Table(
        a={"weapons": ["light-crossbow"]}, b={"position": [25, 5], "speed": 0, "health": 99}
    )
    table.fight.auto()
    table.until_turn_of("a")
    assert first_commands(table, 2) == ["Reload", "Attack"]


def test_they_draw_another_weapon_when_the_ammunition_is_gone():
    gun = {"damage": "1", "range": "99 ft", "magazine": 1, "spare": 0}
    table = Table(weapons={"gun": gun}, a={"weapons": ["gun", "dagger"]}, b={"position": [9, 5]})
    table.fight.auto()
    table.until_turn_of("a")
    assert first_commands(table, 1) == ["Draw"]


def test_they_open_a_door_to_get_at_a_foe():
    field = {"walls": WALL, "doors": {"gate": {"at": [8, 5, 8, 6]}}}
    table = Table(map=field, a=SWORD, b={"position": [12, 9], "speed": 0})
    assert to_the_end(table.fight).view(GM)["winner"] == "a"


def test_a_stalemate_ends():
    table = Table(map={"walls": [[8, 0, 8, 30]]}, a=SWORD, b={"position": [12, 9]})
    ending = events_of(to_the_end(table.fight))[-1]
    assert ending == {"event": "fight-ended", "reason": "stalemate"}
    with pytest.raises(Rejected, match="over"):
        table.fight.auto()


def test_they_do_not_seek_out_the_hidden():
    table = Table(a=SWORD, b={"hidden": True})
    assert first_commands(table, 1) == ["EndTurn"]


def test_another_players_choice_opens_a_prompt_which_the_next_call_answers():
    table = Table(a={"weapons": ["longbow"]}, b={**SWORD, "player": "bob"}, c={"side": "a"})
    table.do("set-condition", target="a", condition="prone")
    table.fight.auto()
    assert table.fight.pending.asks == ["bob"]
    assert first_commands(table, 1) == ["Answer"]


def test_a_host_can_replace_them():
    class Pacifist(Tactics):
        def commands(self, fight):
            yield EndFight("peace")

    fight = Table(a={}, b={}).fight
    assert fight.auto(Pacifist()).seen_by(GM)[0]["reason"] == "peace"
