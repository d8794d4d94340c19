import pytest
from base_game import MACE, attack, base, zone


@pytest.mark.parametrize(
    ("degree", "chance"),
    [("quarter", 10), ("half", 20), ("three-quarters", 30), ("nine-tenths", 40), ("total", 50)],
)
@pytest.mark.parametrize("over", [0, 1])
def test_concealment_spoils_a_hit_up_to_its_chance(degree, chance, over):
    table = base(a=MACE, map=zone(6, 5, 6, 5, concealment=degree))
    events = attack(table, 15, dice={"miss-chance": [chance + over]})
    assert events.one("concealment-rolled", rule="core.concealment")["chance"] == chance
    assert len(events.all("damaged")) == over


def test_a_miss_rolls_no_miss_chance():
    table = base(a=MACE, map=zone(6, 5, 6, 5, concealment="half"))
    assert not attack(table, 9).all("concealment-rolled")
