import pytest
from scripted_hits import spar

from vambrace import GM

GUN = {"type": "ballistic", "range": 100}
MARKSMAN = {"training": {"simple": 5}, "skills": {"spot": 0}}
VEST = {"ac": 4, "dr": 9}
SHOT = {"target": "bob", "aim": "torso", "options": ["soft-spot"]}


def duel(vest=VEST, ann=None, **entries):
    return spar(weapon=GUN, ann={**MARKSMAN, **(ann or {})}, vest=vest, **entries)


def look(table, face=20):
    return table.do("spot-weak-point", "ann", target="bob", dice={"spot": [face]})


def shoot(table, answer="stand", aim="torso", **dice):
    answers = [answer] if answer else []
    return table.do("attack", "ann", **{**SHOT, "aim": aim}, dice=dice, answers=answers)


@pytest.mark.parametrize(
    ("x", "face", "found"),
    [(6, 13, False), (6, 14, True), (7, 14, False), (8, 15, True), (9, 15, False), (9, 16, True)],
)
def test_spotting_is_against_ten_plus_ac_at_one_less_for_each_ten_feet(x, face, found):
    events = look(duel(bob={"position": [x, 5]}), face)
    assert bool(events.all("gap-spotted", rule="modern.spot-weak-point")) == found


def test_a_failed_look_allows_no_shot_and_no_other_look_that_round():
    table = duel()
    look(table, 2)
    assert table.refused("attack", "ann", **SHOT).rule == "modern.spot-weak-point"
    assert table.refused("spot-weak-point", "ann", target="bob").code == "no-change"
    table.until_turn_of("ann")
    assert look(table).all("gap-spotted")


def test_total_armor_has_no_gap():
    table = duel({**VEST, "total": True})
    assert table.refused("spot-weak-point", "ann", target="bob").code == "no-gap"
    assert table.refused("attack", "ann", **SHOT).rule == "modern.soft-spot-shot"


def test_an_uncovered_part_needs_no_check():
    table = duel()
    shoot(table, aim="left-leg", attack=[19], damage=[10])
    assert table["bob"]["health"] == 490


def test_the_shot_halves_dr_and_takes_the_round():
    table = duel()
    look(table)
    events = shoot(table, attack=[19], damage=[10])
    assert events.by_rule("armor-struck") == {"modern.armor-dr": 9, "modern.soft-spot-shot": -5}
    assert table.refused("attack", "ann", target="bob").code == "no-action"


def test_the_shot_is_refused_after_a_move():
    table = duel()
    look(table)
    table.do("move", "ann", to=[3, 5])
    assert table.refused("attack", "ann", **SHOT).rule == "modern.soft-spot-shot"


@pytest.mark.parametrize(("helmet", "dr"), [(3, 3), (4, 4), (5, 4)])
def test_the_parts_own_dr_counts_if_it_is_lower(helmet, dr):
    armor = {
        "vest": {"dr": 9, "covers": ["torso"]},
        "cap": {"dr": helmet, "kind": "add-on", "covers": ["head"]},
    }
    table = duel(None, bob={"armor": list(armor)}, armor=armor)
    look(table)
    assert shoot(table, aim="head", attack=[19], damage=[9]).one("armor-struck")["dr"] == dr


def test_a_hide_has_gaps_too():
    table = duel(None, bob={"natural_armor": 3, "natural_dr": 7})
    assert look(table).one("check-rolled")["dc"] == 13
    shoot(table, attack=[19], damage=[6])
    assert table["bob"]["health"] == 497


def test_so_has_a_vehicle():
    car = {"body": "vehicle", "vehicle_armor": 7, "vehicle_ac": 12, "health": None}
    table = duel(None, bob=car)
    assert look(table).one("check-rolled")["dc"] == 12
    assert shoot(table, None, "hull", attack=[19], damage=[6]).one("damaged")["amount"] == 3


