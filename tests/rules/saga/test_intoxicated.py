import pytest
from patient_care import ADVANCED, bleed, clinic, wait
from scripted_hits import house

from vambrace.testing import Table


@pytest.mark.parametrize(("option", "total"), [("take-10", 10), ("take-20", 20)])
def test_the_intoxicated_must_roll_until_it_wears_off(option, total):
    table = Table({"preset": "d20-modern", "with": ["saga.intoxicated"]}, a={}, b={})
    table.do("end-fight")
    table.do("set-condition", target="a", condition="intoxicated", duration="1 h")
    assert table.refused("check", "a", skill="search", options=[option]).rule == "saga.intoxicated"
    assert (
        table.do("check", "a", skill="search", dice={"search": [7]}).one("check-rolled")["total"]
        == 7
    )
    table.do("pass-time", duration="1 h")
    assert (
        table.do("check", "a", skill="search", options=[option]).one("check-rolled")["total"]
        == total
    )


@pytest.mark.parametrize("drunk", [False, True])
def test_an_intoxicated_caregiver_rolls_where_a_sober_one_takes_10(drunk):
    table = clinic(house("modern.massive-*", add=["saga.intoxicated"]))
    bleed(table, 40)
    if drunk:
        table.do("set-condition", target="doc", condition="intoxicated")
    events = wait(table, "24 h", ADVANCED)
    checks = events.all("check-rolled", actor="doc")
    assert {bool(check.get("faces")) for check in checks} == {drunk}
