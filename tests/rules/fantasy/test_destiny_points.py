import pytest
from fantasy_game import joust
from scripted_hits import hit, swing

from vambrace import GM


def destined(**ann):
    return joust("fantasy.secret-die", ann={"player": "pat", **ann})


def save(table, face, *answers):
    return table.do("check", "ann", save="will", dc=30, dice={"will": [face]}, answers=answers)


def test_five_points_turn_a_15_into_a_natural_20():
    table = destined()
    events = hit(table, 100, roll=15, location=20, dice={"confirm": [9]}, answers=[5, 0])
    attack, confirm = events.one("attack-rolled"), events.one("confirm-rolled")
    assert (attack["total"], attack["outcome"], confirm["total"]) == (20, "threat", 9)
    assert events.one("destiny-spent")["rule"] == "fantasy.destiny-points"
    assert table["ann"]["destiny_points"] == 5


@pytest.mark.parametrize(("points", "outcome"), [(4, "fail"), (5, "pass")])
def test_the_raised_die_counts_as_natural_on_a_save(points, outcome):
    assert save(destined(), 15, points).one("check-rolled")["outcome"] == outcome


@pytest.mark.parametrize(("face", "left", "most"), [(19, 10, 1), (2, 10, 10), (2, 3, 3)])
def test_the_offer_comes_before_the_outcome_and_ends_at_the_top_face(face, left, most):
    events = save(destined(destiny_points=left), face)
    assert events.one("prompted")["options"] == list(range(most + 1))
    assert not events.all("check-rolled")


def test_none_is_offered_on_a_20_with_no_points_or_to_the_gms_creatures():
    assert not save(destined(), 20).all("prompted")
    assert not save(destined(destiny_points=0), 5).all("prompted")
    assert not swing(joust()).all("prompted")
    assert destined(initiative=None).fight.pending is None


@pytest.mark.parametrize(("points", "critical"), [(0, False), (1, True)])
def test_a_point_confirms_a_critical(points, critical):
    events = hit(destined(), 100, roll=20, location=20, dice={"confirm": [9]}, answers=[points])
    confirm = events.one("confirm-rolled")
    assert (confirm["total"], confirm["critical"]) == (9 + points, critical)


def test_a_raised_confirmation_counts_as_natural():
    table = joust("fantasy.secret-die", ann={"player": "pat"}, vest={"ac": 30})
    events = hit(table, 100, roll=20, location=20, dice={"confirm": [18]}, answers=[2])
    assert events.one("confirm-rolled")["critical"]


def test_damage_is_raised_as_far_as_its_dice_go():
    table = joust("fantasy.secret-die", ann={"player": "pat"}, weapon={"damage": "2d6+1"})
    dice = {"attack": [15], "location": [20], "damage": [2, 6]}
    asked = table.do("attack", "ann", target="bob", dice=dice, answers=[0]).all("prompted")[-1]
    assert (asked["options"], asked["details"]["roll"]) == ([0, 1, 2, 3, 4], "damage")
    events = table.do("answer", choice=3)
    assert events.by_rule("damage-rolled") == {"fantasy.destiny-points": 3}
    assert (table["bob"]["hit_points"], table["ann"]["destiny_points"]) == (500 - 12, 7)


def test_a_point_moves_a_hit_from_the_arm_to_the_head():
    events = hit(destined(), 100, roll=15, location=18, answers=[0, 1])
    assert events.one("location-rolled")["part"] == "head"


def test_none_is_offered_on_the_damage_of_ones_own_fall():
    table = joust("fantasy.secret-die", ann={"player": "pat", "position": [5, 5]})
    events = table.do("set-position", target="ann", to=[5, 5], elevation=10, dice={"ann.fall": [1]})
    assert events.all("amount-rolled", purpose="fall")
    assert "fall" not in [each["details"]["roll"] for each in events.all("prompted")]


def test_each_session_has_ten_and_none_carry_over():
    table = destined()
    save(table, 5, 3)
    table.do("end-session")
    assert table["ann"]["destiny_points"] == 10


@pytest.mark.parametrize(("face", "left"), [(16, 10), (17, 7)])
def test_the_tactics_buy_a_20_when_it_is_cheap(face, left):
    table = destined()
    save(table, face)
    table.fight.auto().seen_by(GM)
    assert table["ann"]["destiny_points"] == left


@pytest.mark.parametrize(("points", "missed"), [(1, True), (2, False)])
def test_points_raise_the_roll_against_a_miss_chance(points, missed):
    fog = {"zones": {"fog": {"area": [6, 5, 6, 5], "concealment": "half"}}}
    table = joust("fantasy.secret-die", ann={"player": "pat"}, map=fog)
    dice = {"attack": [15], "miss-chance": [19]}
    events = table.do("attack", "ann", target="bob", dice=dice, answers=[0, points])
    assert events.one("concealment-rolled")["missed"] == missed
