import pytest
from base_game import attack, check_bonuses
from d20_game import duel


@pytest.mark.parametrize(("traits", "outcome"), [(["masterwork"], "hit"), ([], "miss")])
def test_a_masterwork_weapon_hits_on_one_less(traits, outcome):
    table = duel(a={"weapons": ["fine"]}, weapons={"fine": {"damage": "3", "traits": traits}})
    events = attack(table, 9)
    assert events.one("attack-rolled")["outcome"] == outcome
    assert events.by_rule("attack-rolled") == ({"core.masterwork": 1} if traits else {})
    assert table["b"]["hit_points"] == (497 if traits else 500)


@pytest.mark.parametrize(("penalty", "left"), [(-4, -3), (-1, 0), (0, 0)])
def test_masterwork_armor_hampers_less(penalty, left):
    fine = {"penalty": penalty, "traits": ["masterwork"]}
    table = duel(a={"armor": ["fine"]}, armor={"fine": fine})
    assert sum(check_bonuses(table, skill="climb").values()) == left
    assert check_bonuses(table, skill="spot") == {}
