from icepool import Die, d8, d20
from odds import assert_odds

from vambrace.testing import Table


def test_a_longsword_against_a_modern_vest():
    """Five ranks and Strength +2 against 10 + the vest's 4, so a 7 hits."""
    damage = d8 + 2
    # The torso is 7-14 of the location die, and modern armor has DR 2 against an edge.
    hit = Die([damage - 2] * 8 + [damage] * 12)
    # A threat skips partial armor, confirmed or not.
    threat = (d20 >= 7).if_else(2 @ damage, damage)
    exact = Die([0] * 6 + [hit] * 12 + [threat] * 2)
    ann = {"training": {"blades": 5}, "abilities": {"str": 14}, "weapons": ["longsword"]}
    bob = {"armor": ["vest"], "health": 500, "hit_points": 500}
    vest = {"ac": 4, "dr": 5, "covers": ["torso"]}
    assert_odds(Table("house", ann=ann, bob=bob, armor={"vest": vest}), "ann", "bob", exact)
