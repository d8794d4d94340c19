import pytest
from patient_care import bleed, clinic, has, hit_points, wait
from scripted_hits import trackless

from vambrace import GM, Encounter, load_scenario

DRUGS = {"items": ["nanite-injector", "surgery-kit"]}


def patched(*without, **sheets):
    """Pat, with +2 on Fortitude, is raised from 30 hit points to 42."""
    table = clinic(trackless("modern.massive-*", *without), doc=DRUGS, **sheets)
    bleed(table, 30)
    dice = {"restoring": [6, 6]}
    events = table.do("use", "doc", item="nanite-injector", target="pat", dice=dice)
    assert events.one("patched-up")["rule"] == "modern.field-treatment"
    return table


def temporary(table):
    return table["pat"].get("temporary_hit_points", 0)


def test_a_drug_restores_hit_points_for_a_while():
    table = patched()
    assert (hit_points(table), temporary(table)) == (42, 12)


@pytest.mark.parametrize(
    ("rest", "left"), [({"bed": True}, 0), ({"caregiver": "doc"}, 0), (True, 12)]
)
def test_bed_rest_or_care_makes_them_permanent(rest, left):
    table = patched()
    wait(table, "43199 s")
    wait(table, "1 s", rest, **({"pat_fortitude": [20]} if left else {}))
    assert (hit_points(table), temporary(table)) == (42, left)


def test_only_what_there_was_room_for_is_temporary():
    table = patched()
    table.do("heal", target="pat", amount=30, temporary=True)
    assert (hit_points(table), temporary(table)) == (50, 20)
    wait(table, "8 h", True)
    assert temporary(table) == 19


@pytest.mark.parametrize(("admitted", "left"), [(False, 16), (True, 0)])
def test_surgery_is_temporary_in_the_field(admitted, left):
    table = patched()
    if admitted:
        table.do("admit", target="pat")
    table.do("surgery", "doc", target="pat", dice={"hours": [1]})
    wait(table, "1 h", doc_treat_injury=[15], doc_healing=[4])
    assert (hit_points(table), temporary(table)) == (46, left)


def test_saves_begin_after_12_hours_and_stop_at_the_first_failure():
    table = patched()
    assert not wait(table, "43199 s").all("check-rolled")
    wait(table, "1 s", pat_fortitude=[13])
    assert hit_points(table) == 42
    events = wait(table, "1 h", pat_fortitude=[12], pat_relapse=[7])
    assert events.one("damaged", pool="hit-points")["source"] == "modern.relapse"
    assert hit_points(table) == 37
    assert not wait(table, "1 h", pat_relapse=[1]).all("check-rolled")
    assert hit_points(table) == 36
    wait(table, "1 h", pat_relapse=[10])
    assert (hit_points(table), has(table, "relapsing")) == (30, False)
    assert not wait(table, "9 h").all("amount-rolled")


def test_bed_rest_ends_a_relapse():
    table = patched()
    wait(table, "12 h", pat_fortitude=[1], pat_relapse=[7])
    wait(table, "9 h", {"bed": True})
    assert (hit_points(table), has(table, "relapsing")) == (37, False)


def test_without_the_relapse_rule_all_go_at_once():
    table = patched("modern.relapse")
    wait(table, "12 h")
    assert hit_points(table) == 30


@pytest.mark.parametrize(
    ("sheet", "rate"),
    [
        ({"regeneration": 3}, 3),
        ({"items": ["regeneration-implant"] * 2}, 1),
        ({"regeneration": 3, "items": ["regeneration-implant"]}, 3),
    ],
)
def test_the_best_regeneration_restores_temporary_points_each_round(sheet, rate):
    table = clinic(pat=sheet)
    bleed(table, 30)
    assert not wait(table, "5 s").all("healed")
    assert wait(table, "1 s").one("healed")["source"] == "modern.regeneration"
    assert (hit_points(table), temporary(table)) == (30 + rate, rate)
    wait(table, "1 h")
    assert (hit_points(table), temporary(table)) == (50, 20)


def test_regeneration_does_not_undo_a_relapse():
    table = clinic(pat={"regeneration": 5})
    bleed(table, 45)
    wait(table, "20 h", pat_fortitude=[1], pat_relapse=[4, 10])
    assert (hit_points(table), temporary(table)) == (45, 0)


@pytest.mark.parametrize(
    ("sheet", "source", "rate"),
    [
        ({"regeneration": 0}, {}, 2),
        ({"items": ["regeneration-implant"]}, {"item": "regeneration-implant"}, 2),
        ({"regeneration": 3}, None, 3),
    ],
)
def test_regeneration_follows_the_values_that_the_gm_sets(sheet, source, rate):
    table = clinic(pat=sheet)
    table.do("set-value", target="pat", name="hit_points", value=30)
    if source is not None:
        table.do("set-value", target="pat", name="regeneration", value=2, **source)
    wait(table, "2 rounds")
    assert hit_points(table) == 30 + 2 * rate


def test_a_veteran_s_new_implant_works_on_old_wounds():
    table = clinic()
    bleed(table, 30)
    pat = {"veteran": True, "side": "crew", "position": [0, 0], "items": ["regeneration-implant"]}
    fight = Encounter(
        load_scenario({"campaign": table.fight.campaign(), "combatants": {"pat": pat}}), seed=1
    )
    # The wound is from an earlier round, so the first point comes with Pat's first turn.
    assert fight.view(GM)["combatants"]["pat"]["hit_points"] == 31
    fight.submit({"do": "pass-time", "duration": "2 rounds"}, by=GM)
    assert fight.view(GM)["combatants"]["pat"]["hit_points"] == 33
