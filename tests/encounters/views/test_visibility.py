import pytest

from vambrace import GM, Rejected
from vambrace.testing import Table

HIT = {"attack": [15], "location": [9], "damage": [5], "b.armor-save": [20]}
SHEETS = {"a": {"weapons": ["longsword"], "player": "alice"}, "b": {"armor": ["chain-shirt"]}}


def seen(table, viewer):
    return {event["event"]: event for event in table.fight.steps[-1].seen_by(viewer)}


def test_a_player_sees_their_own_numbers_and_of_the_foe_what_a_bystander_would():
    table = Table(**SHEETS)
    table.do("attack", "a", target="b", dice=HIT)
    events = seen(table, "alice")
    assert (events["attack-rolled"]["total"], events["damage-rolled"]["total"]) == (15, 5)
    assert not {"defense", "defense_modifiers"} & events["attack-rolled"].keys()
    assert not {"dr", "through", "modifiers"} & events["armor-struck"].keys()
    assert not {"amount", "left"} & events["damaged"].keys()
    assert not {"armor-saved", "part-hurt"} & events.keys()
    own, foe = table.fight.view("alice")["combatants"].values()
    assert {"health", "hit_points", "speed", "track"} <= own.keys() - foe.keys()
    assert foe["armor"] == {
        "chain-shirt": {
            "covers": ["left-arm", "right-arm", "torso"],
            "conditions": [],
            "weak_spots": ["torso"],
        }
    }


def test_a_spectator_sees_nobodys_numbers():
    table = Table(**SHEETS)
    table.do("attack", "a", target="b", dice=HIT)
    attack = {"event": "attack-rolled", "actor": "a", "target": "b", "weapon": "longsword"}
    assert seen(table, "carol")["attack-rolled"] == {**attack, "outcome": "hit"}


def test_a_table_can_open_the_numbers():
    table = Table(table={"open_numbers": True}, **SHEETS)
    table.do("attack", "a", target="b", dice=HIT)
    assert seen(table, "alice") == seen(table, GM)


def test_a_hidden_combatant_is_unknown_until_it_attacks():
    table = Table(a=SHEETS["a"], lurker={"hidden": True, "weapons": ["dagger"]})
    with pytest.raises(Rejected) as caught:
        table.fight.submit({"do": "attack", "actor": "a", "target": "lurkr"}, by="alice")
    assert "lurker" not in caught.value.reason
    table.do("end-turn", "a")
    view = table.fight.view("alice")
    assert (view["turn"], view["order"], list(view["combatants"])) == (None, ["a"], ["a"])
    table.do("move", "lurker", to=[6, 6])
    assert seen(table, "alice") == {}
    table.fight.undo(by=GM)
    assert seen(table, "alice") == {}
    table.do("attack", "lurker", target="a", dice={"attack": [2]})
    assert list(seen(table, "alice")) == ["revealed", "attack-rolled"]


def test_a_viewer_is_always_required():
    with pytest.raises(TypeError):
        Table(**SHEETS).fight.view(None)
