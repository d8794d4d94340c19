import pytest
from base_game import base


@pytest.mark.parametrize(
    ("duration", "rest", "healed"),
    [
        ("479 min", True, 0),
        ("8 h", True, 3),
        ("8 h", False, 0),
        ("31 h", True, 3),
        ("32 h", True, 6),
        ("8 h", {"bed": True}, 3),
        ("24 h", {"bed": True}, 6),
        ("48 h", {"bed": True}, 12),
    ],
)
def test_rest_heals_by_level_once_a_day(duration, rest, healed):
    table = base(b={"level": 3, "abilities": {"con": 15}})
    table.do("damage", target="b", amount=15)
    events = table.do("pass-time", duration=duration, rest=rest)
    assert sum(each["amount"] for each in events.all("healed", source="core.rest")) == healed


def test_two_sleeps_in_a_day_heal_once():
    table = base()
    table.do("damage", target="b", amount=5)
    for rest in (True, False, True):
        table.do("pass-time", duration="8 h", rest=rest)
    assert table["b"]["hit_points"] == 16
