import pytest
from patient_care import ADVANCED, NURSES, dead, has, hit_points, no_help, resuscitate, wait

COMA = "in-a-coma"
BASIC = {"bed": True, "caregiver": "doc"}


def revived(**sheets):
    table = dead(**sheets)
    resuscitate(table)
    return table


def test_it_takes_a_facility_and_4d3_hours_in_which_the_body_keeps():
    table = dead()
    refusal = table.refused("resuscitate", "doc", target="pat")
    assert (refusal.code, refusal.rule) == ("no-facility", "modern.resuscitation")
    table.do("admit", target="pat")
    table.do("resuscitate", "doc", target="pat", assistants=[*NURSES], dice={"hours": [3] * 4})
    assert len(wait(table, "43199 s")) == 1
    wait(table, "1 s", doc_treat_injury=[15, 15], **no_help(2))
    assert not has(table, "dead")


@pytest.mark.parametrize(
    ("checks", "state", "left"),
    [([14], "dead", -10), ([15, 14], "dying", -9), ([15, 15], "stable", -9)],
)
def test_one_check_revives_and_a_second_keeps_stable(checks, state, left):
    table = dead()
    resuscitate(table, checks)
    assert (has(table, state), hit_points(table)) == (True, left)


@pytest.mark.parametrize("assistants", [None, ["nan"], ["nan", "cook"]])
def test_it_takes_two_trained_assistants(assistants):
    table = dead(cook={})
    table.do("admit", target="pat")
    refusal = table.refused("resuscitate", "doc", target="pat", assistants=assistants)
    assert (refusal.code, refusal.rule) == ("cannot-assist", "modern.resuscitation")


def test_the_coma_lasts_5d6_days():
    table = dead()
    resuscitate(table, coma=[1, 1, 1, 1, 2])
    wait(table, f"{6 * 86_400 - 1} s", ADVANCED)
    assert has(table, COMA)
    wait(table, "1 s", ADVANCED)
    assert not has(table, COMA)


@pytest.mark.parametrize(("hours", "survives"), [(23, False), (24, True)])
def test_full_life_support_is_needed_for_24_hours_and_3d6_less_the_modifier(hours, survives):
    table = revived()
    wait(table, f"{hours} h", ADVANCED)
    before = hit_points(table)
    wait(table, "1 h", BASIC)
    assert (hit_points(table) == before) == survives


@pytest.mark.parametrize(("roll", "lost"), [(10, 1), (11, 0)])
def test_each_hour_takes_a_dc_15_check(roll, lost):
    table = dead(doc={"skills": {"treat-injury": 4}})
    resuscitate(table, [16, 16])
    table.do("heal", target="pat", amount=4, hit_points=True)
    wait(table, "1 h", ADVANCED, doc_treat_injury=[roll])
    assert (hit_points(table), has(table, "stable")) == (-5 - lost, True)


@pytest.mark.parametrize("rest", [False, {"bed": True}, {**ADVANCED, "caregiver": "cook"}])
def test_without_a_trained_caregiver_the_patient_dies_again(rest):
    table = revived(cook={"abilities": {"wis": 30}})
    wait(table, "1 h", rest)
    assert (has(table, "dead"), has(table, COMA)) == (True, False)


def test_no_injury_is_treated_in_a_coma():
    table = revived(doc={"items": ["surgery-kit", "trauma-patch"]})
    for command, fields in [("surgery", {}), ("revive", {}), ("use", {"item": "trauma-patch"})]:
        assert table.refused(command, "doc", target="pat", **fields).rule == "modern.resuscitation"
    wait(table, "3 days", ADVANCED)
    assert hit_points(table) == -6


def modifier(table, ability):
    return (
        table.do("check", "pat", skill=ability, dice={ability: [10]}).one("check-rolled")["total"]
        - 10
    )


def test_abilities_fall_to_1_and_regain_1_a_day_after_the_coma():
    table = dead()
    events = resuscitate(table)
    assert events.one("abilities-limited")["rule"] == "modern.resuscitation-aftermath"
    wait(table, "5 days", ADVANCED, pat_exhaustion=[1], pat_fatigue=[1] * 5)
    wait(table, "86399 s", ADVANCED)
    assert table["pat"]["ability_limit"] == 1
    wait(table, "1 s", ADVANCED)
    assert table["pat"]["ability_limit"] == 2
    wait(table, "11 days", ADVANCED)
    assert (modifier(table, "constitution"), modifier(table, "intelligence")) == (1, 0)
    wait(table, "1 day", ADVANCED).one("abilities-restored")
    assert modifier(table, "constitution") == 2


def test_exhaustion_and_then_fatigue_follow_the_coma():
    table = revived()
    wait(table, "5 days", ADVANCED, pat_exhaustion=[3], pat_fatigue=[1, 1, 1, 1, 2])
    for condition, days in [("exhausted", 3), ("fatigued", 6 - 2)]:
        wait(table, f"{days * 86_400 - 1} s", ADVANCED)
        assert has(table, condition)
        wait(table, "1 s", ADVANCED)
        assert not has(table, condition)


@pytest.mark.parametrize(("ranks", "coma"), [(5, [4] * 5), (5, [6] * 5), (4, [6] * 5)])
def test_30_days_equal_720_hours(ranks, coma):
    def after(durations):
        table = dead(doc={"skills": {"treat-injury": ranks}}, pat={"hit_points": 500})
        resuscitate(table, [20, 20], coma)
        table.do("heal", target="pat", amount=450, hit_points=True)
        steps = [wait(table, each, ADVANCED) for each in durations]
        events = [each for step in steps for each in step if each["event"] == "damaged"]
        return table["pat"], len(events) > 0

    whole, by_the_hour = after(["30 days"]), after(["1 h"] * 720)
    assert whole == by_the_hour
    assert (whole[1], "dead" in whole[0]["conditions"]) == (ranks < 5, False)
