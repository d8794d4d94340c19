import pytest
from base_game import base

MEDIC = {"items": ["first-aid-kit"]}


def ward(damage, a=MEDIC, **patient):
    table = base(a=a, b={"hit_points": 9, **patient})
    table.do("damage", target="b", amount=damage)
    return table


@pytest.mark.parametrize(("face", "state"), [(14, "dying"), (15, "stable")])
def test_a_standard_action_and_a_check_stabilize(face, state):
    table = ward(10)
    events = table.do("stabilize", "a", target="b", dice={"treat-injury": [face]})
    assert events.one("check-rolled")["rule"] == "core.treat-injury"
    assert state in table["b"]["conditions"]
    assert table.refused("attack", "a", target="b").code == "no-action"


@pytest.mark.parametrize("condition", ["dazed", "stunned", "unconscious"])
@pytest.mark.parametrize(("face", "stays"), [(14, True), (15, False)])
def test_a_check_revives(condition, face, stays):
    table = ward(0, conditions=[condition])
    table.do("revive", "a", target="b", dice={"treat-injury": [face]})
    assert (condition in table["b"]["conditions"]) is stays


@pytest.mark.parametrize(
    ("command", "damage", "setting", "code"),
    [
        ("stabilize", 9, {}, "no-change"),
        ("stabilize", 19, {}, "dead"),
        ("stabilize", 10, {"position": [7, 5]}, "out-of-reach"),
        ("revive", 10, {}, "no-change"),
        ("first-aid", 5, {"a": {}}, "no-kit"),
    ],
)
def test_treatment_that_cannot_help_is_refused(command, damage, setting, code):
    assert ward(damage, **setting).refused(command, "a", target="b").code == code


def test_first_aid_takes_a_full_round_and_works_once_a_day():
    table = ward(8)
    assert not table.do("first-aid", "a", target="b", dice={"treat-injury": [14]}).all("healed")
    assert table.refused("move", "a", to=[4, 5]).code == "no-action"
    table.until_turn_of("a")
    events = table.do("first-aid", "a", target="b", dice={"treat-injury": [15], "healing": [3]})
    assert events.one("healed", source="core.first-aid")["left"] == 4
    table.until_turn_of("a")
    table.do("pass-time", duration="1439 min")
    assert table.refused("first-aid", "a", target="b").code == "too-soon"
    table.do("pass-time", duration="1 min")
    table.do("first-aid", "a", target="b", dice={"treat-injury": [15], "healing": [4]})
    assert table["b"]["hit_points"] == 8
