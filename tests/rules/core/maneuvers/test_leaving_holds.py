import json

import pytest

from vambrace.testing import Table

GRAPPLE = {"attack": [19], "grapple": [20], "b.grapple": [1]}


def grappled():
    table = Table("d20", a={}, b={})
    table.do("maneuver", "a", target="b", kind="grab", dice=GRAPPLE)
    return table, "grabbed"


def restrained():
    table = Table("stars", a={"skills": {"punch": 12}}, b={})
    table.do("attack", "a", target="b", options=["grab"], dice={"attack": [20], "damage": [1]})
    return table, "restrained"


@pytest.mark.parametrize("hold", [grappled, restrained])
@pytest.mark.parametrize("leaving", [["a"], ["b"], ["a", "b"]])
def test_no_hold_is_carried_into_the_next_fight(hold, leaving):
    table, condition = hold()
    assert condition in table["b"]["conditions"]
    stored = json.dumps(table.fight.campaign(leaving))
    for trace in (condition, "hold", "held-by", "restraining"):
        assert f'"{trace}"' not in stored
