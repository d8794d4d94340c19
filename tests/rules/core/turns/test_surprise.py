import pytest
from base_game import MACE, attack, base


def test_a_creature_is_flat_footed_until_its_first_turn():
    table = base(b={**MACE, "abilities": {"dex": 16}}, flat_footed=True)
    assert table.opening.one("condition-gained", target="b")["rule"] == "core.flat-footed"
    assert (table["a"]["conditions"], table["b"]["defense"]) == ([], 10)
    assert not table.do("move", "a", to=[4, 5], end_turn=True).all("opportunity-taken")
    assert table["b"]["defense"] == 13


def test_the_aware_get_one_action_before_the_first_round():
    table = base(a={"initiative": 1}, b={"surprised": True})
    assert table.opening.one("surprised", rule="core.surprise")["target"] == "b"
    assert table.opening.one("round-started")["round"] == 0
    assert table.refused("move", "a", to=[5, 6], gait="run").code == "no-action"
    attack(table)
    assert table.refused("move", "a", to=[5, 6]).code == "no-action"
    assert table.do("end-turn", "a").one("round-started")["round"] == 1
    assert table.turn == "b"


@pytest.mark.parametrize("surprised", [True, False])
def test_there_is_no_surprise_round_for_all_or_none(surprised):
    table = base(a={"surprised": surprised}, b={"surprised": surprised})
    assert table.opening.one("round-started")["round"] == 1
