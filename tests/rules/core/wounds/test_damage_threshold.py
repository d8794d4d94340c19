import pytest

from vambrace.testing import Table


@pytest.mark.parametrize(
    ("sheet", "threshold"),
    [
        ({}, 5),
        ({"saves": {"fortitude": 3}, "abilities": {"con": 14}}, 10),
        ({"abilities": {"con": 1}}, 1),
        ({"size": "small"}, 5),
        ({"size": "large"}, 10),
        ({"size": "huge"}, 15),
        ({"size": "gargantuan"}, 25),
        ({"size": "colossal"}, 55),
    ],
)
def test_the_threshold_is_five_and_fortitude_and_bulk(sheet, threshold):
    table = Table({"preset": "d20-modern", "with": ["core.damage-threshold"]}, a={}, b=sheet)
    assert table["b"]["threshold"] == threshold
