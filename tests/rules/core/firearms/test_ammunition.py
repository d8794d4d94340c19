import pytest
from base_game import MACE, attack, base


def gunman(spare=None, **entries):
    gun = {
        "damage": "1d4",
        "range": "30 ft",
        "magazine": 2,
        **({} if spare is None else {"spare": spare}),
    }
    return base(weapons={"gun": gun}, **{"a": {"weapons": ["gun"]}, **entries})


@pytest.mark.parametrize(("spare", "loaded", "left"), [(None, 2, None), (3, 2, 1), (1, 1, 0)])
def test_a_magazine_empties_and_is_filled_from_the_spare_rounds(spare, loaded, left):
    table = gunman(spare)
    assert table.refused("reload", "a").code == "no-change"
    for _ in range(2):
        attack(table)
        table.until_turn_of("a")
    assert table.refused("attack", "a", target="b").code == "no-ammunition"
    assert table.do("reload", "a").one("reloaded", rule="core.ammunition")["loaded"] == loaded
    assert table["a"]["weapons"]["gun"]["spare"] == left
    assert attack(table).all("attack-rolled")


def test_there_is_no_reloading_without_rounds():
    table = gunman(0)
    attack(table)
    assert table.refused("reload", "a").code == "no-ammunition"


def test_reloading_provokes_and_can_be_stopped():
    table = gunman(a={"weapons": ["gun"], "hit_points": 3}, b={**MACE, "position": [7, 5]})
    attack(table, end_turn=True)
    table.do("move", "b", to=[6, 5], end_turn=True)
    events = table.do("reload", "a", dice={"b.attack": [15], "b.damage": [4]})
    assert events.one("interrupted")["action"] == "reload"
    assert not events.all("reloaded")
