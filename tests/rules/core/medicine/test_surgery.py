from unittest.mock import ANY

import pytest
from patient_care import bleed, clinic, has, hit_points, wait

from vambrace import GM
from vambrace.testing import Table

BASE = {"preset": "d20-modern", "with": ["core.surgery"], "gear": ["modern", "medical"]}
NURSE = {"skills": {"treat-injury": 1}}


def wounded(damage=30, **sheets):
    table = clinic({**BASE, "without": ["core.massive-damage"]}, **sheets)
    table.do("damage", target="pat", amount=damage)
    return table


def begin(table, **fields):
    return table.do("surgery", "doc", target="pat", dice={"hours": [2]}, **fields)


def test_it_heals_a_die_for_each_level_as_the_hours_run_out():
    table = wounded(pat={"level": 3})
    assert begin(table).one("operation-begun")["seconds"] == 7200
    wait(table, "7199 s")
    assert (hit_points(table), has(table, "in-surgery")) == (20, True)
    events = wait(table, "1 s", doc_treat_injury=[15], doc_healing=[1, 2, 6])
    assert events.one("healed")["source"] == "core.surgery"
    assert (hit_points(table), has(table, "in-surgery")) == (29, False)


@pytest.mark.parametrize(
    ("feats", "roll", "passes"),
    [(["surgery"], 14, False), (["surgery"], 15, True), ([], 18, False), ([], 19, True)],
)
def test_the_dc_is_20_and_harder_by_4_without_the_feat(feats, roll, passes):
    table = wounded(doc={"feats": feats})
    begin(table)
    wait(table, "2 h", doc_treat_injury=[roll])
    assert (hit_points(table) > 20, has(table, "fatigued")) == (passes, passes)


@pytest.mark.parametrize(("roll", "hours"), [(5, 24), (6, 22), (13, 8), (14, 6), (15, 6)])
def test_fatigue_is_shorter_for_each_point_over(roll, hours):
    table = wounded(doc={"skills": {"treat-injury": 15}})
    begin(table)
    events = wait(table, "2 h", doc_treat_injury=[roll])
    assert events.one("condition-gained", condition="fatigued")["seconds"] == hours * 3600


def test_the_dying_are_stabilized_first_and_take_an_hour_for_each_point():
    table = wounded(53)
    assert table.refused("surgery", "doc", target="pat").code == "dying"
    table.do("stabilize", "doc", target="pat", dice={"treat-injury": [20]})
    assert begin(table).one("operation-begun")["seconds"] == 5 * 3600


@pytest.mark.parametrize(("aid", "added"), [(8, 3), (9, 5)])
def test_a_facility_and_an_assistant_add(aid, added):
    table = wounded(doc={"items": []}, nurse=NURSE)
    assert table.refused("surgery", "doc", target="pat").code == "no-kit"
    table.do("admit", target="pat", bonus=3)
    begin(table, assistants=["nurse"])
    events = wait(table, "2 h", nurse_treat_injury=[aid], doc_treat_injury=[1])
    assert events.one("check-rolled", actor="doc")["total"] == 1 + 5 + added


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"target": "doc"}, "bad-command"),
        ({"target": "pat", "assistants": ["nurse", "nurse"]}, "bad-command"),
        ({"target": "pat", "assistants": ["cook"]}, "cannot-assist"),
        ({"target": "pat", "part": "head"}, "no-change"),
    ],
)
def test_refusals(fields, code):
    refusal = wounded(nurse=NURSE, cook={}).refused("surgery", "doc", **fields)
    assert (refusal.code, refusal.rule) == (code, "core.surgery")


def test_one_operation_at_a_time_and_none_in_a_fight():
    table = wounded()
    begin(table)
    assert table.refused("surgery", "doc", target="pat").code == "busy"
    fight = Table(BASE, doc={"items": ["surgery-kit"]}, pat={})
    assert fight.refused("surgery", "doc", target="pat").code == "in-combat"


def test_nothing_comes_of_it_if_the_surgeon_drops():
    table = wounded(nurse=NURSE)
    begin(table)
    table.do("set-condition", target="doc", condition="paralyzed")
    assert not wait(table, "2 h").all("check-rolled")
    assert not has(table, "in-surgery")


def test_it_is_among_a_surgeons_options():
    table = clinic()
    bleed(table, 20)
    surgery = {"do": "surgery", "actor": "doc", "target": "pat", "info": {"cost": {}, "does": ANY}}
    assert surgery in table.fight.options("doc", by=GM)
