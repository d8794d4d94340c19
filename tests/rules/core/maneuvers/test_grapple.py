"""What a grapple does to both sides, and where d20 3.5 and d20 Modern part in maneuvers."""

import pytest

from vambrace.testing import Table

BOTH = pytest.mark.parametrize("preset", ["d20", "d20-modern"])
NIMBLE = {"abilities": {"dex": 16}}
MACE = {"weapons": ["heavy-mace"]}
CALM = {"core.opportunity-attacks.per_round": 0}


def maneuver(table, kind, actor="a", target="b", answers=(), **dice):
    dice = {label.replace("_", "."): faces for label, faces in dice.items()}
    return table.do("maneuver", actor, target=target, kind=kind, dice=dice, answers=answers)


def outcome(events):
    return events.all("maneuver-decided")[0]["outcome"]


def calm(preset, **entries):
    return Table({"preset": preset, "set": CALM}, **{"a": {}, "b": {}, **entries})


def held(preset, **entries):
    """`a` holds `b`, and `c` stands next to both."""
    c = {**MACE, "position": [5, 6], **entries.pop("c", {})}
    table = calm(preset, **{"a": {}, "b": {}, **entries}, c=c)
    maneuver(table, "grab", attack=[19], grapple=[20], b_grapple=[1], damage=[1])
    return table


def defense(table, actor, target, **fields):
    table.until_turn_of(actor)
    events = table.do("attack", actor, target=target, dice={"attack": [1]}, **fields)
    return events.one("attack-rolled")["defense"]


@BOTH
@pytest.mark.parametrize(("one", "other"), ["ab", "ba"])
def test_each_side_dodges_only_the_other(preset, one, other):
    table = held(preset, a=NIMBLE, b=NIMBLE)
    assert defense(table, "c", one) == 10
    assert defense(table, other, one) == 13


@BOTH
def test_neither_side_threatens(preset):
    dagger = {"weapons": ["dagger"]}
    table = Table(preset, a=dagger, b=dagger, c={"position": [5, 6]})
    maneuver(table, "grab", b_attack=[1], attack=[19], grapple=[20], b_grapple=[1])
    table.until_turn_of("c")
    assert not table.do("move", "c", to=[5, 9]).all("opportunity-taken")


@BOTH
def test_the_holder_must_let_go_to_move_or_do_much_else(preset):
    table = held(preset)
    table.until_turn_of("a")
    assert table.refused("move", "a", to=[4, 5]).rule == "core.grapple"
    assert table.refused("guard", "a").rule == "core.grapple"
    assert table.refused("maneuver", "a", target="c", kind="trip").rule == "core.grapple"
    table.do("let-go", "a")
    assert table.do("move", "a", to=[4, 5]).all("moved")


@pytest.mark.parametrize(("preset", "bonus"), [("d20", {"core.grapple": -4}), ("d20-modern", {})])
def test_only_a_light_weapon_serves_in_a_grapple(preset, bonus):
    table = held(preset, a=MACE, b={"weapons": ["dagger"]})
    table.until_turn_of("b")
    events = table.do("attack", "b", target="a", dice={"attack": [1]})
    assert events.by_rule("attack-rolled") == bonus
    table.until_turn_of("a")
    assert table.refused("attack", "a", target="b").rule == "core.grapple"


def test_in_d20_it_serves_only_against_the_other_side():
    table = held("d20")
    table.until_turn_of("b")
    assert table.refused("attack", "b", target="c").rule == "core.grapple"


@BOTH
def test_the_one_who_is_held_may_pin_and_others_then_hit_more_easily(preset):
    table = held(preset, a=NIMBLE)
    table.until_turn_of("b")
    maneuver(table, "pin", "b", "a", grapple=[11], a_grapple=[10])
    assert defense(table, "c", "a") == 10 - 5 - 4
    table.until_turn_of("a")
    assert table.refused("let-go", "a").rule == "core.grapple"
    maneuver(table, "escape", grapple=[11], b_grapple=[10])
    assert "pinned" not in table["a"]["conditions"]
    assert "grabbed" in table["b"]["conditions"]


@BOTH
@pytest.mark.parametrize(("face", "free"), [(12, False), (10, True)])
def test_one_who_joins_needs_no_touch_and_an_escape_must_beat_both(preset, face, free):
    table = held(preset)
    table.until_turn_of("c")
    assert not maneuver(table, "grab", "c", grapple=[20], b_grapple=[1]).all("attack-rolled")
    table.until_turn_of("b")
    maneuver(table, "escape", "b", "a", grapple=[11], a_grapple=[1], c_grapple=[face])
    assert ("grabbed" not in table["b"]["conditions"]) == free


@BOTH
def test_a_second_attack_is_a_second_escape_at_5_less(preset):
    table = held(preset, b={"base_attack": 6})
    table.until_turn_of("b")
    maneuver(table, "escape", "b", "a", grapple=[1], a_grapple=[20])
    events = maneuver(table, "escape", "b", "a", grapple=[1], a_grapple=[20])
    assert events.one("check-rolled", actor="b")["total"] == 1 + 6 - 5
    assert table.refused("maneuver", "b", target="a", kind="escape").code == "no-action"


