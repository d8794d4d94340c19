import pytest
from scripted_hits import check_modifiers, pools, rest, spar, swing, trackless, wound

SURPLUS = "modern.health-surplus"


def stimulated(amount, rules=None):
    items = {"jolt": {"doses": 1, "heals": "1d100", "traits": ["stimulant"]}}
    table = spar(rules, ann={"items": ["jolt"]}, items=items)
    table.do("use", "ann", item="jolt", dice={"healing": [amount]})
    table.until_turn_of("ann")
    return table


@pytest.mark.parametrize(("amount", "bonus"), [(9, 0), (10, 1), (11, 1)])
def test_ten_above_the_maximum_gives_a_bonus(amount, bonus):
    table = stimulated(amount)
    assert table["ann"]["health"] == 30 + amount
    assert table["ann"]["speed"] == 30 + 5 * bonus
    assert swing(table).by_rule("attack-rolled").get(SURPLUS, 0) == bonus
    assert check_modifiers(table, "ann", save="will").get(SURPLUS, 0) == bonus


def test_damage_ends_the_bonus():
    table = stimulated(10)
    wound(table, 1, who="ann")
    assert table["ann"]["conditions"] == []


def test_the_surplus_is_capped_and_fades_in_an_hour():
    table = stimulated(99)
    rest(table, "59 min")
    assert table["ann"]["health"] == 50
    rest(table, "1 min")
    assert (table["ann"]["health"], table["ann"]["conditions"]) == (30, [])


def test_without_the_rule_a_stimulant_stops_at_the_maximum():
    assert stimulated(10, trackless(SURPLUS))["ann"]["health"] == 30


def test_ordinary_healing_restores_health():
    table = spar()
    wound(table, 515)
    events = table.do("heal", target="bob", amount=3)
    assert events.one("healed")["rule"] == "modern.healing-restores-health"
    assert pools(table["bob"]) == (-7, 495)


def test_without_that_rule_it_restores_hit_points_and_rest_still_restores_health():
    table = spar(trackless("modern.healing-restores-health"), ann={"items": ["first-aid-kit"]})
    wound(table, 515)
    table.do("heal", target="bob", amount=3)
    assert pools(table["bob"]) == (-10, 498)
    table.do("revive", "ann", target="bob", dice={"treat-injury": [15]})
    rest(table, "20 min")
    assert pools(table["bob"]) == (500, 498)


def test_fast_heal_restores_its_rating_each_round_up_to_the_maximum():
    table = spar(bob={"fast_heal": 3})
    wound(table, 7)
    for health in (496, 499, 500):
        events = table.do("pass-time", duration="6 s")
        assert events.one("healed")["source"] == "modern.fast-heal"
        assert table["bob"]["health"] == health


def test_a_breathers_round_heals_twice_the_rating_in_all():
    table = spar(bob={"fast_heal": 3})
    table.until_turn_of("bob")
    wound(table, 50)
    table.do("breather", "bob", end_turn=True)
    table.do("end-turn", "ann", dice={"bob.breather": [4]})
    assert table["bob"]["health"] == 450 + 4 + 2 * 3


@pytest.mark.parametrize(("damage", "health"), [(509, -6), (510, -10)])
def test_fast_heal_does_not_revive(damage, health):
    table = spar(bob={"fast_heal": 3})
    wound(table, damage)
    table.do("pass-time", duration="6 s")
    assert table["bob"]["health"] == health
