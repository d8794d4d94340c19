import pytest
from base_game import MACE, base

from vambrace.testing import Table

STRONG = {"abilities": {"str": 14}}
CALM = {"core.opportunity-attacks.per_round": 0}


def maneuver(table, kind, dice, actor="a", target="b", **fields):
    return table.do("maneuver", actor, target=target, kind=kind, dice=dice, **fields)


def outcomes(events):
    return [(each["actor"], each["outcome"]) for each in events.all("maneuver-decided")]


def conditions(table, name):
    return table[name].get("conditions", [])


def test_a_trip_is_a_touch_then_strength_against_the_better_ability():
    table = base(a=STRONG, b={"abilities": {"dex": 12}, "armor": ["light-duty-vest"]})
    events = maneuver(table, "trip", {"attack": [9], "strength": [10], "b.dexterity": [10]})
    assert events.one("attack-rolled")["defense"] == 11
    assert events.one("maneuver-decided")["rule"] == "core.trip"
    assert "prone" in conditions(table, "b")
    assert not events.all("damaged")


def test_a_missed_touch_ends_the_trip():
    assert outcomes(maneuver(base(), "trip", {"attack": [9]})) == []


@pytest.mark.parametrize(("face", "falls"), [(10, False), (11, True)])
def test_a_tied_trip_fails_and_is_countered_once(face, falls):
    table = base()
    events = maneuver(
        table, "trip", {"attack": [10], "strength": [10, 10], "b.strength": [10, face]}
    )
    assert outcomes(events) == [("a", "failure"), ("b", "success" if falls else "failure")]
    assert ("prone" in conditions(table, "a")) == falls


def test_a_player_may_decline_the_counter():
    dice = {"attack": [10], "strength": [1], "b.strength": [9]}
    events = maneuver(base(b={"player": ["pat"]}), "trip", dice, answers=[False])
    assert outcomes(events) == [("a", "failure")]


def test_size_and_stability_are_worth_four():
    table = base(a={"size": "small"}, b={"feats": ["stability"]})
    events = maneuver(table, "shove", {"strength": [9], "b.strength": [9]})
    assert events.by_rule("check-rolled", actor="a") == {"core.bull-rush": -4}
    assert events.by_rule("check-rolled", actor="b") == {"core.bull-rush": 4}


@pytest.mark.parametrize(("margin", "squares"), [(0, 0), (1, 1), (4, 1), (5, 2), (10, 3)])
def test_a_bull_rush_goes_further_for_each_five(margin, squares):
    table = base()
    maneuver(table, "shove", {"strength": [5 + margin], "b.strength": [5]})
    assert table["b"]["position"][:2] == [6 + squares, 5]


def test_a_charge_may_end_in_a_bull_rush():
    table = base(b={"position": [9, 5]})
    dice = {"strength": [9], "b.strength": [10]}
    events = table.do("charge", "a", target="b", options=["bull-rush"], dice=dice)
    assert events.by_rule("check-rolled", actor="a") == {"core.bull-rush": 2}
    assert outcomes(events) == [("a", "success")]
    assert not events.all("attack-rolled")
    assert base().refused("attack", "a", target="b", options=["bull-rush"]).code == "bad-option"


@pytest.mark.parametrize("kind", ["trip", "disarm", "grab", "shove"])
def test_each_provokes_once(kind):
    events = maneuver(
        base(settings={"core.opportunity-attacks.per_round": 2}, b=MACE), kind, {"b.attack": [1]}
    )
    assert events.one("opportunity-taken")["actor"] == "b"


@pytest.mark.parametrize(
    ("faces", "answers", "dropped"),
    [([11], [10], ["b"]), ([10, 10], [10, 11], ["a"]), ([10, 10], [10, 10], [])],
)
def test_a_disarm_must_beat_the_defender_or_be_countered(faces, answers, dropped):
    table = base(settings=CALM, a=MACE, b=MACE)
    events = maneuver(table, "disarm", {"disarm": faces, "b.disarm": answers})
    assert [each["actor"] for each in events.all("weapon-dropped")] == dropped


@pytest.mark.parametrize(
    ("a", "b", "bonuses"),
    [
        (MACE, {"weapons": ["short-sword"]}, (4, 0)),
        (MACE, {"weapons": ["katana"]}, (0, 8)),
        ({}, MACE, (0, 8)),
        ({**MACE, "size": "small"}, MACE, (0, 4)),
    ],
)
def test_the_larger_weapon_the_larger_fighter_and_two_hands_count(a, b, bonuses):
    events = maneuver(base(settings=CALM, a=a, b=b), "disarm", {"disarm": [20], "b.disarm": [1]})
    for name, bonus in zip("ab", bonuses, strict=True):
        assert events.by_rule("opposed-attack-rolled", actor=name).get("core.disarm", 0) == bonus


