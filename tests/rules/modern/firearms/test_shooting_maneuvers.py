import pytest
from scripted_hits import check_modifiers, spar, swing, trackless
from shooting import bonus, firing_range, played, shoot

MOVING = "modern.moving-fire"


@pytest.mark.parametrize(
    ("option", "rule", "feats", "modifier", "dice", "left"),
    [
        ("burst", "modern.burst-fire", [], -4, "2d8+2d8", 27),
        ("burst", "modern.burst-fire", ["burst-fire"], -1, "2d8+2d8", 27),
        ("double-tap", "modern.double-tap", [], -2, "2d8+1d8", 28),
        ("double-tap", "modern.double-tap", ["double-tap"], 1, "2d8+1d8", 28),
    ],
)
def test_rapid_fire_needs_no_feat(option, rule, feats, modifier, dice, left):
    table = firing_range(ann={"feats": feats})
    events = shoot(table, 15, options=[option])
    assert events.by_rule("attack-rolled")[rule] == modifier
    assert events.one("damage-rolled")["dice"] == dice
    assert table["ann"]["weapons"]["ak-47"]["loaded"] == left


def test_the_double_tap_feat_can_be_held_to_the_penalty():
    rules = trackless(tuned={"modern.double-tap.only_cancels": True})
    table = firing_range(ann={"feats": ["double-tap"]}, rules=rules)
    assert bonus(table, "modern.double-tap", options=["double-tap"]) == 0


@pytest.mark.parametrize("option", ["burst", "double-tap", "snap-shot", "ranging"])
def test_maneuvers_take_training(option):
    table = firing_range(ann={"training": {}})
    assert table.refused("attack", "ann", target="bob", options=[option]).rule == "modern.untrained"


GAITS = [("walk", 6, -2), ("jog", 12, -4), ("run", 18, -8), ("sprint", 24, -12)]


@pytest.mark.parametrize(("gait", "squares", "penalty"), GAITS)
def test_a_move_is_split_around_one_shot(gait, squares, penalty):
    table = firing_range()
    table.do("move", "ann", to=[5, 7], gait=gait)
    assert bonus(table, MOVING) == penalty
    assert table.refused("attack", "ann", target="bob").code == "no-action"
    assert table.refused("move", "ann", to=[4 + squares, 7], gait=gait).code == "no-route"
    table.do("move", "ann", to=[3 + squares, 7], gait=gait)


@pytest.mark.parametrize(("gait", "squares", "penalty"), GAITS)
def test_one_who_shoots_first_names_the_gait(gait, squares, penalty):
    table = firing_range()
    assert bonus(table, MOVING, options={"moving": gait}) == penalty
    assert (
        table.refused("move", "ann", to=[5, 6], gait="run" if gait == "jog" else "jog").rule
        == MOVING
    )
    assert (
        table.do("move", "ann", to=[5, 5 + squares], gait=gait).one("moved")["feet"] == squares * 5
    )
    table.until_turn_of("ann")
    assert bonus(table, MOVING) == 0


def test_diagonals_keep_their_count_across_the_shot():
    table = firing_range()
    assert table.do("move", "ann", to=[6, 6]).one("moved")["feet"] == 5
    shoot(table)
    assert table.do("move", "ann", to=[7, 7]).one("moved")["feet"] == 10


def test_a_step_is_free_and_a_standing_shot_leaves_only_that():
    table = firing_range()
    table.do("move", "ann", to=[5, 6], gait="step")
    assert bonus(table, MOVING) == 0
    table.until_turn_of("ann")
    shoot(table)
    assert table.refused("move", "ann", to=[5, 8]).rule == MOVING
    assert table.do("move", "ann", to=[5, 7], gait="step").one("moved")


def test_melee_takes_no_penalty_and_gains_no_jog():
    table = firing_range("katana", 15)
    table.do("move", "ann", to=[7, 5])
    assert bonus(table, MOVING) == 0
    table.until_turn_of("ann")
    table.do("move", "ann", to=[7, 6], gait="jog")
    assert table.refused("attack", "ann", target="bob").code == "no-action"


def shouldered(weapon="hk-psg1", feet=30, **entries):
    table = firing_range(weapon, feet, **entries)
    assert table.do("shoulder", "ann").one("weapon-shouldered", rule="modern.shouldering")["raised"]
    return table


def test_a_weapons_bonus_needs_its_sights():
    terms = shoot(firing_range("hk-psg1")).by_rule("attack-rolled")
    assert terms == {"modern.battle-sights": 0, "modern.weapon-training": 1}
    assert bonus(shouldered(), "core.attack-roll") == 1


