import pytest
from patient_care import clinic, has, wait
from scripted_hits import STURDY, frail, maim, wound

RULE = "modern.cybernetic-reconstruction"


def ward(parts=2, **pat):
    table = clinic(
        frail("modern.massive-*"), doc={"items": ["prosthetic"] * parts}, pat={**STURDY, **pat}
    )
    table.do("admit", target="pat")
    return table


def operate(table, command, roll=15, **fields):
    table.do(command, "doc", target="pat", dice={"hours": [1]}, **fields)
    return wait(table, "1 h", doc_treat_injury=[roll])


def test_a_new_leg_clears_the_injury_and_comes_with_a_foot():
    table = ward(parts=1)
    maim(table, "left-leg", "destroyed", who="pat")
    maim(table, "left-foot", "destroyed", who="pat")
    maim(table, "left-hand", "destroyed", who="pat")
    operate(table, "replace-part", 14, part="left-leg")
    assert has(table, "limping")
    assert operate(table, "replace-part", part="left-leg").one("part-replaced")["rule"] == RULE
    foot = table["pat"]["limbs"]["left-foot"]
    assert (has(table, "limping"), foot["hit_points"], foot["replaced"]) == (False, 20, True)
    assert table.refused("replace-part", "doc", target="pat", part="left-hand").code == "no-part"


def test_each_organ_is_an_operation():
    table = ward()
    maim(table, "torso", "destroyed", who="pat", fortitude=[20, 20], organs=[2])
    operate(table, "replace-part", part="torso")
    assert table["pat"]["limbs"]["torso"]["organs_owed"] == 1
    operate(table, "replace-part", part="torso")
    assert not has(table, "exhausted")


def test_only_what_is_destroyed_is_replaced_and_only_in_a_facility():
    table = ward()
    maim(table, "left-leg", "crippled", who="pat")
    assert table.refused("replace-part", "doc", target="pat", part="left-leg").code == "no-change"
    assert table.refused("reconstruct", "doc", target="pat").code == "no-change"
    maim(table, "right-leg", "destroyed", who="pat")
    table.do("admit", target="pat", on=False)
    refusal = table.refused("replace-part", "doc", target="pat", part="right-leg")
    assert (refusal.code, refusal.rule) == ("no-facility", RULE)


@pytest.mark.parametrize(
    ("sheet", "before", "after"),
    [
        ({"level": 8, "experience": 30_000}, 30_000, 10_001),
        ({"level": 5}, 10_000, 1001),
        ({"level": 4}, 6000, 1),
        ({"level": 1}, 0, 0),
    ],
)
def test_a_new_body_costs_three_levels_of_experience(sheet, before, after):
    table = ward(**sheet)
    maim(table, "left-leg", "destroyed", who="pat")
    operate(table, "reconstruct")
    pat = table["pat"]
    assert (pat["experience_to_regain"], pat["experience"]) == (before, after)
    assert not has(table, "limping")


@pytest.mark.parametrize("throat_mended", [False, True])
def test_a_new_body_has_a_whole_spine(throat_mended):
    table = clinic()
    table.do("admit", target="pat")
    wound(table, 30, "throat", who="pat", fortitude=[1], surgeries=[1])
    table.do("heal", target="pat", amount=500, hit_points=True)
    if throat_mended:
        operate(table, "surgery", part="throat")
    assert has(table, "permanently-paralyzed")
    operate(table, "reconstruct")
    assert not has(table, "permanently-paralyzed")