@pytest.mark.parametrize(
    ("twist", "outcome", "taken"),
    [(9, "too-slow", 6), (10, "spoiled", 1), (14, "spoiled", 1), (15, "clear", 0)],
)
def test_twisting_away(twist, outcome, taken):
    table = duel()
    look(table)
    dice = {"ann.reflex": [10], "bob.reflex": [twist], "attack": [19]}
    dice |= {"damage": [10]} if taken else {}
    dice |= {"location": [10]} if outcome == "spoiled" else {}
    events = shoot(table, "twist", **dice)
    assert events.one("twisted", rule="modern.twist-away")["outcome"] == outcome
    assert ("modern.called-shot" in events.by_rule("attack-rolled")) == (outcome == "too-slow")
    assert table["bob"]["health"] == 500 - taken


@pytest.mark.parametrize(
    ("twist", "roll", "outcome"), [(1, 19, "threat"), (2, 19, "hit"), (1, 2, "miss")]
)
def test_a_natural_one_makes_a_hit_a_threat(twist, roll, outcome):
    table = duel()
    look(table)
    dice = {"ann.reflex": [10], "bob.reflex": [twist], "attack": [roll]}
    dice |= {"confirm": [1]} if outcome == "threat" else {}
    dice |= {"damage": [5]} if outcome != "miss" else {}
    assert shoot(table, "twist", **dice).one("attack-rolled")["outcome"] == outcome


@pytest.mark.parametrize(
    "entry", [{"bob": {"conditions": ["flat-footed"]}}, {"ann": {"hidden": True}}]
)
def test_the_unaware_are_not_asked(entry):
    table = duel(**entry)
    look(table)
    assert shoot(table, None, attack=[19], damage=[10]).one("armor-struck")["dr"] == 4


def test_the_tactics_twist():
    table = duel()
    look(table)
    table.do("attack", "ann", **SHOT)
    step = table.fight.auto()
    assert any(event["event"] == "twisted" for event in step.seen_by(GM))


def test_the_full_round_leaves_no_time_for_a_jog():
    shot = {**SHOT, "aim": "head", "options": {"soft-spot": True, "moving": "jog"}}
    refusal = duel().refused("attack", "ann", **shot)
    assert (refusal.code, refusal.rule) == ("no-action", "modern.moving-fire")


def test_any_aim_at_a_bare_part_of_the_armored_is_this_shot():
    table = duel(ann={"training": {"simple": 6}})
    dice = {"ann.reflex": [10], "bob.reflex": [15], "attack": [19]}
    events = table.do("attack", "ann", target="bob", aim="left-leg", dice=dice, answers=["twist"])
    assert events.one("twisted")["outcome"] == "clear"
    assert table.refused("attack", "ann", target="bob").code == "no-action"


@pytest.mark.parametrize(
    ("vest", "aim", "whole_round"),
    [
        (VEST, "left-leg", True),
        (VEST, "torso", False),
        (None, "left-leg", False),
        ({"kind": "shield"}, "left-leg", False),
    ],
)
def test_only_an_aim_past_worn_armor_takes_the_round(vest, aim, whole_round):
    table = duel(vest)
    table.do("move", "ann", to=[3, 5])
    shot = {"target": "bob", "aim": aim, "dice": {"attack": [1]}}
    if whole_round:
        assert table.refused("attack", "ann", **shot).rule == "modern.soft-spot-shot"
    else:
        assert table.do("attack", "ann", **shot).all("attack-rolled")


def test_a_bare_part_keeps_its_whole_hide():
    table = duel(bob={"natural_dr": 6})
    dice = {"attack": [19], "damage": [10]}
    table.do("attack", "ann", target="bob", aim="left-leg", dice=dice, answers=["stand"])
    assert table["bob"]["health"] == 496


def test_the_attackers_roll_does_not_lower_the_weapon():
    table = spar(weapon={**GUN, "hands": 2}, ann=MARKSMAN, vest=VEST)
    table.do("shoulder", "ann")
    table.until_turn_of("ann")
    dice = {"ann.reflex": [10], "bob.reflex": [2], "attack": [1]}
    shot = {**SHOT, "aim": "head", "options": ["controlled-fire"]}
    events = table.do("attack", "ann", **shot, dice=dice, answers=["twist"])
    assert events.by_rule("attack-rolled")["modern.controlled-fire"] == 2
    assert table["ann"]["shouldered"] == "probe"
