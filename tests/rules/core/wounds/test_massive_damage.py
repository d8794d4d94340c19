import pytest
from base_game import base


def test_damage_equal_to_constitution_is_not_massive():
    assert not base().do("damage", target="b", amount=10).all("check-rolled")


@pytest.mark.parametrize(("amount", "face", "left"), [(11, 14, -1), (11, 15, 9), (20, 14, -1)])
def test_massive_damage_drops_one_who_fails_the_save(amount, face, left):
    table = base()
    events = table.do("damage", target="b", amount=amount, dice={"fortitude": [face]})
    assert events.one("check-rolled")["rule"] == "core.massive-damage"
    assert table["b"]["hit_points"] == left
