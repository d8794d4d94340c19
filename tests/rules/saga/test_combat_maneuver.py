import pytest

from vambrace import GM
from vambrace.testing import Table

RULES = {"preset": "d20", "with": ["saga.combat-maneuver"]}
ARMED = {"weapons": ["longsword", "dagger"]}


def ring(a=None, b=None, rules=RULES, **others):
    return Table(rules, a=a or {}, b=b or {}, **others)


def try_to(table, kind, face=20, actor="a", target="b", **fields):
    return table.do(
        "maneuver", actor, target=target, kind=kind, dice={"maneuver": [face]}, **fields
    )


def grabbed(table):
    return "grabbed" in table["b"]["conditions"]


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        ({"base_attack": 4}, 4),
        ({"abilities": {"str": 16}}, 3),
        ({"level": 5}, 2),
        ({"level": 5, "heroic_level": 2}, 1),
        ({"size": "small"}, -5),
        ({"size": "fine", "reach": 5}, -20),
        ({"feats": ["martial-arts-i", "martial-arts-ii"], "base_attack": 3}, 5),
    ],
)
def test_each_term_counts_in_the_bonus_and_in_the_defense(sheet, bonus):
    rolled = try_to(ring(sheet, sheet, "saga"), "trip", 10).one("maneuver-rolled")
    assert (rolled["total"], rolled["defense"]) == (10 + bonus, 10 + bonus)
    assert rolled["rule"] == "saga.combat-maneuver"


@pytest.mark.parametrize(("face", "works"), [(14, False), (15, True)])
def test_meeting_the_defense_trips_and_failing_provokes_the_target_alone(face, works):
    b = {**ARMED, "abilities": {"dex": 14}, "maneuver_defense": 3}
    table = ring(b=b, c={**ARMED, "position": [4, 5]})
    events = try_to(table, "trip", face)
    assert ("prone" in table["b"]["conditions"]) == works
    assert [each["actor"] for each in events.all("opportunity-taken")] == ([] if works else ["b"])
    assert table.refused("attack", "a", target="b").code == "no-action"


@pytest.mark.parametrize(("named", "dropped"), [(None, "longsword"), ("dagger", "dagger")])
def test_a_disarm_drops_a_weapon(named, dropped):
    table = ring(b={**ARMED, "holding": {"right-arm": "longsword", "left-arm": "dagger"}})
    assert try_to(table, "disarm", weapon=named).one("weapon-dropped")["weapon"] == dropped


def test_a_shove_moves_the_target_one_square():
    assert try_to(ring(), "shove").one("moved", actor="b")["path"][-1] == [7, 5]


@pytest.mark.parametrize(("weapon", "penalty"), [("longsword", -2), ("dagger", 0)])
def test_the_grabbed_cannot_move_and_strike_badly(weapon, penalty):
    table = ring(b={"weapons": [weapon]})
    try_to(table, "grab")
    table.until_turn_of("b")
    table.refused("move", "b", to=[7, 5])
    table.refused("move", "b", to=[7, 5], gait="step")
    assert (
        table.do("attack", "b", target="a", dice={"attack": [2]}).one("attack-rolled")["total"]
        == 2 + penalty
    )


@pytest.mark.parametrize(("face", "held"), [(9, True), (10, False)])
def test_an_escape_is_a_maneuver_against_the_holder(face, held):
    table = ring()
    try_to(table, "grab")
    table.until_turn_of("b")
    assert "escape" in repr(table.fight.options("b", by=GM))
    try_to(table, "escape", face, "b", "a")
    assert (grabbed(table), "hold_on" in table["a"]) == (held, held)


@pytest.mark.parametrize(
    ("command", "held"),
    [
        ({"command": "let-go", "actor": "a"}, False),
        ({"command": "move", "actor": "a", "to": [4, 5]}, False),
        ({"command": "move", "actor": "a", "to": [5, 6]}, True),
        ({"command": "set-condition", "target": "a", "condition": "stunned"}, False),
        ({"command": "set-condition", "target": "b", "condition": "grabbed", "on": False}, False),
    ],
)
def test_what_else_ends_a_hold(command, held):
    table = ring()
    try_to(table, "grab")
    table.do(**command)
    assert (grabbed(table), "hold_on" in table["a"]) == (held, held)


@pytest.mark.parametrize(
    ("kind", "b", "code"),
    [
        ("trip", {"position": [7, 5]}, "out-of-reach"),
        ("trip", {"conditions": ["prone"]}, "no-such-maneuver"),
        ("disarm", {}, "no-such-maneuver"),
        ("escape", {}, "no-such-maneuver"),
    ],
)
def test_what_cannot_be_tried(kind, b, code):
    assert ring(b=b).refused("maneuver", "a", target="b", kind=kind).code == code


def test_a_maneuver_takes_the_place_of_one_of_several_attacks():
    table = ring({"weapons": ["knife"], "base_attack": 6}, rules="saga")
    table.do("attack", "a", target="b", options=["multi-attack"], dice={"attack": [1]})
    assert try_to(table, "trip").by_rule("maneuver-rolled")["saga.multi-attack"] == -5
    assert table.refused("attack", "a", target="b").code == "no-action"


@pytest.mark.parametrize(
    ("holds", "strikes_with"),
    [
        ([], "unarmed"),
        (["blaster-rifle"], "blaster-rifle"),
        (["frag-grenade"], "unarmed"),
        (["light-repeating-blaster"], "unarmed"),
    ],
)
def test_a_failure_is_an_opening_whatever_the_defender_holds(holds, strikes_with):
    table = ring(b={"weapons": holds}, rules="saga")
    events = try_to(table, "trip", 2)
    assert events.one("attack-rolled", actor="b")["weapon"] == strikes_with
    table.until_turn_of("a")
    assert not table.do("move", "a", to=[3, 5]).all("opportunity-taken")


@pytest.mark.parametrize(
    ("a", "b"),
    [({}, {"conditions": ["stunned"]}), ({"reach": 10}, {"position": [7, 5]})],
    ids=["stunned", "out-of-reach"],
)
def test_but_not_for_one_who_could_strike_nobody(a, b):
    table = ring(a, {"weapons": ["blaster-rifle"], **b}, rules="saga")
    assert not try_to(table, "trip", 2).all("opportunity-taken")
