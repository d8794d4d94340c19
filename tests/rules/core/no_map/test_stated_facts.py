"""The base games with no map: each rule works from what the action states."""

import pytest
from base_game import MACE, MISS, PISTOL, attack, base, bonuses

from vambrace.testing import Table

HIT = {"attack": [19], "damage": [1]}
FRIEND = {"side": "a"}


def bare(**entries):
    return base(map="none", **entries)


def game(preset, **entries):
    return Table(preset, map="none", **entries)


def attackers(events):
    return [each["actor"] for each in events.all("attack-rolled")]


def test_with_nothing_stated_a_blow_is_in_reach_and_a_shot_has_no_penalty():
    assert bonuses(bare(a=MACE)) == {}
    assert bonuses(bare(a={"weapons": ["ak-47"]})) == {}
    sling = {"damage": "d4", "range": "10 ft"}
    assert bonuses(bare(a={"weapons": ["toy"]}, weapons={"toy": sling})) == {}
    spear = game("d20", a={"weapons": ["longspear"]}, b={})
    assert attackers(attack(spear)) == ["a"]
    spear.until_turn_of("a")
    assert spear.refused("attack", "a", target="b", distance=5).code == "out-of-reach"


@pytest.mark.parametrize(("distance", "penalty"), [(35, 0), (40, -2), ("80 ft", -4)])
def test_range_follows_the_stated_distance(distance, penalty):
    assert sum(bonuses(bare(a=PISTOL), distance=distance).values()) == penalty


def test_a_stated_distance_can_be_too_far_or_too_near():
    assert bare(a=MACE).refused("attack", "a", target="b", distance=10).code == "out-of-reach"
    assert bonuses(bare(a={"weapons": ["ak-47"]}), distance=5) == {"core.longarms": -4}
    assert bare(a=MACE).refused("attack", "a", target="b", distance="far").code == "bad-command"


def test_cover_and_concealment_are_as_stated():
    events = attack(bare(a=PISTOL), cover="half")
    assert events.by_rule("attack-rolled", "defense_modifiers")["core.cover"] == 4
    assert bare(a=PISTOL).refused("attack", "a", target="b", cover="total").code == "no-line"
    events = attack(bare(a=MACE), 15, concealment="half", dice={"miss-chance": [20]})
    assert events.one("concealment-rolled")["missed"]


def test_flanking_and_melee_count_only_when_stated():
    assert bonuses(bare(a=MACE, c={**MACE, **FRIEND})) == {}
    assert bonuses(bare(a=MACE), flanking=True) == {"core.flanking": 2}
    assert bonuses(bare(a=PISTOL), flanking=True) == {}
    assert bonuses(bare(a=PISTOL), into_melee=True) == {"core.into-melee": -4}


def test_the_facts_hold_for_each_blow_of_a_full_attack_and_not_for_the_foe():
    table = bare(a={**MACE, "base_attack": 6}, b=MACE)
    events = table.do("full-attack", "a", target="b", flanking=True, dice={"attack": [1, 1]})
    blows = events.all("attack-rolled")
    assert [sum(m["value"] for m in each["modifiers"]) for each in blows] == [8, 3]
    table = bare(a=PISTOL, b=MACE)
    events = attack(table, cover="half", openings=["b"], dice={"b.attack": [1]})
    assert events.one("attack-rolled", actor="b")["defense"] == 10


@pytest.mark.parametrize("field", [{"distance": 5}, {"flanking": True}, {"openings": ["b"]}])
def test_a_map_refuses_what_it_gives_itself(field):
    assert base(a=MACE).refused("attack", "a", target="b", **field).code == "has-map"


@pytest.mark.parametrize(
    ("command", "actor", "fields"),
    [
        ("move", "a", {"to": [1, 1]}),
        ("move", "a", {"distance": 5, "elevation": "5 ft"}),
        ("move", "a", {"distance": 5, "gait": "climb"}),
        ("attack", "a", {"at": [1, 1]}),
        ("set-position", None, {"target": "a", "to": [0, 0]}),
        ("add-wall", None, {"at": [0, 0, 0, 1]}),
    ],
)
def test_what_takes_a_square_is_refused(command, actor, fields):
    assert bare().refused(command, actor, **fields).code == "needs-map"


