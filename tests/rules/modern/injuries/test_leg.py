import pytest
from scripted_hits import STURDY, check_modifiers, frail, maim, rest, spar


def injured(parts, **sheet):
    table = spar(frail(), ann={**STURDY, "speed": 40, "position": [1, 1], **sheet})
    for part, state in parts.items():
        maim(table, part, state, who="ann")
    return table


@pytest.mark.parametrize(
    ("parts", "speed", "reflex"),
    [
        ({"left-leg": "disabled"}, 20, -4),
        ({"left-leg": "broken"}, 20, -4),
        ({"left-foot": "disabled"}, 20, -4),
        ({"left-leg": "disabled", "left-foot": "disabled"}, 20, -4),
        ({"left-leg": "disabled", "right-foot": "disabled"}, 10, -4),
        ({"left-leg": "crippled"}, 10, -6),
        ({"left-leg": "destroyed"}, 10, -6),
        ({"left-leg": "crippled", "right-leg": "disabled"}, 10, -6),
        ({"left-leg": "crippled", "right-leg": "destroyed"}, 5, -6),
    ],
)
def test_speed_reflex_and_no_running(parts, speed, reflex):
    table = injured(parts)
    assert table["ann"]["speed"] == speed
    assert check_modifiers(table, "ann", save="reflex") == {"modern.leg-injury": reflex}
    assert check_modifiers(table, "ann", save="fortitude") == {}
    assert table.refused("move", "ann", to=[2, 1], gait="run").code == "cannot-run"


def test_two_disabled_legs_allow_a_walk_and_no_double_move():
    table = injured({"left-leg": "disabled", "right-leg": "disabled"})
    table.do("move", "ann", to=[3, 1])
    table.refused("move", "ann", to=[4, 1])


def test_two_crippled_legs_cannot_stand():
    table = injured({"left-leg": "crippled", "right-leg": "crippled"})
    assert table.refused("stand-up", "ann").code == "cannot-stand"


@pytest.mark.parametrize(
    ("state", "care"), [("crippled", "in-need-of-surgery"), ("destroyed", "in-need-of-replacement")]
)
def test_the_care_that_is_owed(state, care):
    assert care in injured({"left-leg": state})["ann"]["limbs"]["left-leg"]["conditions"]


def test_any_two_legs_of_a_quadruped_are_both():
    table = injured({"left-foreleg": "disabled", "right-hindleg": "disabled"}, body="quadruped")
    assert table["ann"]["speed"] == 10


def test_a_healed_leg_is_as_good_as_new():
    table = injured({"left-leg": "disabled"})
    rest(table, "10 min")
    assert (table["ann"]["speed"], table["ann"]["conditions"]) == (40, [])
