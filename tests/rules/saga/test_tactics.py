import pytest
from saga_game import advised, saga

from vambrace import GM

CROWD = {
    name: {"position": [11 + n % 2, 5 + n // 2], "side": "foes"} for n, name in enumerate("bcde")
}
PISTOLEER = {"weapons": ["blaster-pistol", "frag-grenade"], "side": "crew"}


def test_they_throw_a_grenade_at_a_crowd():
    draw, throw = advised(saga(a=PISTOLEER, **CROWD), 2)
    assert (draw.weapon, throw.weapon) == ("frag-grenade", "frag-grenade")


def test_they_spare_a_friend():
    table = saga(a=PISTOLEER, **CROWD, friend={"position": [13, 6], "side": "crew"})
    events = [each for _ in range(2) for each in table.fight.auto().seen_by(GM)]
    targets = {each.get("target") for each in events}
    assert targets & CROWD.keys()
    assert "friend" not in targets


def test_they_rake_a_crowd():
    (burst,) = advised(saga(a={"weapons": ["blaster-rifle"]}, **CROWD), 1)
    assert (burst.options, burst.at) == (["autofire"], (11, 5))


def test_they_brace():
    commands = advised(saga(a={"weapons": ["light-repeating-blaster"]}), 2)
    assert [type(each).__name__ for each in commands] == ["Brace", "Attack"]


def test_they_attack_twice_when_it_pays():
    table = saga(a={"weapons": ["vibro-ax"], "base_attack": 6, "abilities": {"str": 16}})
    assert [each["event"] for each in table.fight.auto().seen_by(GM)].count("attack-rolled") == 2


@pytest.mark.parametrize(("damage", "command"), [(11, "Recover"), (50, "TakeSecondWind")])
def test_they_spend_the_swift_action_on_their_wounds(damage, command):
    table = saga(a={"level": 1, "weapons": ["vibro-ax"]})
    table.do("damage", target="a", amount=damage)
    assert [type(each).__name__ for each in advised(table, 2)] == [command, "Attack"]
