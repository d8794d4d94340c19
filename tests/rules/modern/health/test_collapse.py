import pytest
from scripted_hits import rest, spar, wound

BOB = {"health": 30, "hit_points": 20}


def out_cold():
    table = spar(ann={"items": ["first-aid-kit"]}, bob=BOB)
    wound(table, 40)
    return table


def revive(table, roll=15):
    return table.do("revive", "ann", target="bob", dice={"treat-injury": [roll]})


@pytest.mark.parametrize(
    ("health", "conditions"),
    [
        (1, []),
        (0, ["prone", "semi-conscious"]),
        (-9, ["prone", "semi-conscious"]),
        (-10, ["prone", "unconscious"]),
    ],
)
def test_collapse(health, conditions):
    table = spar(bob=BOB)
    events = wound(table, 30 - health)
    assert table["bob"]["conditions"] == conditions
    assert table.fight.over == bool(conditions)
    assert bool(events.all("condition-gained", rule="modern.health-collapse")) == bool(conditions)


def test_the_semi_conscious_get_no_turn_to_take_a_breather_in():
    table = spar(bob=BOB)
    wound(table, 30)
    table.do("end-turn", "ann")
    assert table.turn == "ann"
    table.refused("breather", "bob")


@pytest.mark.parametrize(("roll", "health"), [(14, -10), (15, 1), (16, 1)])
def test_treat_injury_at_dc_15_revives_to_one_health(roll, health):
    table = out_cold()
    revive(table, roll)
    assert table["bob"]["health"] == health
    assert ("unconscious" in table["bob"]["conditions"]) == (health == -10)


def test_the_revived_take_no_breather_until_they_have_rested():
    table = out_cold()
    revive(table)
    table.until_turn_of("bob")
    assert table.refused("breather", "bob").code == "groggy"
    rest(table, "10 min")
    assert table.do("breather", "bob").all("condition-gained", condition="catching-breath")


@pytest.mark.parametrize("lain", ["9 min", "1 h"])
def test_the_ten_minutes_start_at_revival_however_long_the_patient_lay(lain):
    table = out_cold()
    rest(table, lain)
    revive(table)
    rest(table, "599 s")
    assert (table["bob"]["health"], table["bob"]["conditions"]) == (1, ["groggy", "prone"])
    rest(table, "1 s")
    assert (table["bob"]["health"], table["bob"]["conditions"]) == (1, ["prone"])
    rest(table, "599 s")
    assert table["bob"]["health"] == 1
    rest(table, "1 s")
    assert table["bob"]["health"] == 30


def test_revival_takes_a_kit():
    table = spar(bob=BOB)
    wound(table, 40)
    refusal = table.refused("revive", "ann", target="bob")
    assert (refusal.code, refusal.rule) == ("no-kit", "modern.health-collapse")


def test_a_drug_helps_the_semi_conscious_and_is_no_way_round_revival():
    table = spar(ann={"items": ["painkillers"]}, bob=BOB)
    wound(table, 39)
    table.do("use", "ann", item="painkillers", target="bob", dice={"healing": [1]})
    assert table["bob"]["health"] == -8
    wound(table, 2)
    table.until_turn_of("ann")
    refusal = table.refused("use", "ann", item="painkillers", target="bob")
    assert refusal.rule == "modern.health-collapse"
