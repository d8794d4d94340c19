"""What the GM imposes counts under `stars`, though its base game has no such conditions."""

import pytest
from stars_game import stars


@pytest.mark.parametrize(
    ("condition", "strength", "change"),
    [("shaken", 10, -2), ("blinded", 10, -4), ("fatigued", 14, -1)],
)
def test_a_condition_weighs_on_an_attack(condition, strength, change):
    def total(*conditions):
        table = stars(a={"abilities": {"str": strength, "dex": 10}, "conditions": list(conditions)})
        return table.do("attack", "a", target="b", dice={"attack": [2]}).one("attack-rolled")[
            "total"
        ]

    assert total(condition) - total() == change
