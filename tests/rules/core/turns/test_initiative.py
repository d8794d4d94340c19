import pytest
from base_game import base

ROLLS = {"initiative": None}


def test_initiative_is_rolled_once_with_dexterity_and_the_feat():
    quick = {**ROLLS, "abilities": {"dex": 14}, "feats": ["improved-initiative"]}
    table = base(a=ROLLS, b=quick, dice={"a.initiative": [15], "b.initiative": [10]})
    added = table.opening.by_rule("initiative-rolled", actor="b")
    assert added == {"core.checks": 2, "core.initiative": 4}
    assert table.turn == "b"
    assert not table.until_turn_of("b").all("initiative-rolled")


@pytest.mark.parametrize(("favoured", "first"), [(False, "a"), (True, "b")])
def test_players_can_be_set_to_win_ties(favoured, first):
    table = base(
        a={"initiative": 9, "abilities": {"dex": 18}},
        b={"initiative": 9, "player": "bob"},
        settings={"core.initiative": {"players_win_ties": favoured}},
    )
    assert table.turn == first