@pytest.mark.parametrize(
    ("gait", "most"), [("walk", 60), ("run", 120), ("withdraw", 60), ("step", 5)]
)
def test_a_move_is_held_to_its_gait(gait, most):
    table = bare()
    assert table.refused("move", "a", gait=gait, distance=most + 5).code == "no-route"
    moved = table.do("move", "a", gait=gait, distance=most).one("moved")
    assert (moved["feet"], moved["path"]) == (most, [])


def test_a_move_needs_a_distance_and_costs_its_actions():
    table = bare(a=MACE)
    assert table.refused("move", "a").code == "bad-command"
    table.do("move", "a", distance=35)
    assert table.refused("attack", "a", target="b").code == "no-action"


def test_only_those_who_are_named_take_an_opening():
    table = bare(b=MACE, c=MACE)
    assert attackers(table.do("move", "a", distance=10)) == []
    events = table.do("move", "a", distance=10, openings=["c"], dice={"c.attack": [1]})
    assert attackers(events) == ["c"]
    assert not events.all("no-opening")
    assert table.do("move", "a", distance=10, openings=["c"]).one("no-opening")["actor"] == "c"


@pytest.mark.parametrize(
    ("gait", "feet", "blows"), [("step", 5, 0), ("withdraw", 5, 0), ("withdraw", 10, 1)]
)
def test_care_guards_the_first_square(gait, feet, blows):
    events = bare(b=MACE).do("move", "a", gait=gait, distance=feet, openings=["b"])
    assert len(attackers(events)) == blows


def test_a_charge_covers_the_stated_distance_and_can_be_cut_short():
    table = bare(a=MACE)
    for feet in (5, 65):
        assert table.refused("charge", "a", target="b", distance=feet).code == "no-route"
    events = table.do("charge", "a", target="b", distance=60, dice=MISS)
    assert events.one("moved")["feet"] == 60
    assert events.by_rule("attack-rolled") == {"core.charge": 2}
    table, dice = bare(a={**MACE, "hit_points": 3}, c=MACE), {"c.attack": [15], "c.damage": [8]}
    assert attackers(table.do("charge", "a", target="b", openings=["c"], dice=dice)) == ["c"]


def test_a_bull_rush_moves_both():
    table = game("d20", a={"abilities": {"str": 60}}, b={})
    pushed, following = table.do("maneuver", "a", target="b", kind="shove").all("moved")
    assert (pushed["actor"], following["actor"]) == ("b", "a")
    assert pushed["feet"] == following["feet"] >= 10


def test_an_overrun_knocks_down_and_goes_on():
    table = game("d20", a={"abilities": {"str": 60}}, b={})
    assert table.do("overrun", "a", target="b", distance=20).one("moved")["feet"] == 20
    assert "prone" in table["b"]["conditions"]


def test_a_spring_attack_gives_its_target_no_opening():
    table = game("d20", a={**MACE, "feats": ["spring-attack"]}, b=MACE)
    events = table.do("spring-attack", "a", target="b", distance=15, openings=["b"], dice=MISS)
    assert attackers(events) == ["a"]


@pytest.mark.parametrize(("targets", "struck"), [(None, ["b"]), (["c"], ["b", "c"])])
def test_a_cleave_goes_to_one_who_is_stated_to_be_close(targets, struck):
    table = game("d20", a={**MACE, "feats": ["cleave"]}, b={"hit_points": 1}, c={})
    events = attack(table, 15, [8], targets=targets)
    assert [each["target"] for each in events.all("attack-rolled")] == struck


@pytest.mark.parametrize(
    ("preset", "weapon", "event"),
    [("d20-modern", "frag-grenade", "in-area"), ("saga", "frag-grenade", "caught-in-area")],
)
def test_a_blast_catches_whom_the_action_names(preset, weapon, event):
    table = game(preset, a={"weapons": [weapon], "base_attack": 20}, b={}, c={}, d={})
    events = table.do("attack", "a", targets=["b", "d"])
    assert [each["target"] for each in events.all(event)] == ["b", "d"]
    assert not events.all("landed")


def test_autofire_sweeps_whom_the_action_names():
    table = bare(a={"weapons": ["ak-47"]}, c={})
    events = table.do("attack", "a", targets=["c"], options=["autofire"], dice={"attack": [19]})
    assert events.one("in-area")["target"] == "c"


