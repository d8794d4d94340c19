import pytest
from base_game import base


@pytest.mark.parametrize(
    ("steps", "settings", "feet"),
    [
        (1, {}, 5),
        (2, {}, 15),
        (3, {}, 20),
        (4, {}, 30),
        (3, {"first": 10}, 30),
        (3, {"second": 5}, 15),
    ],
)
def test_diagonals_cost_five_and_ten_in_turn(steps, settings, feet):
    table = base(settings={"core.diagonals": settings})
    assert table.do("move", "a", to=[5 - steps, 5 + steps]).one("moved")["feet"] == feet
