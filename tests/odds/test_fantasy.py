"""A player's longsword (base attack +3, Strength 14) against a breastplate, from the book."""

from icepool import d8, d12, d20
from icepool import map as over
from odds import assert_odds

from vambrace.testing import Table

BONUS, STRENGTH, ARMOR = 3 + 2, 2, 5


def hits(die, shift=0):
    return die == 20 or (die > 1 and die + BONUS + shift >= 10 + ARMOR)


def multiplier(die, secret, second):
    if not hits(die, {1: -5, 12: 5}.get(secret, 0)):
        return 0
    return 2 if die >= 19 and hits(second) else 1


def damage(times, first, second, location):
    covered = 7 <= location <= 14 or location >= 19
    return max(0, sum([first, second][:times]) + STRENGTH * times - (ARMOR if covered else 0))


def test_a_longsword_against_a_breastplate():
    hero = {"player": "pat", "base_attack": 3, "abilities": {"str": 14}, "destiny_points": 0}
    table = Table(
        "fantasy",
        a={**hero, "weapons": ["longsword"]},
        b={"hit_points": 100, "armor": ["breastplate"]},
    )
    assert_odds(table, "a", "b", over(damage, over(multiplier, d20, d12, d20), d8, d8, d20))
