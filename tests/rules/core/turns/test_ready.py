import pytest

from vambrace import GM
from vambrace.testing import Table

BOW = {"weapons": ["longbow"], "position": [1, 1]}


def turns(table, count):
    names = ""
    for _ in range(count):
        table.do("end-turn", table.turn)
        names += table.turn
    return names


def springs(table, mover):
    events = table.do("move", mover, to=[9, 9], answers=[True])
    kinds = [each["event"] for each in events]
    assert kinds.index("attack-rolled") < kinds.index("moved")
    assert events.one("held-action-taken")["rule"] == "core.ready"


@pytest.mark.parametrize("preset", ["d20", "d20-modern"])
def test_a_readied_attack_comes_first_and_moves_its_maker_ahead_of_the_trigger(preset):
    table = Table(preset, a=BOW, b={}, c={})
    table.do("hold-action", "a", target="c", until="moves")
    table.until_turn_of("c")
    springs(table, "c")
    assert turns(table, 4) == "bacb"


def test_one_taken_in_the_next_round_costs_the_turn_of_that_round():
    table = Table("d20", a={}, b={}, c=BOW)
    table.until_turn_of("c")
    table.do("hold-action", "c", target="a", until="moves", end_turn=True)
    springs(table, "a")
    assert turns(table, 3) == "bca"
    assert table.fight.view(GM)["round"] == 3
