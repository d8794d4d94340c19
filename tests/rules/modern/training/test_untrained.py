import pytest
from scripted_hits import spar, swing, trackless

RULE = "modern.untrained"
FAR = {"position": [9, 5]}
SWORDSMAN = {"training": {"simple": 1}}


def tries(table, command, **fields):
    return table.do(command, "ann", target="bob", dice={"attack": [1]}, **fields).all(
        "attack-rolled"
    )


@pytest.mark.parametrize(
    ("name", "command", "fields"),
    [
        ("called-shot", "attack", {"aim": "head"}),
        ("charge", "charge", {}),
        ("two-weapons", "attack", {"options": ["two-weapons"]}),
        ("defensive", "attack", {"options": ["defensive"]}),
    ],
)
def test_a_maneuver_takes_ranks_a_natural_weapon_or_the_parameter(name, command, fields):
    bob = FAR if command == "charge" else None
    assert spar(bob=bob).refused(command, "ann", target="bob", **fields).rule == RULE
    assert tries(spar(ann=SWORDSMAN, bob=bob), command, **fields)
    assert tries(spar(trackless(tuned={f"{RULE}.open_to_all": [name]}), bob=bob), command, **fields)
    if name != "two-weapons":
        assert tries(spar(weapon={"natural": True}, bob=bob), command, **fields)


def test_a_natural_weapon_keeps_its_bonus():
    events = swing(spar(weapon={"natural": True, "bonus": 2}))
    assert events.one("attack-rolled")["total"] == 1 + 2


@pytest.mark.parametrize("kind", ["trip", "grab", "shove"])
def test_ranks_in_the_weapon_in_hand_are_enough_to_wrestle(kind):
    assert spar().refused("maneuver", "ann", target="bob", kind=kind).rule == RULE
    table = spar(ann=SWORDSMAN)
    events = table.do("maneuver", "ann", target="bob", kind=kind)
    assert events.all("attack-rolled") or events.all("maneuver-decided")
    table = spar(ann=SWORDSMAN)
    table.do("drop", "ann", weapon="probe")
    assert table.refused("maneuver", "ann", target="bob", kind=kind).rule == RULE


def test_they_are_not_enough_for_other_bare_handed_maneuvers():
    table = spar(
        ann=SWORDSMAN, weapon={"range": 30}, bob={"position": [6, 5], "weapons": ["knife"]}
    )
    assert table.refused("maneuver", "ann", target="bob", kind="disarm").rule == RULE
    assert table.refused("attack", "ann", target="bob", weapon="unarmed", aim="head").rule == RULE


@pytest.mark.parametrize(
    ("ranks", "finder", "relief"), [(0, "ann", None), (1, "ann", 2), (0, "cy", 2)]
)
def test_ones_own_rangefinder_helps_only_the_trained(ranks, finder, relief):
    gear = {"items": ["rangefinder"], "side": "ann"}
    ann = {**gear, "training": {"simple": ranks}}
    table = spar(ann=ann, weapon={"range": 10}, cy={**gear, "position": [5, 9]})
    table.until_turn_of(finder)
    table.do("find-range", finder, target="bob")
    table.until_turn_of("ann")
    assert swing(table).by_rule("attack-rolled").get("modern.rangefinder") == relief
