from icepool import Die, d6, d20
from odds import assert_odds

from vambrace.testing import Table


def test_a_pistol_past_its_first_increment():
    """Base attack 4, Dexterity +2 and range -2 against 10 + class 2 + a vest's 3, so an 11 hits."""
    damage = 2 @ d6
    threat = (d20 >= 11).if_else(2 @ damage, damage)
    exact = Die([0] * 10 + [damage] * 9 + [threat])
    ann = {"base_attack": 4, "abilities": {"dex": 14}, "weapons": ["beretta-92f"]}
    # No hit exceeds his Constitution, so none is massive.
    bob = {"class_defense": 2, "abilities": {"con": 24}, "hit_points": 100}
    bob |= {"armor": ["undercover-vest"], "position": [15, 5]}
    assert_odds(Table("d20-modern", ann=ann, bob=bob), "ann", "bob", exact)
