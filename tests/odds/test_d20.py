import pytest
from icepool import Die, d8, d20
from odds import assert_fits, sample

from vambrace.testing import Table


def longsword(needed=10, strength=3, threat=19):
    """A d20 of `needed` hits. A threat doubles the damage if a second d20 would hit too."""
    damage = d8 + strength
    threatened = (d20 >= needed).if_else(2 @ damage, damage)
    return Die([threatened if n >= threat else damage if n >= needed else 0 for n in range(1, 21)])


@pytest.fixture(scope="module")
def counts():
    """Base attack 4 and Strength +3, against 10 + chainmail 5 + Dexterity, held to 2."""
    ann = {"base_attack": 4, "abilities": {"str": 16}, "weapons": ["longsword"]}
    bob = {"abilities": {"dex": 18}, "armor": ["chainmail"], "hit_points": 100}
    return sample(Table("d20", ann=ann, bob=bob), "ann", "bob")


def test_a_longsword_against_chainmail(counts):
    assert_fits(counts, longsword())


@pytest.mark.parametrize("error", [{"needed": 8}, {"needed": 12}, {"strength": 4}, {"threat": 20}])
def test_the_comparison_notices_a_wrong_number(counts, error):
    with pytest.raises(AssertionError):
        assert_fits(counts, longsword(**error))
