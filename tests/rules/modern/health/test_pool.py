import pytest
from scripted_hits import house, pools, spar, trackless, wound

BOB = {"health": 30, "hit_points": 20}


@pytest.mark.parametrize(
    ("damage", "left"), [(1, (29, 20)), (39, (-9, 20)), (40, (-10, 20)), (41, (-10, 19))]
)
def test_only_damage_past_minus_ten_health_reaches_hit_points(damage, left):
    table = spar(bob=BOB)
    events = wound(table, damage)
    assert pools(table["bob"]) == left
    assert events.one("damaged", pool="health")["rule"] == "modern.health-pool"


def test_no_damage_does_nothing():
    assert not wound(spar(bob=BOB), 0).all("damaged")


@pytest.mark.parametrize(("amount", "health"), [(9, 29), (10, 30), (11, 30)])
def test_healing_restores_health_up_to_the_maximum(amount, health):
    table = spar(bob=BOB)
    wound(table, 10)
    table.do("heal", target="bob", amount=amount)
    assert table["bob"]["health"] == health


@pytest.mark.parametrize(("hit_points", "left"), [(False, (-7, 15)), (True, (-10, 18))])
def test_healing_reaches_hit_points_only_if_it_says_so(hit_points, left):
    table = spar(bob=BOB)
    wound(table, 45)
    table.do("heal", target="bob", amount=3, hit_points=hit_points)
    assert pools(table["bob"]) == left


def test_the_floor_is_a_parameter():
    table = spar(trackless(tuned={"modern.health-pool.floor": -5}), bob=BOB)
    wound(table, 36)
    assert pools(table["bob"]) == (-5, 19)


def test_a_sheet_without_health_gets_average_hit_dice():
    table = spar(bob={"health": None, "level": 3, "abilities": {"con": 14}})
    assert table["bob"]["max_health"] == 8 + 9 + 3 * 2


def test_undoing_overkill_restores_everything():
    table = spar(house(), bob={**BOB, "weapons": ["knife"]})
    before = table["bob"]
    wound(table, 80, "torso")
    assert "dead" in table["bob"]["conditions"]
    table.do("undo")
    assert table["bob"] == before
