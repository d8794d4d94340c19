import pytest
from scripted_hits import spar, wound

KIT = {"items": ["first-aid-kit"]}
FRIEND = {"side": "ann", "health": 30, "hit_points": 20}


def advised(table):
    return type(table.fight.auto().command).__name__


@pytest.mark.parametrize(
    ("damage", "foe_at", "first"),
    [
        (10, [5, 6], "Attack"),
        (30, [5, 6], "FirstAid"),
        (40, [5, 6], "Revive"),
        # Stabilizing wins no fight, so it waits while a foe is upon them.
        (61, [5, 6], "Attack"),
        (61, [19, 19], "Stabilize"),
    ],
)
def test_a_medic_tends_a_fallen_friend_before_fighting(damage, foe_at, first):
    medic = KIT | {"skills": {"treat-injury": 8}, "weapons": ["probe"]}
    table = spar(ann=medic, bob=FRIEND, cy={"position": foe_at}, weapon={"damage": "1d6"})
    wound(table, damage)
    assert advised(table) == first


@pytest.mark.parametrize(
    ("damage", "hidden", "rests"), [(14, True, False), (15, True, True), (15, False, False)]
)
def test_a_medic_at_half_health_recovers_only_with_no_foe_in_sight(damage, hidden, rests):
    table = spar(ann=KIT, bob={"hidden": hidden, "position": [12, 5]})
    wound(table, damage, who="ann")
    assert (advised(table) == "TakeBreather") == rests