def grapple(table, kind, margin=1, actor="a", target="b", **dice):
    dice |= {"grapple": [10 + margin], f"{target}.grapple": [10]}
    return maneuver(table, kind, dice, actor, target)


def held(**entries):
    """Unarmed damage wounds here, so that it shows in the hit points."""
    rules = {"preset": "d20-modern", "without": ["core.nonlethal"]}
    table = Table(rules, **{"a": {}, "b": {}, **entries})
    grapple(table, "grab", attack=[10], damage=[2])
    return table


def test_a_grab_holds_and_hurts_unless_it_ties():
    table = held()
    assert (table["b"]["hit_points"], conditions(table, "b")) == (18, ["grabbed"])
    assert outcomes(grapple(base(), "grab", 0, attack=[10])) == [("a", "failure")]


def test_damage_from_the_opening_foils_a_grab():
    events = maneuver(base(b=MACE), "grab", {"b.attack": [15], "b.damage": [1]})
    assert events.one("interrupted")["action"] == "grab"
    assert outcomes(events) == []


def test_the_grapple_check_adds_base_attack_strength_and_size():
    table = base(a={**STRONG, "base_attack": 3, "size": "small"})
    events = grapple(table, "grab", attack=[10])
    assert events.by_rule("check-rolled", actor="a") == {"core.checks": 2, "core.grapple": -1}


def test_weapon_training_stands_for_base_attack_in_a_grapple():
    table = Table("house", a={"base_attack": 9, "training": {"unarmed": 2}}, b={})
    assert (
        grapple(table, "grab", attack=[10]).by_rule("check-rolled", actor="a")["core.grapple"] == 2
    )


def test_either_may_squeeze():
    table = held()
    table.until_turn_of("b")
    grapple(table, "squeeze", 1, "b", "a", damage=[3])
    assert table["a"]["hit_points"] == 17
    assert base().refused("maneuver", "a", target="b", kind="squeeze").code == "no-such-maneuver"


@pytest.mark.parametrize(("margin", "left"), [(0, ["grabbed"]), (1, [])])
def test_an_escape_must_beat_the_holder(margin, left):
    table = held()
    table.until_turn_of("b")
    grapple(table, "escape", margin, "b", "a")
    assert conditions(table, "b") == left


def pinned():
    table = held()
    table.until_turn_of("a")
    grapple(table, "pin")
    return table


def test_the_pinned_can_only_escape_the_pin():
    table = pinned()
    table.until_turn_of("b")
    assert table.refused("attack", "b", target="a").rule == "core.grapple"
    assert table.refused("guard", "b").rule == "core.grapple"
    grapple(table, "escape", 1, "b", "a")
    assert conditions(table, "b") == ["grabbed"]


def test_a_pin_lasts_a_round():
    table = pinned()
    table.until_turn_of("a")
    assert conditions(table, "b") == ["grabbed"]


def test_letting_go_ends_the_pin_too():
    table = pinned()
    assert table.do("let-go", "a").all("condition-ended", rule="core.maneuvers")
    assert conditions(table, "b") == []


@pytest.mark.parametrize("kind", ["trip", "disarm", "grab", "shove"])
def test_the_untrained_are_refused(kind):
    refusal = Table("house", a={}, b=MACE).refused("maneuver", "a", target="b", kind=kind)
    assert refusal.rule == "modern.untrained"


def test_the_untrained_do_not_counter_but_may_escape():
    table = Table("house", a={"training": {"unarmed": 1}}, b={})
    events = maneuver(table, "trip", {"attack": [15], "strength": [1], "b.strength": [9]})
    assert outcomes(events) == [("a", "failure")]
    table.until_turn_of("a")
    grapple(table, "grab", attack=[15], damage=[1])
    table.until_turn_of("b")
    assert outcomes(grapple(table, "escape", 2, "b", "a")) == [("b", "success")]


def test_the_saga_maneuver_takes_the_place_of_these():
    table = Table({"preset": "d20", "with": ["saga.combat-maneuver"]}, a={}, b={})
    assert (
        maneuver(table, "trip", {"maneuver": [10]}).one("maneuver-rolled")["outcome"] == "success"
    )
    assert table.refused("maneuver", "a", target="b", kind="pin").code == "no-such-maneuver"
