import pytest
from scripted_hits import LEFT_LEG, TORSO, critical, hit, spar, swing, trackless

VEST = {"ac": 6, "dr": 9, "make": "rigid", "covers": ["torso", "head"]}
AT_THE_SPOT = {"aim": "torso", "options": ["weak-spot"]}


def spots(table):
    return table["bob"]["armor"]["vest"].get("weak_spots", [])


def weakened(**bob):
    table = spar(vest=VEST, ann={"training": {"simple": 1}}, bob=bob)
    hit(table, 7)
    table.until_turn_of("ann")
    return table


@pytest.mark.parametrize(
    ("damage", "location", "made"),
    [(5, TORSO, []), (6, TORSO, []), (7, TORSO, ["torso"]), (7, LEFT_LEG, [])],
)
def test_damage_before_dr_above_the_armor_bonus_makes_one(damage, location, made):
    table = spar(vest=VEST)
    events = hit(table, damage, location=location)
    assert spots(table) == made
    assert [
        each["part"] for each in events.all("weak-spot-made", rule="fantasy.weak-spots")
    ] == made


def test_a_part_has_one_spot_and_an_unaimed_hit_misses_it():
    table = weakened()
    assert hit(table, 8).one("armor-struck")["dr"] == 9
    assert spots(table) == ["torso"]


@pytest.mark.parametrize(("size", "penalty", "defense"), [("medium", -4, 10), ("large", -5, 9)])
def test_a_shot_at_it_takes_only_the_size_penalty_and_ignores_ac(size, penalty, defense):
    events = swing(weakened(size=size), **AT_THE_SPOT)
    assert events.by_rule("attack-rolled") == {
        "modern.weapon-training": 1,
        "modern.called-shot": penalty,
    }
    assert events.one("attack-rolled")["defense"] == defense


def test_a_hit_on_it_ignores_dr_wears_nothing_and_hurts_the_part():
    table = weakened()
    events = hit(table, 12, **AT_THE_SPOT)
    assert (table["bob"]["health"], events.one("part-hurt")["part"]) == (488, "torso")
    assert not events.all("armor-saved")


@pytest.mark.parametrize("aim", ["head", None])
def test_there_must_be_one_at_the_part_aimed_at(aim):
    refusal = weakened().refused("attack", "ann", target="bob", aim=aim, options=["weak-spot"])
    assert refusal.code == "no-weak-spot"


@pytest.mark.parametrize("total", [False, True])
def test_any_confirmed_critical_on_an_armored_part_makes_one(total):
    events = critical(spar(vest={**VEST, "total": total}), 1)
    assert events.one("weak-spot-made", part="torso")["rule"] == "fantasy.critical-weak-spots"


def test_other_threats_and_criticals_make_none():
    without = spar(trackless("fantasy.critical-weak-spots"), vest=VEST)
    assert not critical(without, 1).all("weak-spot-made")
    assert not critical(spar(vest=VEST), 1, location=LEFT_LEG).all("weak-spot-made")
    assert not hit(spar(vest=VEST), 1, roll=20, dice={"confirm": [1]}).all("weak-spot-made")


@pytest.mark.parametrize(("ac", "aims"), [(3, False), (4, True)])
def test_the_tactics_weigh_the_called_shots_penalty_against_the_armor_that_it_avoids(ac, aims):
    table = spar(vest=VEST | {"ac": ac, "dr": 1}, ann={"training": {"simple": 1}})
    hit(table, 7)
    table.until_turn_of("ann")
    # The shot at the spot takes -4.
    assert (table.fight.auto().command.options == ["weak-spot"]) == aims
