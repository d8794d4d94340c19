import pytest
from base_game import base, zone


@pytest.mark.parametrize(("face", "position", "elevation"), [(14, [5, 5], 0), (15, [5, 6], 12)])
def test_a_climb_takes_a_check_and_the_round(face, position, elevation):
    table = base(map=zone(0, 6, 29, 9, elevation=12))
    events = table.do("move", "a", to=[5, 6], gait="climb", dice={"climb": [face]})
    assert events.one("check-rolled")["rule"] == "core.climbing"
    assert (table["a"]["position"], table["a"]["elevation"]) == (position, elevation)
    assert table.refused("move", "a", to=[4, position[1]]).code == "no-action"


def test_height_counts_double_as_distance():
    """The step of 5 ft and twice 13 ft are over a speed of 30."""
    table = base(map=zone(0, 6, 29, 9, elevation=13))
    assert table.refused("move", "a", to=[5, 6], gait="climb").code == "no-route"


def test_climbing_down_is_no_fall():
    table = base(map=zone(0, 0, 29, 5, elevation=12))
    assert not table.do("move", "a", to=[5, 6], gait="climb", dice={"climb": [15]}).all("fell")
    assert table["a"]["elevation"] == 0
