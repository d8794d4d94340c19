"""The GM's `damage` and `heal` take dice."""

import pytest

from vambrace import BadInput, Rejected
from vambrace.testing import Table


def test_damage_and_healing_are_rolled_with_the_faces_given():
    table = Table("d20", ann={}, bob={})
    events = table.do("damage", target="bob", amount="2d6 + 1", dice={"damage": [3, 5]})
    assert (events.one("gm-rolled")["total"], table["bob"]["hit_points"]) == (9, 11)
    table.do("heal", target="bob", amount="1d8", dice={"healing": [4]})
    assert table["bob"]["hit_points"] == 15


def test_a_number_in_text_is_not_rolled_and_a_roll_below_zero_does_nothing():
    table = Table("d20", ann={}, bob={})
    assert not table.do("damage", target="bob", amount="4").all("gm-rolled")
    table.do("damage", target="bob", amount="1d4-3", dice={"damage": [1]})
    assert table["bob"]["hit_points"] == 16


@pytest.mark.parametrize(
    ("amount", "cause"),
    [("1000000d6", "at most 1000 dice"), ("lots", "bad dice"), ("-3", "from 0")],
)
def test_a_bad_amount_is_refused(amount, cause):
    with pytest.raises((BadInput, Rejected), match=cause):
        Table("d20", ann={}, bob={}).do("damage", target="bob", amount=amount)
