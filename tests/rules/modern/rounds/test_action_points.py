import pytest
from scripted_hits import spar

RULE = "modern.action-points"


@pytest.mark.parametrize("kind", ["action", "mastery"])
def test_a_point_adds_a_d6_to_an_attack(kind):
    table, option = spar(ann={f"{kind}_points": 2}), f"{kind}-point"
    dice = {"attack": [2], option: [6]}
    events = table.do("attack", "ann", target="bob", options=[option], dice=dice)
    assert events.by_rule("attack-rolled") == {RULE: 6}
    assert table["ann"][f"{kind}_points"] == 1


def test_one_a_round_until_none_is_left():
    table, check = spar(ann={"action_points": 2}), {"skill": "spot", "options": ["action-point"]}
    for _ in range(2):
        events = table.do("check", "ann", **check, dice={"spot": [9], "action-point": [3]})
        assert events.one("check-rolled")["total"] == 12
        assert table.refused("check", "ann", **check).rule == RULE
        table.until_turn_of("ann")
    assert "no action-point left" in table.refused("check", "ann", **check).reason


def test_nobody_has_points_unless_the_sheet_says_so():
    assert spar().refused("attack", "ann", target="bob", options=["action-point"]).rule == RULE


def test_an_attack_that_is_refused_spends_nothing():
    table = spar(ann={"action_points": 1}, bob={"position": [9, 5]})
    table.refused("attack", "ann", target="bob", options=["action-point"])
    assert table["ann"]["action_points"] == 1


@pytest.mark.parametrize(("choice", "left"), [("action-point", 0), ("none", 1)])
def test_one_who_asks_is_offered_a_point_before_a_save(choice, left):
    table = spar(ann={"action_points": 1, "points_on_saves": True})
    assert not table.do("check", "ann", save="will").all("check-rolled")
    assert (RULE in table.do("answer", choice=choice).by_rule("check-rolled")) == (not left)
    assert table["ann"]["action_points"] == left


@pytest.mark.parametrize("sheet", [{"action_points": 1}, {"points_on_saves": True}])
def test_others_are_not_asked(sheet):
    assert spar(ann=sheet).do("check", "ann", save="will").all("check-rolled")


@pytest.mark.parametrize(("die", "state"), [(4, "dying"), (5, "stable")])
def test_a_readied_point_goes_on_the_roll_of_any_command(die, state):
    table = spar(ann={"mastery_points": 1})
    table.do("set-value", target="bob", name="hit_points", value=-1)
    table.do("ready-point", "ann", point="mastery-point")
    table.do("stabilize", "ann", target="bob", dice={"treat-injury": [10], "mastery-point": [die]})
    assert state in table["bob"]["conditions"]
    assert table["ann"]["mastery_points"] == 0


def test_a_readied_point_skips_an_interruption_and_is_kept_if_unused():
    table = spar(ann={"action_points": 1}, bob={"weapons": ["knife"]})
    table.do("ready-point", "ann")
    in_the_arm = {"bob.attack": [18], "bob.location": [17], "ann.reflex": [20]}
    table.do("move", "ann", to=[3, 5], dice=in_the_arm)
    table.until_turn_of("ann")
    table.do("check", "ann", skill="spot")
    assert table["ann"]["action_points"] == 1


@pytest.mark.parametrize(
    ("sheet", "code"), [({}, "no-point"), ({"action_points": 1}, "not-declared")]
)
def test_a_readied_point_must_be_there_and_declared(sheet, code):
    assert spar("modern", ann=sheet).refused("ready-point", "ann").code == code
