import pytest
from fantasy_game import joust
from scripted_hits import hit, rest, swing, wound

from vambrace import GM
from vambrace.testing import Table

IMPAIRED, USELESS = "fantasy.limb-impaired", "fantasy.limb-useless"


def hurt(part, amount, weapon=None, **ann):
    """Ann has 40 hit points, and a part of her has taken `amount`."""
    table = joust(ann={"hit_points": 40, **ann}, weapon=weapon, bob={"position": [6, 5]})
    wound(table, amount, part, who="ann")
    return table


def speed(table):
    """The event states a speed only where it is not the usual one."""
    return table.do("move", "ann", to=[4, 5]).one("moved").get("speed", 30)


@pytest.mark.parametrize(
    ("amount", "rules"), [(9, []), (10, [IMPAIRED]), (19, [IMPAIRED]), (20, [IMPAIRED, USELESS])]
)
def test_a_quarter_impairs_and_half_makes_useless(amount, rules):
    events = hit(joust(bob={"hit_points": 40}), amount, location=1)
    assert [each["rule"] for each in events.all("condition-gained", part="left-leg")] == rules


@pytest.mark.parametrize(("amount", "feet", "dexterity"), [(9, 30, 3), (10, 20, 2), (20, 5, 2)])
def test_a_leg_costs_speed_and_dexterity(amount, feet, dexterity):
    table = hurt("left-leg", amount, abilities={"dex": 16})
    reflex = table.do("check", "ann", save="reflex", dice={"reflex": [10]}).one("check-rolled")
    assert (speed(table), reflex["total"] - 10) == (feet, dexterity)


@pytest.mark.parametrize(
    ("second", "feet"), [("left-leg", 20), ("left-foot", 20), ("right-leg", 30), ("torso", 30)]
)
def test_damage_adds_up_on_one_limb(second, feet):
    table = hurt("left-leg", 9)
    wound(table, 1, second, who="ann")
    assert speed(table) == feet


@pytest.mark.parametrize(("base", "feet"), [(30, 10), (20, 5)])
def test_each_leg_costs_its_share_but_leaves_a_step(base, feet):
    table = hurt("left-leg", 10, speed=base)
    wound(table, 10, "right-leg", who="ann")
    assert speed(table) == feet


@pytest.mark.parametrize(("healed", "feet"), [(1, 20), (10, 20), (11, 30), (20, 30)])
def test_it_heals_with_hit_points(healed, feet):
    table = hurt("left-leg", 20)
    table.do("heal", target="ann", amount=healed)
    assert speed(table) == feet


@pytest.mark.parametrize(("strength", "bonus"), [(20, 3), (18, 2), (16, 2), (12, 0), (10, -1)])
def test_an_arm_has_half_the_strength_bonus_rounded_up_and_at_least_one_less(strength, bonus):
    events = hit(hurt("right-arm", 10, abilities={"str": strength}), 10)
    assert events.one("attack-rolled")["total"] == 19 + bonus
    assert events.one("damage-rolled")["total"] == 10 + bonus


@pytest.mark.parametrize(
    ("weapon", "penalty"), [({}, 0), ({"hands": 2}, -2 - 2), ({"hands": 2, "range": 50}, -2)]
)
def test_the_other_arm_matters_only_to_a_two_handed_weapon(weapon, penalty):
    table = hurt("left-arm", 10, weapon, abilities={"str": 18})
    assert swing(table).by_rule("attack-rolled").get(IMPAIRED, 0) == penalty


def test_the_lost_strength_no_longer_penetrates():
    table = joust(ann={"hit_points": 40, "abilities": {"str": 18}}, vest={"ac": 4})
    wound(table, 10, "right-arm", who="ann")
    assert hit(table, 10).one("armor-struck")["dr"] == 4


def test_a_useless_arm_drops_what_is_not_light_and_cannot_take_it_up():
    table = hurt("right-arm", 19, weapons=["probe", "longsword"])
    assert wound(table, 1, "right-arm", who="ann").one("weapon-dropped")["rule"] == USELESS
    assert table.refused("draw", "ann", weapon="longsword", arm="right-arm").rule == USELESS
    assert table.refused("check", "ann", skill="climb").rule == USELESS


@pytest.mark.parametrize(("damage", "held"), [(3, True), (4, False)])
def test_an_arm_that_is_made_useless_as_it_picks_a_weapon_up_does_not(damage, held):
    # Half of 20 hit points makes it useless, and the dagger does d4 + 6.
    bob = {"position": [6, 5], "weapons": ["dagger"], "abilities": {"str": 22}}
    table = joust(ann={"hit_points": 20}, bob=bob)
    table.do("drop", "ann", weapon="probe")
    dice = {"bob.attack": [15], "bob.location": [17], "bob.damage": [damage]}
    events = table.do("pick-up", "ann", weapon="probe", dice=dice)
    assert (bool(table["ann"]["holding"]), bool(events.all("interrupted"))) == (held, not held)


def test_it_holds_a_light_weapon_but_cannot_strike_so_the_tactics_change_hands():
    table = hurt("right-arm", 20, {"traits": ["light"]})
    assert table.refused("attack", "ann", target="bob").rule == USELESS
    assert table.fight.auto().seen_by(GM)[0]["arms"] == ["left-arm"]


@pytest.mark.parametrize(("arm", "defense"), [("left-arm", 10), ("right-arm", 12)])
def test_a_useless_shield_arm_bears_no_shield(arm, defense):
    table = joust(bob={"hit_points": 40, "armor": ["heavy-shield"]})
    wound(table, 20, arm)
    assert swing(table).one("attack-rolled")["defense"] == defense
    table.until_turn_of("bob")
    assert (table.refused("put-on", "bob", armor="heavy-shield").rule == USELESS) == (defense == 10)


def test_where_there_is_health_a_limb_is_hurt_and_mended_with_it():
    rules = {"preset": "house", "with": [IMPAIRED], "without": ["saga.*"]}
    table = Table(rules, ann={}, bob={"health": 40, "hit_points": 12})
    wound(table, 9, "left-leg")
    assert table["bob"]["speed"] == 30
    wound(table, 1, "left-leg")
    assert table["bob"]["speed"] == 20
    rest(table, "10 min")
    assert table["bob"]["speed"] == 30


def test_a_limb_is_whole_when_the_creature_is_though_hit_points_stopped_at_0():
    table = Table({"preset": "stars", "with": [IMPAIRED]}, ann={}, bob={"hit_points": 20})
    wound(table, 40, "left-leg")
    table.do("heal", target="bob", amount=20)
    assert table["bob"]["limbs"]["left-leg"]["conditions"] == []


@pytest.mark.parametrize("kind", [{"traits": ["sling"]}, {"traits": ["bow"], "strength_rating": 4}])
def test_an_impaired_arm_halves_the_strength_behind_a_shot(kind):
    table = joust(ann={"hit_points": 40, "abilities": {"str": 18}}, weapon={"range": 50, **kind})
    wound(table, 10, "right-arm", who="ann")
    assert hit(table, 5).one("damage-rolled")["total"] == 5 + 2
