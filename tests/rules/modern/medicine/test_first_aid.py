import pytest
from scripted_hits import pools, spar, wound

MEDIC = {"items": ["first-aid-kit"], "skills": {"treat-injury": 3}}


def hurt(damage, who="bob", medic=MEDIC):
    table = spar(ann=medic, bob={"health": 30, "hit_points": 20})
    wound(table, damage, who=who)
    return table


def treat(table, total, who="bob", heals=True):
    dice = {"treat-injury": [total - 3], **({"healing": [2]} if heals else {})}
    return table.do("first-aid", "ann", target=who, dice=dice)


@pytest.mark.parametrize(
    ("who", "total", "heals"),
    [("bob", 11, 0), ("bob", 12, 5), ("bob", 13, 5), ("ann", 15, 0), ("ann", 16, 5)],
)
def test_dc_12_restores_1d4_and_ranks_at_minus_four_on_oneself(who, total, heals):
    table = hurt(20, who)
    events = treat(table, total, who, heals)
    assert table[who]["health"] == 10 + heals
    assert events.one("check-rolled")["rule"] == "modern.first-aid"


def test_it_takes_a_full_round_and_can_be_repeated():
    table = hurt(20)
    treat(table, 12)
    assert table.refused("attack", "ann", target="bob").code == "no-action"
    table.until_turn_of("ann")
    treat(table, 12)
    assert pools(table["bob"]) == (20, 20)


@pytest.mark.parametrize(("damage", "awake"), [(34, True), (35, False)])
def test_it_brings_the_semi_conscious_round_at_one_health(damage, awake):
    table = hurt(damage)
    treat(table, 12)
    assert ("semi-conscious" not in table["bob"]["conditions"]) == awake


@pytest.mark.parametrize(
    ("damage", "medic", "code"),
    [(5, {}, "no-kit"), (40, MEDIC, "unconscious"), (70, MEDIC, "dead")],
)
def test_refusals(damage, medic, code):
    assert hurt(damage, medic=medic).refused("first-aid", "ann", target="bob").code == code
