import pytest
from saga_game import saga


def hurt(amount, **sheet):
    table = saga(a={"level": 50, **sheet})
    table.do("damage", target="a", amount=amount)
    return table


@pytest.mark.parametrize(("constitution", "healed"), [(24, 25), (26, 26)])
def test_a_second_wind_heals_a_quarter_or_constitution(constitution, healed):
    table = hurt(50, abilities={"con": constitution})
    assert table.do("second-wind", "a").one("healed", source="core.second-wind")["amount"] == healed
    table.do("move", "a", to=[5, 4])
    assert table.do("attack", "a", target="b").one("attack-rolled")


def test_it_is_for_heroes_at_half_hit_points():
    assert hurt(49).refused("second-wind", "a").code == "no-change"
    assert hurt(50, heroic_level=0).refused("second-wind", "a").code == "not-heroic"


def test_it_comes_once_a_day():
    table = hurt(80)
    table.do("second-wind", "a")
    table.do("pass-time", duration="86399 s")
    assert table.refused("second-wind", "a").code == "too-soon"
    table.do("pass-time", duration="1 s")
    assert table.do("second-wind", "a").one("healed")["left"] == 70