@pytest.mark.parametrize(("preset", "result"), [("d20", "success"), ("d20-modern", "failure")])
def test_in_d20_a_tie_goes_to_the_higher_modifier(preset, result):
    table = calm(preset, a={"base_attack": 1})
    assert outcome(maneuver(table, "grab", attack=[19], grapple=[9], b_grapple=[10])) == result


def test_or_else_is_rolled_again():
    events = maneuver(calm("d20"), "grab", attack=[19], grapple=[9, 5], b_grapple=[9, 4])
    assert outcome(events) == "success"


@BOTH
def test_two_sizes_larger_is_too_much_to_hold_trip_or_shove(preset):
    table = calm(preset, b={"size": "huge"})
    assert table.refused("maneuver", "a", target="b", kind="trip").rule == "core.trip"
    assert table.refused("maneuver", "a", target="b", kind="shove").rule == "core.bull-rush"
    events = maneuver(table, "grab", attack=[19])
    assert (outcome(events), events.all("check-rolled")) == ("failure", [])
    assert maneuver(calm(preset, b={"size": "large"}), "trip", attack=[1]).all("attack-rolled")


@pytest.mark.parametrize("drops", [True, False])
def test_a_trip_with_a_weapon_does_not_provoke_and_the_weapon_may_fall_instead(drops):
    flail = {"flail": {"damage": "1d8", "traits": ["trip"]}}
    table = Table("d20", weapons=flail, a={"weapons": ["flail"]}, b=MACE)
    dice = {"attack": [19], "strength": [1, 1], "b_strength": [9, 9]}
    events = maneuver(table, "trip", answers=[drops], **dice)
    assert not events.all("opportunity-taken")
    assert bool(events.all("weapon-dropped")) == drops
    assert ("prone" in table["a"]["conditions"]) != drops


@pytest.mark.parametrize(
    ("a", "b", "bonuses"),
    [
        ("greatsword", "dagger", (4, -4)),
        ("unarmed", "greatsword", (-4, 4)),
        ("longsword", "longbow", (0, -4)),
    ],
)
def test_a_d20_disarm_goes_by_grip(a, b, bonuses):
    table = calm("d20", a={"weapons": [] if a == "unarmed" else [a]}, b={"weapons": [b]})
    events = maneuver(table, "disarm", disarm=[20], b_disarm=[1])
    for name, bonus in zip("ab", bonuses, strict=True):
        assert events.by_rule("opposed-attack-rolled", actor=name).get("core.disarm", 0) == bonus


@pytest.mark.parametrize(("preset", "foiled"), [("d20", True), ("d20-modern", False)])
def test_in_d20_damage_from_the_opening_foils_a_disarm(preset, foiled):
    events = maneuver(Table(preset, a=MACE, b=MACE), "disarm", b_attack=[15], b_damage=[1])
    assert bool(events.all("interrupted")) == foiled


@pytest.mark.parametrize(("face", "result"), [(13, "failure"), (14, "success")])
def test_a_modern_gun_is_struck_as_a_small_object_with_no_counter(face, result):
    table = calm("d20-modern", a=MACE, b={**NIMBLE, "weapons": ["beretta-92f"]})
    events = maneuver(table, "disarm", attack=[face])
    assert events.one("attack-rolled")["defense"] == 6 + 5 + 3
    assert events.one("maneuver-decided")["outcome"] == result


@BOTH
def test_a_bare_hand_keeps_what_it_takes(preset):
    table = calm(preset, b=MACE)
    maneuver(table, "disarm", disarm=[20], b_disarm=[1])
    table.until_turn_of("a")
    assert table.do("attack", "a", target="b").one("attack-rolled")["weapon"] == "heavy-mace"


@BOTH
def test_a_bull_rush_provokes_all_follows_and_stays_within_the_speed(preset):
    table = Table(
        preset,
        a={"speed": 10},
        b={},
        c={**MACE, "side": "b", "position": [4, 5]},
        d={**MACE, "side": "a", "position": [7, 6]},
    )
    events = maneuver(table, "shove", c_attack=[1], d_attack=[1], strength=[20], b_strength=[1])
    openings = [(each["actor"], each["target"]) for each in events.all("opportunity-taken")]
    assert openings == [("c", "a"), ("d", "b")]
    assert (table["a"]["position"], table["b"]["position"]) == ([7, 5], [8, 5])
    assert table.refused("move", "a", to=[6, 5], gait="step").code == "already-moved"


@BOTH
@pytest.mark.parametrize(("face", "struck"), [(1, "b"), (2, "a")])
def test_a_shot_into_a_grapple_strikes_either_side(preset, face, struck):
    table = held(preset, c={"weapons": ["longbow"], "position": [5, 12]})
    table.until_turn_of("c")
    events = table.do("attack", "c", target="b", dice={"grappler": [face]})
    assert events.one("attack-rolled")["target"] == struck