def test_a_pistol_is_shouldered_in_two_hands_by_the_trained():
    table = firing_range("beretta-92f")
    assert table.refused("shoulder", "ann").code == "no-hands"
    table.do("draw", "ann", weapon="beretta-92f", hands=2)
    table.do("shoulder", "ann")
    shoot(table)
    assert table.refused("reload", "ann").code == "no-action"
    assert firing_range(ann={"training": {}}).refused("shoulder", "ann").rule == "modern.untrained"


@pytest.mark.parametrize(
    ("command", "fields", "stays"),
    [
        ("check", {"save": "reflex"}, False),
        ("check", {"save": "will"}, True),
        ("check", {"skill": "jump"}, False),
        ("check", {"skill": "spot"}, True),
        ("move", {"to": [5, 9], "gait": "jog"}, True),
        ("move", {"to": [5, 9], "gait": "run"}, False),
        ("move", {"to": [5, 9], "gait": "sprint"}, False),
        ("lower", {}, False),
    ],
)
def test_what_lowers_the_weapon(command, fields, stays):
    table = shouldered()
    table.until_turn_of("ann")
    table.do(command, "ann", **fields)
    assert ("shouldered" in table["ann"]) == stays


def test_a_blow_lowers_it():
    table = shouldered(feet=10, bob={"weapons": ["katana"]})
    table.until_turn_of("bob")
    table.do("move", "bob", to=[6, 5])
    table.do("attack", "bob", target="ann", dice={"attack": [2]})
    assert "shouldered" not in table["ann"]


@pytest.mark.parametrize(("feet", "penalty"), [(130, 0), (135, -2)])
def test_a_scope_lengthens_the_increment(feet, penalty):
    table = shouldered(feet=feet)
    table.do("sight", "ann")
    assert bonus(table, "core.range") == penalty


def test_the_scope_costs_awareness_until_heads_up():
    table = shouldered(bob={"weapons": ["ak-47"]})
    assert table.do("sight", "ann").one("initiative-shifted")["by"] == -2
    assert check_modifiers(table, "ann", skill="spot") == {"modern.sighting": -2}
    assert table.do("end-turn", "ann").one("initiative-shifted")["by"] == -2
    events = table.do("attack", "bob", target="ann", dice={"attack": [2]})
    assert events.by_rule("attack-rolled", "defense_modifiers")["modern.sighting"] == -1
    table.until_turn_of("ann")
    table.do("heads-up", "ann")
    assert check_modifiers(table, "ann", skill="spot") == {}
    table.do("sight", "ann")
    assert check_modifiers(table, "ann", save="reflex") == {"modern.sighting": -2}
    assert shouldered("ak-47").refused("sight", "ann").rule == "modern.sighting"


def test_a_snap_shot_is_early_and_wild():
    events = shoot(firing_range(), options=["snap-shot"])
    assert events.by_rule("attack-rolled")["modern.snap-shot"] == -2
    assert events.one("initiative-shifted")["by"] == 2
    for table, aim in ((firing_range(), "head"), (shouldered(), None)):
        refusal = table.refused("attack", "ann", target="bob", aim=aim, options=["snap-shot"])
        assert refusal.rule == "modern.snap-shot"


def test_controlled_fire_is_late_and_true_and_any_save_ends_it():
    options = ["controlled-fire"]
    assert (
        firing_range().refused("attack", "ann", target="bob", options=options).code
        == "not-shouldered"
    )
    table = shouldered()
    events = shoot(table, options=options)
    assert events.by_rule("attack-rolled")["modern.controlled-fire"] == 2
    assert events.one("initiative-shifted")["by"] == -4
    table.do("check", "ann", save="will")
    assert "shouldered" not in table["ann"]


@pytest.mark.parametrize(("upset", "gain"), [(None, 2), ("step", 0), ("attacked", 0), ("fired", 0)])
def test_a_round_of_aiming_helps_the_next_shot(upset, gain):
    table = firing_range(bob={"weapons": ["ak-47"]})
    table.do("take-aim", "ann", target="bob")
    assert table.refused("attack", "ann", target="bob").code == "no-action"
    table.until_turn_of("bob")
    if upset == "attacked":
        table.do("attack", "bob", target="ann", dice={"attack": [2]})
    table.until_turn_of("ann")
    if upset == "step":
        table.do("move", "ann", to=[5, 6], gait="step")
    if upset == "fired":
        shoot(table)
        table.until_turn_of("ann")
    assert bonus(table, "modern.aimed-fire") == gain


