import pytest
from scripted_hits import critical, spar, trackless, wound

KNOCK_OUT, WOUND = "modern.massive-health-damage", "modern.massive-wound"


def under(rule, tuned=None, **bob):
    return spar(trackless(add=[rule], tuned=tuned), ann={"items": ["first-aid-kit"]}, bob=bob)


def saves(events, rule):
    return len(events.all("check-rolled", rule=rule))


@pytest.mark.parametrize(("damage", "due"), [(9, 0), (10, 0), (11, 1)])
def test_one_attack_must_exceed_constitution(damage, due):
    assert saves(wound(under(KNOCK_OUT), damage), KNOCK_OUT) == due
    assert saves(critical(under(WOUND), damage, "hit-points"), WOUND) == due
    assert saves(wound(under(WOUND), damage), WOUND) == 0


@pytest.mark.parametrize(("roll", "fails"), [(14, True), (15, False)])
def test_the_saves_are_at_dc_15(roll, fails):
    table = under(KNOCK_OUT)
    wound(table, 11, fortitude=[roll])
    assert ("unconscious" in table["bob"]["conditions"]) == fails
    table = under(WOUND)
    critical(table, 11, "hit-points", dice={"bob.fortitude": [roll]})
    assert table["bob"]["hit_points"] == (-1 if fails else 489)


def test_half_of_health_in_a_round_is_tested_once():
    table = under(KNOCK_OUT, health=30)
    assert saves(wound(table, 7), KNOCK_OUT) + saves(wound(table, 7), KNOCK_OUT) == 0
    assert saves(wound(table, 1, fortitude=[20]), KNOCK_OUT) == 1
    assert saves(wound(table, 1), KNOCK_OUT) == 0


def test_the_count_starts_anew_each_round():
    table = under(KNOCK_OUT, health=30)
    wound(table, 10)
    table.until_turn_of("ann")
    assert saves(wound(table, 10), KNOCK_OUT) == 0


@pytest.mark.parametrize(("half_of", "limit"), [("health", 8), ("hit-points", 6)])
def test_hit_points_lost_in_a_round(half_of, limit):
    table = under(WOUND, {f"{WOUND}.half_of": half_of}, health=16, hit_points=12)
    assert saves(wound(table, 26 + limit - 1), WOUND) == 0
    assert saves(wound(table, 1), WOUND) == 1


def test_reviving_takes_a_full_round():
    table = under(KNOCK_OUT)
    wound(table, 11, fortitude=[2])
    table.do("pass-time", duration="1 h")
    table.do("revive", "ann", target="bob", dice={"treat-injury": [15]})
    assert "unconscious" not in table["bob"]["conditions"]
    assert table.refused("move", "ann", to=[3, 5]).code == "no-action"


def test_the_modern_preset_without_both_rules_has_no_massive_damage():
    table = spar({"preset": "modern", "without": [KNOCK_OUT, WOUND]})
    assert not wound(table, 11).all("check-rolled")
