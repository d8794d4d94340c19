import pytest
from scripted_hits import check_modifiers, rest

from vambrace import BadInput
from vambrace.testing import Table

TRACKLESS = ["saga.condition-track", "saga.threshold-multiples", "saga.stun-*"]
WEAPONS = {
    "probe": {"damage": "1d100"},
    "sword": {"damage": "1d8"},
    "rifle": {"damage": "1d8", "range": 100, "hands": 2},
}


def duel(*without, add=(), weapon="probe", armor=None, **bob):
    return Table(
        {"preset": "saga", "without": list(without), "with": list(add)},
        weapons=WEAPONS,
        armor=armor or {},
        ann={"weapons": [weapon], "base_attack": 40, "hit_points": 2000},
        bob={"weapons": ["sword"], "hit_points": 2000, "armor": list(armor or {}), **bob},
    )


def aim(table, part, damage=1, roll=19):
    dice = {"attack": [roll], "damage": [damage]}
    return table.do("attack", "ann", target="bob", aim=part, dice=dice)


def conditions(table):
    return table["bob"].get("conditions", [])


def maimed(steps, *parts, **bob):
    """It is Bob's turn, on his feet."""
    table = duel(*TRACKLESS, "saga.arm-hit", "saga.leg-hit", **bob)
    for part in parts * steps:
        if table.turn != "ann":
            table.until_turn_of("ann")
        aim(table, part, 50)
        table.until_turn_of("bob")
    return table


def strike_back(table, *faces):
    return table.do("attack", "bob", target="ann", dice={"attack": list(faces)})


@pytest.mark.parametrize(("part", "bonus"), [("left-leg", 5), ("right-arm", 10), ("head", 15)])
def test_each_part_raises_the_defense(part, bonus):
    rules = aim(duel(), part).by_rule("attack-rolled", "defense_modifiers")
    assert rules["saga.limb-attack"] == bonus


def test_it_takes_the_full_round():
    table = duel()
    aim(table, "left-arm")
    assert table.refused("move", "ann", to=[5, 6]).code == "no-action"
    table = duel()
    table.do("move", "ann", to=[6, 6])
    assert table.refused("attack", "ann", target="bob", aim="head").code == "no-action"


def test_other_parts_and_missing_ones_are_refused():
    assert duel().refused("attack", "ann", target="bob", aim="torso").rule == "saga.limb-attack"
    assert "left-arm" in str(
        duel(body="limbless").refused("attack", "ann", target="bob", aim="left-arm")
    )


def test_it_cannot_share_aiming_with_called_shots():
    with pytest.raises(BadInput, match=r"modern\.called-shot and saga\.limb-attack"):
        duel(add=["modern.called-shot"])


@pytest.mark.parametrize(
    ("part", "roll", "damage", "dr", "taken"),
    [
        ("left-arm", 19, 8, 0, 4),
        ("left-arm", 19, 7, 0, 3),
        ("left-arm", 20, 7, 0, 7),
        ("head", 19, 7, 0, 7),
        ("head", 20, 7, 0, 7),
        ("head", 19, 7, 3, 5),
    ],
)
def test_damage_is_doubled_then_reduced_then_halved(part, roll, damage, dr, taken):
    table = duel(add=["modern.armor-dr"], armor={"shell": {"dr": dr}})
    aim(table, part, damage, roll)
    assert table["bob"]["hit_points"] == 2000 - taken


@pytest.mark.parametrize("part", ["left-arm", "left-leg"])
@pytest.mark.parametrize(
    ("times", "plus", "limb", "main"),
    [(1, -1, 0, 0), (1, 0, 0, 0), (1, 1, 1, 0), (2, -1, 1, 0), (2, 0, 1, 1), (4, 0, 1, 1)],
)
def test_the_limb_sees_the_whole_and_the_main_track_the_half(part, times, plus, limb, main):
    table = duel()
    events = aim(table, part, times * table["bob"]["threshold"] + plus)
    assert len(events.all("limb-track-moved", part=part, track=1, rule="saga.limb-track")) == limb
    assert table["bob"]["track"] == main


def test_an_arm_drops_only_what_it_holds_and_it_can_be_picked_up():
    assert not aim(duel(), "left-arm").all("weapon-dropped")
    table = duel()
    dropped = aim(table, "right-arm").one("weapon-dropped")
    assert (dropped["rule"], dropped["at"]) == ("saga.arm-hit", [6, 5])
    table.until_turn_of("bob")
    events = table.do("pick-up", "bob", weapon="sword", dice={"ann.attack": [1]})
    assert events.one("weapon-handled")["arms"] == ["right-arm"]


