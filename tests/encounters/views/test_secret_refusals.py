"""A player who tries to treat or repair for an opponent learns nothing from the answer."""

import pytest

from vambrace import GM, Rejected
from vambrace.testing import Table

KITS = ["first-aid-kit", "surgery-kit"]


def pair(rules="house", **foe):
    foe = {"weapons": ["colt-m1911", "knife"], "armor": ["light-duty-vest"], **foe}
    return Table(rules, medic={"player": "alice", "items": KITS}, foe=foe)


def answer(table, command):
    options = table.fight.options("medic", by="alice")
    try:
        table.fight.submit({"actor": "medic", "target": "foe", **command}, by="alice")
    except Rejected as rejection:
        return options, rejection.code, str(rejection)
    return options, "accepted"


@pytest.mark.parametrize(
    "command",
    [
        {"do": "repair-armor", "armor": "light-duty-vest"},
        {"do": "repair-weapon", "weapon": "knife"},
        {"do": "repair-weapon", "weapon": "katana"},
        {"do": "surgery"},
        {"do": "reconstruct"},
        {"do": "replace-part", "part": "head"},
    ],
)
def test_long_work_for_an_opponent_is_refused_whatever_the_need(command):
    sound, worn = pair(), pair(weapons=["colt-m1911", "katana"])
    worn.do("set-value", target="foe", armor="light-duty-vest", name="ac", value=1)
    for table in (sound, worn):
        table.do("end-fight")
    assert answer(sound, command) == answer(worn, command)
    assert answer(sound, command)[1] == "unwilling"


def test_the_gm_may_still_send_it():
    table = pair()
    table.do("set-value", target="foe", armor="light-duty-vest", name="ac", value=1)
    table.do("end-fight")
    command = {"do": "repair-armor", "actor": "medic", "target": "foe", "armor": "light-duty-vest"}
    assert table.fight.submit(command, by=GM).rolls


def test_a_second_bandage_on_an_opponent_is_tried_and_heals_nothing():
    table = pair("d20-modern")
    table.do("damage", target="foe", amount=9)
    table.do("first-aid", "medic", target="foe", dice={"treat-injury": [20], "healing": [1]})
    table.until_turn_of("medic")
    table.do("add-modifier", target="medic", name="knack", value=20, on=["skills"])
    assert table.refused("first-aid", "medic", target="foe").code == "too-soon"
    assert answer(table, {"do": "first-aid"})[1] == "accepted"
    assert table["foe"]["hit_points"] == 20 - 9 + 1


@pytest.mark.parametrize("command", [{"do": "first-aid"}, {"do": "revive"}])
def test_why_an_opponent_is_unconscious_does_not_show(command):
    knocked_out, collapsed = pair(), pair()
    knocked_out.do("set-condition", target="foe", condition="unconscious")
    collapsed.do("set-value", target="foe", name="health", value=-10)
    assert answer(knocked_out, command)[1:] == answer(collapsed, command)[1:]
