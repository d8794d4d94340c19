"""Dying, massive damage and healing as the `d20` preset tunes them."""

import pytest
from base_game import attack
from d20_game import duel
from scripted_hits import rest, wound


def dying(hit_points):
    table = duel(b={"hit_points": 10}, a={"skills": {"heal": 2}}, c={})
    wound(table, 10 - hit_points, who="b")
    return table


def states(table):
    return set(table["b"]["conditions"]) - {"prone"}


@pytest.mark.parametrize(
    ("hit_points", "state"), [(0, "disabled"), (-1, "dying"), (-9, "dying"), (-10, "dead")]
)
def test_the_states_below_one_hit_point(hit_points, state):
    assert states(dying(hit_points)) == {state}


@pytest.mark.parametrize(
    ("start", "face", "left", "after"),
    [(-1, 10, -1, {"stable", "unconscious"}), (-1, 11, -2, {"dying"}), (-9, 11, -10, {"dead"})],
)
def test_one_in_ten_stabilizes_each_round(start, face, left, after):
    table = dying(start)
    table.until_turn_of("a")
    table.do("end-turn", "a", dice={"b.recovery": [face]})
    assert (table["b"]["hit_points"], states(table)) == (left, after)


@pytest.mark.parametrize(("face", "stable"), [(12, False), (13, True)])
def test_a_heal_check_of_15_stabilizes(face, stable):
    table = dying(-3)
    table.do("stabilize", "a", target="b", dice={"heal": [face]})
    assert ("stable" in states(table)) == stable


@pytest.mark.parametrize(
    ("damage", "save", "dead"), [(49, None, False), (50, 14, True), (50, 15, False), (51, 14, True)]
)
def test_fifty_damage_is_a_save_or_death(damage, save, dead):
    table = duel()
    events = wound(table, damage, who="b", **({"fortitude": [save]} if save else {}))
    assert len(events.all("check-rolled", rule="core.massive-damage")) == bool(save)
    assert ("dead" in table["b"].get("conditions", ())) == dead
    assert table["b"]["hit_points"] == 500 - damage


@pytest.mark.parametrize(("hit_points", "saves"), [(41, 1), (40, 0)])
def test_the_dying_save_against_massive_damage_and_the_dead_do_not(hit_points, saves):
    events = wound(duel(b={"hit_points": hit_points}), 50, who="b")
    assert len(events.all("check-rolled", rule="core.massive-damage")) == saves


@pytest.mark.parametrize(
    ("duration", "bed", "healed"), [("479 min", False, 0), ("8 h", False, 3), ("24 h", True, 6)]
)
def test_a_night_heals_the_level_and_a_day_in_bed_twice_that(duration, bed, healed):
    table = duel(b={"level": 3})
    wound(table, 20, who="b")
    table.do("end-fight")
    rest(table, duration, bed=bed)
    assert table["b"]["hit_points"] == 480 + healed


def test_a_musket_triples_and_takes_a_round_to_load():
    table = duel(a={"weapons": ["musket"]}, b={"position": [12, 5]})
    assert attack(table, 20, [12] * 3, dice={"confirm": [10]}).one("damage-rolled")["total"] == 36
    table.until_turn_of("a")
    table.do("reload", "a")
    assert table.refused("attack", "a", target="b").code == "no-action"
