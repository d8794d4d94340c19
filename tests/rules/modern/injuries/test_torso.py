import pytest
from scripted_hits import STURDY, check_modifiers, frail, maim, rest, spar


def injured(state, **faces):
    table = spar(frail(), ann={**STURDY, "position": [1, 1]})
    return table, maim(table, "torso", state, who="ann", **faces)


def test_a_disabled_torso_fatigues_and_bars_running_until_it_heals():
    table, events = injured("disabled")
    assert events.one("condition-gained", condition="fatigued")["rule"] == "modern.torso-injury"
    assert table["ann"]["speed"] == 30
    assert table.refused("move", "ann", to=[2, 1], gait="run").code == "cannot-run"
    rest(table, "10 min")
    assert table["ann"]["conditions"] == []


def test_a_crippled_torso():
    table, _ = injured("crippled", surgeries=[3])
    assert "exhausted" in table["ann"]["conditions"]
    assert table["ann"]["limbs"]["torso"]["surgeries_owed"] == 3
    assert check_modifiers(table, "ann", save="fortitude") == {"modern.torso-injury": -4}
    assert table.do("move", "ann", to=[4, 1]).one("moved")["speed"] == 15
    table.refused("move", "ann", to=[5, 1])


@pytest.mark.parametrize(("roll", "dying"), [(13, True), (14, False), (15, False)])
def test_a_destroyed_torso_saves_against_the_damage_or_is_dying(roll, dying):
    table, _ = injured("crippled")
    dice = {"ann.fortitude": [roll, 20], "ann.organs": [2]}
    table.do("damage", target="ann", amount=10, part="torso", dice=dice)
    assert ("dying" in table["ann"]["conditions"]) == dying
    assert table["ann"]["limbs"]["torso"]["organs_owed"] == 2


@pytest.mark.parametrize(("roll", "scores"), [(17, [9]), (18, []), (19, [])])
def test_a_destroyed_torso_saves_at_dc_14_and_minus_four_or_loses_constitution(roll, scores):
    _, events = injured("destroyed", fortitude=[20, roll])
    assert [each["score"] for each in events.all("ability-changed")] == scores