@pytest.mark.parametrize(
    ("faces", "feet", "relief"),
    [([2], 140, 1), ([19], 140, 2), ([2, 2], 140, 2), ([19, 19], 140, 2), ([19], 65, 0)],
)
def test_ranging_shots_ease_the_range_for_the_side(faces, feet, relief):
    ally = {"weapons": ["ak-47"], "position": [5, 6]}
    table = firing_range(feet=feet, cy={**ally, "side": "ann"}, di={**ally, "position": [5, 4]})
    for face in faces:
        table.until_turn_of("ann")
        shoot(table, face, options=["ranging"])
    for who, expected in (("cy", relief), ("di", 0)):
        table.until_turn_of(who)
        events = table.do("attack", who, target="bob", dice={"attack": [2]})
        assert events.by_rule("attack-rolled").get("modern.ranging-shots", 0) == expected


def test_an_energy_weapon_fires_no_ranging_shot():
    laser = {"damage": "2d8", "type": "energy", "skill": "longarms", "range": "50 ft"}
    table = firing_range("laser", tables={"weapons": {"laser": laser}})
    refusal = table.refused("attack", "ann", target="bob", options=["ranging"])
    assert refusal.rule == "modern.ranging-shots"


def test_a_rangefinder_takes_a_round_and_does_not_stack():
    assert firing_range().refused("find-range", "ann", target="bob").code == "no-item"
    table = firing_range(feet=140, ann={"items": ["rangefinder"]})
    table.do("find-range", "ann", target="bob")
    assert table.refused("attack", "ann", target="bob").code == "no-action"
    table.until_turn_of("ann")
    assert bonus(table, "modern.rangefinder", face=19, options=["ranging"]) == 2
    table.until_turn_of("ann")
    terms = shoot(table).by_rule("attack-rolled")
    assert terms["modern.rangefinder"] + terms["modern.ranging-shots"] == 2


@pytest.mark.parametrize(
    ("weapon", "feet", "ranks", "options"),
    [("ak-47", 30, 5, ["burst"]), ("beretta-92f", 30, 5, ["double-tap"]), ("ak-47", 200, 1, None)],
)
def test_the_tactics_stand_and_fire_fast_where_it_pays(weapon, feet, ranks, options):
    training = {"longarms": ranks, "pistols": ranks}
    events = played(firing_range(weapon, feet, ann={"training": training}), "ann")
    assert events.one("attack-rolled").get("options") == options
    assert not events.all("moved")


def test_a_dropped_weapon_is_no_longer_at_the_shoulder():
    table = firing_range("hk-psg1")
    table.do("shoulder", "ann")
    table.do("sight", "ann")
    table.do("drop", "ann", weapon="hk-psg1")
    assert not {"shouldered", "sighting"} & table["ann"].keys()
    assert table.refused("heads-up", "ann").code == "no-change"


def test_a_melee_attacker_walks_on_after_the_blow_at_no_penalty():
    table = spar(bob={"position": [8, 5]})
    table.do("move", "ann", to=[7, 5])
    assert swing(table).one("attack-rolled")["total"] == 1
    table.refused("move", "ann", to=[2, 5])
    table.do("move", "ann", to=[3, 5])
    assert table["ann"]["position"] == [3, 5]


@pytest.mark.parametrize(("gait", "raised"), [("jog", True), ("run", False), ("sprint", False)])
def test_a_shot_on_the_run_is_not_from_the_shoulder(gait, raised):
    table = spar(ann={"training": {"simple": 1}}, weapon={"range": 100, "hands": 2, "bonus": 3})
    table.do("shoulder", "ann")
    table.until_turn_of("ann")
    events = swing(table, options={"moving": gait})
    assert (events.by_rule("attack-rolled").get("core.attack-roll") == 3) == raised


@pytest.mark.parametrize(
    ("weapon", "valid"),
    [
        ({"type": "piercing"}, True),
        ({"type": "fire", "thrown": True}, True),
        ({"type": "energy"}, False),
        ({"traits": ["guided"]}, False),
    ],
)
def test_any_unguided_missile_makes_a_ranging_shot(weapon, valid):
    table = spar(ann={"training": {"simple": 1}}, weapon={"range": 10, **weapon})
    if valid:
        assert swing(table, options=["ranging"]).one("range-found")["points"] == 1
    else:
        assert (
            table.refused("attack", "ann", target="bob", options=["ranging"]).code == "wrong-weapon"
        )
