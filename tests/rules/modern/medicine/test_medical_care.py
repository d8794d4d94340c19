import pytest
from patient_care import bleed, clinic, has, hit_points, wait
from scripted_hits import STURDY, frail, maim

NOVICE = {"skills": {"treat-injury": 4}}


@pytest.mark.parametrize(
    ("terms", "duration", "roll", "healed"),
    [
        ({}, "8 h", 10, 1),
        ({}, "8 h", 11, 2),
        ({"care": "advanced"}, "8 h", 10, 1),
        ({"care": "advanced"}, "8 h", 11, 3),
        ({"bed": True}, "24 h", 11, 4),
        ({"bed": True, "care": "advanced"}, "24 h", 11, 6),
        ({"bed": True, "care": "advanced", "sanitary": False}, "24 h", 11, 3),
    ],
)
def test_a_dc_15_check_multiplies_the_period(terms, duration, roll, healed):
    table = clinic(doc=NOVICE)
    bleed(table, 20)
    events = wait(table, duration, {"caregiver": "doc", **terms}, doc_treat_injury=[roll])
    assert events.one("check-rolled")["rule"] == "modern.medical-care"
    assert hit_points(table) == 20 + healed


def test_a_caregiver_for_whom_10_is_enough_takes_it():
    table = clinic()
    bleed(table, 20)
    assert wait(table, "8 h", {"caregiver": "doc"}).one("check-rolled")["faces"] == []
    wait(table, "10 days", {"caregiver": "doc"})
    assert hit_points(table) == 42


@pytest.mark.parametrize(
    ("rest", "code"),
    [
        ({"care": "advanced"}, "bad-command"),
        ({"caregiver": "doc", "tended": False}, "bad-command"),
        ({"caregiver": "pat"}, "cannot-act"),
        ({"caregiver": "nobody"}, "unknown-combatant"),
    ],
)
def test_care_that_cannot_be_given_is_refused(rest, code):
    table = clinic()
    bleed(table, 20)
    assert table.refused("pass-time", duration="8 h", rest=rest).code == code


def operate(table, part, roll=15):
    table.do("surgery", "doc", target="pat", part=part, dice={"hours": [1]})
    healing = {"doc_healing": [3]} if roll >= 15 else {}
    wait(table, "1 h", doc_treat_injury=[roll], **healing)
    return table["pat"]["limbs"][part]


def ward():
    table = clinic(frail("modern.massive-*"), pat=STURDY)
    table.do("admit", target="pat")
    return table


def test_a_crippled_part_heals_only_after_surgery():
    table = ward()
    maim(table, "left-leg", "crippled", who="pat")
    wait(table, "9 days", True)
    assert operate(table, "left-leg", 14)["hit_points"] == -10
    assert operate(table, "left-leg")["hit_points"] == 3
    assert not has(table, "limping")


def test_a_torso_takes_every_surgery_that_it_is_owed():
    table = ward()
    maim(table, "torso", "crippled", who="pat", surgeries=[2])
    assert operate(table, "torso")["surgeries_owed"] == 1
    assert has(table, "exhausted")
    assert "surgeries_owed" not in operate(table, "torso")
    assert not has(table, "exhausted")


def test_surgery_wakes_one_whose_head_is_crippled():
    table = ward()
    maim(table, "head", "crippled", who="pat", fortitude=[20])
    assert has(table, "unconscious")
    operate(table, "head")
    assert not has(table, "unconscious")