@pytest.mark.parametrize(("weapon", "bonus"), [("probe", -2), ("rifle", 2)])
def test_the_kneeling_are_easier_to_strike_and_harder_to_shoot(weapon, bonus):
    table = duel(weapon=weapon)
    assert aim(table, "left-leg").one("condition-gained")["rule"] == "saga.leg-hit"
    table.until_turn_of("ann")
    events = table.do("attack", "ann", target="bob")
    assert events.by_rule("attack-rolled", "defense_modifiers")["saga.leg-hit"] == bonus


def test_rising_is_a_move_action():
    table = duel()
    aim(table, "left-leg")
    table.until_turn_of("bob")
    table.do("rise", "bob")
    assert "kneeling" not in conditions(table)
    assert table.refused("rise", "bob").code == "no-change"
    strike_back(table, 1)
    assert table.refused("move", "bob", to=[6, 6]).code == "no-action"


def test_nobody_is_both_prone_and_kneeling():
    table = duel(conditions=["prone"])
    aim(table, "left-leg")
    assert conditions(table) == ["prone"]
    table = duel(conditions=["kneeling"])
    table.do("set-condition", target="bob", condition="prone")
    assert conditions(table) == ["prone"]


@pytest.mark.parametrize(("roll", "blinded"), [(19, False), (20, True)])
def test_only_a_natural_twenty_blinds(roll, blinded):
    table = duel()
    aim(table, "head", roll=roll)
    assert ("blinded" in conditions(table)) == blinded


def test_a_stringer_spoils_one_attack_or_check():
    table = duel()
    aim(table, "head")
    assert check_modifiers(table, "bob", skill="strength")["saga.head-hit"] == -5
    assert "saga.head-hit" not in check_modifiers(table, "bob", skill="strength")
    table.until_turn_of("ann")
    aim(table, "head")
    table.until_turn_of("bob")
    assert strike_back(table, 1).by_rule("attack-rolled")["saga.head-hit"] == -5
    assert "stringer" not in conditions(table)


@pytest.mark.parametrize(("steps", "faces"), [(1, [9]), (2, [20, 9]), (4, [9, 20])])
def test_a_hurt_arm_takes_five_and_then_disadvantage(steps, faces):
    assert strike_back(maimed(steps, "right-arm"), *faces).one("attack-rolled")["total"] == 4


def test_only_rolls_that_use_the_limb_suffer():
    table = maimed(2, "left-arm", "left-leg")
    assert check_modifiers(table, "bob", skill="jump")["saga.limb-track"] == -5
    assert "saga.limb-track" not in check_modifiers(table, "bob", skill="wisdom")
    assert strike_back(table, 9).one("attack-rolled")["total"] == 9


def test_at_five_an_arm_is_unusable():
    table = maimed(5, "right-arm", weapons=["sword", "rifle"])
    assert table.refused("attack", "bob", target="ann", weapon="sword").code == "not-in-hand"
    refusal = table.refused("draw", "bob", weapon="rifle", hands=1, arm="right-arm")
    assert refusal.rule == "saga.limb-track"
    assert table.refused("check", "bob", skill="climb").rule == "saga.limb-track"
    drawn = table.do("draw", "bob", weapon="rifle", hands=1)
    assert drawn.one("weapon-handled")["arms"] == ["left-arm"]


@pytest.mark.parametrize(("steps", "speed"), [(2, 30), (3, 15)])
def test_from_three_a_leg_halves_speed(steps, speed):
    assert maimed(steps, "left-leg")["bob"]["speed"] == speed


def test_with_no_usable_leg_a_creature_cannot_stand():
    assert conditions(maimed(5, "left-leg")) == ["lame"]
    table = maimed(5, "left-leg", "right-leg")
    assert table.refused("stand-up", "bob").code == "cannot-stand"


@pytest.mark.parametrize(("steps", "mends"), [(5, True), (6, False)])
def test_rest_mends_a_limb_unless_it_is_severed(steps, mends):
    table = maimed(steps, "left-leg")
    assert not rest(table, "479 min").all("limb-track-moved")
    assert bool(rest(table, "1 min").all("limb-track-moved", track=0)) == mends
    assert table["bob"]["speed"] == (30 if mends else 15)


def test_a_severed_limb_is_no_target():
    table = maimed(6, "left-arm")
    table.until_turn_of("ann")
    assert table.refused("attack", "ann", target="bob", aim="left-arm").code == "bad-aim"


def played(table):
    start = len(table.fight.steps)
    table.fight.auto()
    return [event for step in table.fight.steps[start:] for event in step.seen_by("gm")]


def test_the_tactics_rise_from_a_knee():
    table = duel(conditions=["kneeling"])
    table.until_turn_of("bob")
    events = played(table)
    assert any(
        each["event"] == "condition-ended" and each["rule"] == "saga.leg-hit" for each in events
    )


def test_the_tactics_shoot_with_the_arm_that_is_left():
    events = played(maimed(5, "right-arm", weapons=["rifle"]))
    assert next(each for each in events if each["event"] == "weapon-handled")["arms"] == [
        "left-arm"
    ]
