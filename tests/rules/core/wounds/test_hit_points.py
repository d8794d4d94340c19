import pytest
from base_game import base


@pytest.mark.parametrize(
    ("level", "con", "hit_points"), [(1, 10, 8), (2, 10, 12), (3, 14, 23), (9, 1, 9)]
)
def test_hit_points_come_from_hit_dice_unless_stated(level, con, hit_points):
    table = base(a={"hit_points": None, "level": level, "abilities": {"con": con}})
    assert table.opening.one("pool-set", rule="core.hit-dice")["maximum"] == hit_points
    assert table["a"]["hit_points"] == hit_points


@pytest.mark.parametrize(("healed", "left"), [(6, 19), (7, 20), (8, 20)])
def test_healing_restores_hit_points_up_to_the_maximum(healed, left):
    table = base()
    assert (
        table.do("damage", target="b", amount=7).one("damaged", rule="core.hit-points")["left"]
        == 13
    )
    table.do("heal", target="b", amount=healed)
    assert table["b"]["hit_points"] == left
