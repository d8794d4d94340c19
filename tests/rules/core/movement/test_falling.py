import pytest
from base_game import base

TOUGH = {"hit_points": 100, "abilities": {"con": 100}, "armor": ["tactical-vest"]}


@pytest.mark.parametrize(
    ("feet", "dice", "dc"), [(10, 1, 11), (19, 1, 11), (20, 2, 12), (200, 20, 30), (210, 20, 31)]
)
def test_a_fall_deals_a_die_for_each_full_ten_feet_through_any_armor(feet, dice, dc):
    table = base(b=TOUGH)
    faces = {"fall": [3] * dice, "reflex": [2]}
    events = table.do("fall", target="b", distance=f"{feet} ft", dice=faces)
    assert events.one("check-rolled", rule="core.falling")["dc"] == dc
    assert table["b"]["hit_points"] == 100 - 3 * dice


@pytest.mark.parametrize(("face", "damage"), [(11, 7), (12, 3)])
def test_a_reflex_save_halves_it(face, damage):
    events = base().do(
        "fall", target="b", distance="20 ft", dice={"fall": [3, 4], "reflex": [face]}
    )
    assert events.one("damaged")["amount"] == damage


def test_a_short_drop_is_harmless():
    assert [each["event"] for each in base().do("fall", target="b", distance="9 ft")] == ["fell"]
