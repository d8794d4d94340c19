"""Conditions, cover and openings, where d20 3.5 and d20 Modern each have their own figure."""

import pytest
from base_game import MACE, attack, bonuses, check_bonuses, defenses, zone

from vambrace import BadInput
from vambrace.testing import Table

BOTH = pytest.mark.parametrize("preset", ["d20", "d20-modern"])
CROSSBOW = {"weapons": ["light-crossbow"]}


def duel(preset="d20", **entries):
    return Table(preset, **{"a": {}, "b": {}, **entries})


@pytest.mark.parametrize(
    ("preset", "dex", "defense"), [("d20", 10, 8), ("d20", 16, 8), ("d20-modern", 16, 6)]
)
def test_the_blinded_are_easy_to_hit_and_go_at_half_speed(preset, dex, defense):
    table = duel(preset, b={"conditions": ["blinded"], "abilities": {"dex": dex}})
    assert attack(table).one("attack-rolled")["defense"] == defense
    assert (table["b"]["defense"], table["b"]["speed"]) == (defense, 15)


def test_blindness_takes_dodge_bonuses_too_and_spares_a_plain_strength_check():
    table = duel(b={"conditions": ["blinded"], "initiative": 30})
    assert table.do("check", "b", skill="strength").by_rule("check-rolled") == {}
    assert table.do("check", "b", skill="jump").by_rule("check-rolled") == {"core.blinded": -4}
    table.do("guard", "b", end_turn=True)
    assert attack(table).one("attack-rolled")["defense"] == 8


@pytest.mark.parametrize(("preset", "penalty"), [("d20", {"core.shaken": -2}), ("d20-modern", {})])
def test_only_in_d20_are_the_shaken_worse_at_ability_checks(preset, penalty):
    assert check_bonuses(duel(preset, a={"conditions": ["shaken"]}), skill="wisdom") == penalty


def test_in_d20_the_prone_shoot_only_a_crossbow():
    assert bonuses(duel(a={**CROSSBOW, "conditions": ["prone"]})) == {}
    archer = duel(a={"weapons": ["longbow"], "conditions": ["prone"]})
    assert archer.refused("attack", "a", target="b").rule == "core.prone"


@pytest.mark.parametrize(("preset", "bonus"), [("d20", 4), ("d20-modern", None)])
def test_in_modern_lying_down_is_no_help_against_a_shot_from_the_next_square(preset, bonus):
    assert (
        defenses(duel(preset, a=CROSSBOW, b={"conditions": ["prone"]})).get("core.prone") == bonus
    )


@pytest.mark.parametrize(
    ("minutes", "left"), [(59, ["exhausted"]), (60, ["fatigued"]), (539, ["fatigued"]), (540, [])]
)
def test_rest_eases_exhaustion_and_then_fatigue(minutes, left):
    table = duel(a={"conditions": ["exhausted"]})
    table.do("pass-time", duration=f"{minutes} min", rest=True)
    assert table["a"]["conditions"] == left


@BOTH
def test_higher_ground_adds_1_in_melee(preset):
    ledge = zone(5, 5, 5, 5, elevation="5 ft")
    assert bonuses(duel(preset, a=MACE, map=ledge)) == {"core.higher-ground": 1}
    assert bonuses(duel(preset, a=CROSSBOW, map=ledge)) == {}


@pytest.mark.parametrize(
    ("degree", "bonus"), [("quarter", 4), ("three-quarters", 4), ("nine-tenths", 8)]
)
def test_d20_cover_is_4_or_improved(degree, bonus):
    table = duel(a=CROSSBOW, b={"position": [9, 5]}, map=zone(9, 5, 9, 5, cover=degree))
    assert defenses(table)["core.cover"] == bonus


@pytest.mark.parametrize("degree", ["quarter", "nine-tenths"])
def test_d20_concealment_is_20_percent(degree):
    table = duel(a=MACE, map=zone(6, 5, 6, 5, concealment=degree))
    assert attack(table, 15).one("concealment-rolled")["chance"] == 20


@pytest.mark.parametrize(
    ("c", "bonus"),
    [
        ({"position": [7, 5]}, 4),
        ({"position": [7, 6]}, None),
        ({"position": [10, 5]}, None),
        ({"position": [7, 5], "conditions": ["unconscious"]}, None),
        ({"position": [7, 5], "hidden": True}, None),
    ],
)
def test_in_d20_a_creature_in_the_way_is_cover(c, bonus):
    assert defenses(duel(a=CROSSBOW, b={"position": [9, 5]}, c=c)).get("core.soft-cover") == bonus


def walks_off(table, **fields):
    return table.do("move", "a", to=[2, 5], **fields).all("opportunity-taken")


@pytest.mark.parametrize(("preset", "taken"), [("d20", 0), ("d20-modern", 1)])
def test_in_d20_there_is_no_opening_on_one_who_is_not_seen(preset, taken):
    assert len(walks_off(duel(preset, b={**MACE, "conditions": ["blinded"]}))) == taken
    fog = zone(5, 5, 5, 5, concealment="total")
    assert len(walks_off(duel(preset, b=MACE, map=fog))) == taken


@BOTH
def test_total_defense_takes_no_opening(preset):
    table = duel(preset, b={**MACE, "initiative": 30})
    table.do("guard", "b", end_turn=True)
    assert not walks_off(table)


def test_a_round_of_movement_is_one_opening():
    table = duel({"preset": "d20", "set": {"core.opportunity-attacks.per_round": 3}}, b=MACE)
    events = table.do("move", "a", path=[[5, 4], [6, 4], [7, 4]], dice={"b.attack": [1]})
    assert len(events.all("opportunity-taken")) == 1


@pytest.mark.parametrize("ask", ["players", "everyone", "nobody"])
@pytest.mark.parametrize("players", [[], ["pat"]])
@pytest.mark.parametrize(("choice", "taken"), [("no", 0), ("yes", 1)])
def test_a_standing_answer_settles_an_opening_for_anyone(ask, players, choice, taken):
    rules = {"preset": "d20", "set": {"core.opportunity-attacks.ask": ask}}
    table = duel(rules, b={**MACE, "player": players})
    table.do("standing-answer", "b", kind="opportunity", choice=choice)
    assert len(walks_off(table)) == taken
    assert not table.fight.pending


def test_a_standing_answer_declines_a_counter_for_a_creature_of_the_gm():
    table = duel(b={"standing_answers": {"counter": False}})
    dice = {"attack": [19], "strength": [1], "b.strength": [9]}
    events = table.do("maneuver", "a", target="b", kind="trip", dice=dice)
    assert events.one("maneuver-decided")["actor"] == "a"


@pytest.mark.parametrize(
    ("kind", "choice", "cause"),
    [
        ("oportunity", False, "did you mean 'opportunity'"),
        ("opportunity", "never", "true, false, default"),
        ("block", "no", "no rule asks"),
    ],
)
def test_a_standing_answer_that_could_never_be_used_is_refused(kind, choice, cause):
    assert cause in duel().refused("standing-answer", "b", kind=kind, choice=choice).reason


def test_a_sheet_may_answer_the_prompts_of_other_rules_but_no_misspelt_one():
    assert duel(b={"standing_answers": {"block": "no"}})["b"]["standing_answers"] == {"block": "no"}
    with pytest.raises(BadInput, match="did you mean 'opportunity'"):
        duel(b={"standing_answers": {"oportunity": False}})