def test_a_weapon_is_thrown_from_beyond_reach_and_can_be_picked_up():
    table = game("d20", a={"weapons": ["dagger"]}, b={})
    assert attack(table, distance=10).one("weapon-dropped")["at"] == []
    table.do("pick-up", "a", weapon="dagger")
    assert "dagger" in table["a"]["holding"].values()


def test_a_rider_mounts_rides_and_gets_down():
    table = game("d20", a={}, horse={**FRIEND, "size": "large", "speed": 50}, b={})
    assert table.do("mount", "a", target="horse").one("seat-changed")["at"] == []
    assert table.do("move", "a", gait="ride", distance=100).one("moved")["feet"] == 100
    assert not table.do("dismount", "a").one("seat-changed")["mounted"]


def test_a_readied_blow_falls_when_the_mover_names_its_holder():
    table = bare(a=MACE)
    table.do("hold-action", "a", target="b", until="comes-into-reach")
    table.until_turn_of("b")
    assert table.do("move", "b", distance=10).one("moved") and not table.fight.pending
    assert attackers(table.do("move", "b", distance=10, targets=["a"], answers=[True])) == ["a"]


def test_a_touch_is_held_to_a_stated_distance():
    table = game("d20", a={}, horse={**FRIEND, "size": "large"}, b={})
    assert table.refused("mount", "a", target="horse", distance=10).code == "out-of-reach"


def test_a_fall_and_the_gravity_need_no_square():
    table = bare()
    table.do("fall", target="a", distance="20 ft", dice={"a.fall": [3, 4]})
    assert table["a"]["hit_points"] == 13
    assert table.do("set-gravity", gravity="low").all("gravity-changed", target="b")


def test_the_gm_says_who_is_nearest_to_the_confused():
    table = game("d20", a={}, b={}, c={})
    table.do("set-condition", target="b", condition="confused")
    events = table.do("end-turn", "a", dice={"b.confusion": [90]}, answers=["c"])
    assert events.one("urged")["target"] == "c"


def test_a_grapple_is_dragged_up_to_half_the_speed():
    table = game("d20", a={}, b={})
    won = {"grapple": [15], "b.grapple": [1]}
    table.do("maneuver", "a", target="b", kind="grab", dice={"attack": [15], **won})
    table.until_turn_of("a")
    assert table.refused("move-grapple", "a", distance=20).code == "no-route"
    moves = table.do("move-grapple", "a", distance=15, dice=won).all("moved")
    assert [(each["actor"], each["feet"]) for each in moves] == [("a", 15), ("b", 15)]


def test_treatment_takes_a_touch_and_provokes():
    table = game("d20", a={}, b=FRIEND, c=MACE)
    table.do("damage", target="b", amount=23)
    assert table.refused("stabilize", "a", target="b", distance=10).code == "out-of-reach"
    dice = {"heal": [15], "c.attack": [1]}
    assert attackers(table.do("stabilize", "a", target="b", openings=["c"], dice=dice)) == ["c"]
    assert "stable" in table["b"]["conditions"]


@pytest.mark.parametrize(("gait", "blows"), [("walk", ["b"]), ("withdraw", [])])
def test_leaving_melee_gives_a_free_attack_to_one_who_is_named(gait, blows):
    table = game("stars", a={}, b={"weapons": ["club"]}, weapons={"club": {"damage": "d4"}})
    assert attackers(table.do("move", "a", gait=gait, distance=15, openings=["b"])) == blows


@pytest.mark.parametrize(("facts", "penalty"), [({}, 0), ({"openings": ["b"]}, -4)])
def test_a_shooter_is_engaged_by_one_who_is_named(facts, penalty):
    weapons = {"club": {"damage": "d4"}, "gun": {"damage": "d6", "range": "90 ft"}}
    table = game("stars", a={"weapons": ["gun"]}, b={"weapons": ["club"]}, weapons=weapons)
    assert bonuses(table, **facts).get("core.engaged-shooting", 0) == penalty


def test_a_vehicle_carries_those_aboard():
    table = game("stars", a={}, car={**FRIEND, "body": "vehicle"}, b={})
    table.do("embark", "a", target="car", end_turn=True)
    assert table.do("move", "car", distance=20).one("carried-along")["target"] == "a"
