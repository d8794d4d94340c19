from icepool import Die, d6, d20
from odds import assert_odds

from vambrace.testing import Table


def test_a_greatsword_at_strength_15():
    """Base attack 3 and Strength +2 against 10 + a chain shirt's 4, so a 9 hits."""
    damage = 4 @ d6 + 1
    threat = (d20 >= 9).if_else(2 @ damage, damage)
    exact = Die([0] * 8 + [damage] * 10 + [threat] * 2)
    ann = {"base_attack": 3, "abilities": {"str": 15}, "weapons": ["greatsword"]}
    bob = {"armor": ["chain-shirt"], "hit_points": 100}
    assert_odds(Table("brawn", ann=ann, bob=bob), "ann", "bob", exact)
