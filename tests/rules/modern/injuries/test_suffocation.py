import pytest
from patient_care import clinic, has, hit_points, wait
from scripted_hits import trackless


def choking():
    """Pat has Constitution 14, and so 14 rounds of breath and +2 on the checks."""
    table = clinic(trackless(tuned={"modern.limb-pools.percents": {"throat": 40}}))
    dice = {"pat.fortitude": [20]}
    table.do("set-value", target="pat", part="throat", name="hit_points", value=-10, dice=dice)
    return table


def test_breath_runs_out_and_three_rounds_later_so_does_life():
    table = choking()
    assert not wait(table, "83 s").all("check-rolled")
    check = wait(table, "1 s", pat_constitution=[8]).one("check-rolled")
    assert (check["dc"], check["outcome"], check["rule"]) == (10, "pass", "modern.throat-injury")
    assert wait(table, "6 s", pat_constitution=[8]).one("check-rolled")["outcome"] == "fail"
    wait(table, "6 s")
    assert (hit_points(table), has(table, "unconscious")) == (0, True)
    wait(table, "6 s", pat_fortitude=[20])
    assert (hit_points(table), has(table, "dying")) == (-1, True)
    wait(table, "6 s")
    assert has(table, "dead")


def test_life_support_breathes_for_the_patient_while_it_lasts():
    table = choking()
    table.do("life-support", "doc", target="pat", dice={"treat-injury": [15]})
    wait(table, "1 h", doc_treat_injury=[10])
    wait(table, "1 h", doc_treat_injury=[9])
    assert (hit_points(table), has(table, "on-life-support")) == (50, False)
    assert wait(table, "84 s").one("check-rolled")["dc"] == 10


@pytest.mark.parametrize(
    ("command", "fields"),
    [("admit", {}), ("set-value", {"part": "throat", "name": "hit_points", "value": 5})],
)
def test_a_facility_or_a_mended_throat_ends_it(command, fields):
    table = choking()
    table.do(command, target="pat", **fields)
    wait(table, "1 day")
    assert hit_points(table) == 50
