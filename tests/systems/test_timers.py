"""A long stretch of time costs in proportion to the timers that fall due."""

import sys

import pytest
from patient_care import ADVANCED, PAT, clinic, dead, resuscitate, wait
from scripted_hits import trackless

from vambrace import GM


def calls_in(work):
    """How many functions, Python's own included, `work` calls."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def cost_of_a_coma(days):
    table = dead()
    resuscitate(table, coma=[6] * 5)
    wait(table, "2 days", ADVANCED)
    return calls_in(lambda: wait(table, f"{days} days", ADVANCED))


def test_twice_the_hours_of_coma_cost_twice_as_much():
    short, middling, long = map(cost_of_a_coma, (2, 4, 8))
    assert long - middling == pytest.approx(2 * (middling - short), rel=0.2)


def cost_of_a_ward(patients, duration):
    sheets = {
        f"p{each}": {**PAT, "position": [each % 20, 10 + each // 20]} for each in range(patients)
    }
    table = clinic(trackless("modern.massive-*"), **sheets)
    for name in sheets:
        table.do("damage", target=name, amount=100)
    wait(table, "8 h", True)
    command = {"do": "pass-time", "duration": duration, "rest": True}
    return calls_in(lambda: table.fight.submit(command, by=GM))


def test_a_timer_costs_no_more_among_many():
    cost_of_a_ward(5, "10 days")
    assert cost_of_a_ward(80, "10 days") < 16 * cost_of_a_ward(5, "10 days")


def test_time_in_which_nothing_falls_due_costs_nothing():
    cost_of_a_ward(2, "50 days")
    assert cost_of_a_ward(2, "10 years") <= cost_of_a_ward(2, "50 days") * 1.05
