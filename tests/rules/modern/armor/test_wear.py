import pytest
from scripted_hits import LEFT_LEG, check_modifiers, critical, hit, spar

GUN = {"type": "ballistic", "range": 30}
VEST = {"ac": 4, "dr": 5}


def protection(table):
    vest = table["bob"]["armor"]["vest"]
    return vest["ac"], vest["dr"]


def pierce(table, damage=10, save=1):
    return hit(table, damage, dice={"bob.armor-save": [save]})


@pytest.mark.parametrize(("damage", "dcs"), [(4, []), (5, []), (6, [9]), (15, [18])])
def test_damage_above_dr_calls_for_a_save_at_8_plus_what_got_through(damage, dcs):
    events = hit(spar(weapon=GUN, vest=VEST), damage)
    assert [each["dc"] for each in events.all("armor-saved", rule="modern.armor-wear")] == dcs


@pytest.mark.parametrize(
    ("vest", "roll", "left"),
    [
        (VEST, 8, (3, 3)),
        (VEST, 9, (4, 5)),
        (VEST, 10, (4, 5)),
        ({**VEST, "save": 10}, 2, (3, 3)),
        ({**VEST, "save": 10}, 3, (4, 5)),
    ],
)
def test_a_failed_save_at_dc_13_costs_one_ac_and_two_dr(vest, roll, left):
    table = spar(weapon=GUN, vest=vest)
    pierce(table, save=roll)
    assert protection(table) == left


def test_worn_armor_protects_less_but_saves_with_its_undamaged_bonus():
    table = spar(weapon=GUN, vest=VEST)
    pierce(table)
    table.until_turn_of("ann")
    events = pierce(table)
    assert events.one("attack-rolled")["defense"] == 13
    assert events.one("armor-struck")["through"] == 7
    assert events.by_rule("armor-saved") == {"modern.armor-wear": 4}


def test_the_capped_dr_sets_the_dc_and_wear_comes_off_the_pieces_own():
    table = spar(vest=VEST)
    assert pierce(table, 3).one("armor-saved")["dc"] == 9
    assert protection(table) == (3, 3)


def test_wear_stops_at_zero():
    table = spar(weapon=GUN, vest={"ac": 2, "dr": 1})
    pierce(table)
    assert protection(table) == (1, 0)


@pytest.mark.parametrize(
    "strike",
    [
        lambda table: hit(table, 50, roll=20, dice={"confirm": [1]}),
        lambda table: critical(table, 50),
        lambda table: hit(table, 50, location=LEFT_LEG),
        lambda table: table.do("damage", target="bob", amount=50, part="torso"),
    ],
    ids=["threat", "critical", "elsewhere", "gm"],
)
def test_bypassed_armor_takes_no_wear(strike):
    table = spar(weapon=GUN, vest=VEST)
    assert not strike(table).all("armor-saved")
    assert protection(table) == (4, 5)


def attack_modifiers(table):
    table.until_turn_of("bob")
    return table.do("attack", "bob", target="ann", dice={"attack": [1]}).by_rule("attack-rolled")


@pytest.mark.parametrize(("ac", "broken"), [(0, False), (1, True), (2, False)])
def test_armor_worn_to_ac_0_doubles_its_penalty_and_costs_two_on_attacks(ac, broken):
    table = spar(vest={"ac": ac, "dr": 5, "penalty": -3}, bob={"weapons": ["knife"]})
    pierce(table)
    assert ("broken" in table["bob"]["armor"]["vest"]["conditions"]) == broken
    assert sum(check_modifiers(table, "bob", skill="climb").values()) == (-6 if broken else -3)
    assert attack_modifiers(table) == ({"modern.broken-armor": -2} if broken else {})


def test_taking_broken_armor_off_ends_its_penalties():
    table = spar(vest={"ac": 1, "penalty": -3}, bob={"weapons": ["knife"]})
    pierce(table)
    table.until_turn_of("bob")
    table.do("take-off", "bob", armor="vest")
    assert check_modifiers(table, "bob", skill="climb") == {}
    assert attack_modifiers(table) == {}
