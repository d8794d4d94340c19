import icepool
from odds import assert_odds
from stars_game import stars


def test_a_warrior_with_a_blade_against_an_armored_undersuit():
    warrior = {"level": 3, "warrior": "full", "abilities": {"str": 14}, "skills": {"stab": 1}}
    table = stars(
        a={**warrior, "weapons": ["medium-advanced-weapon"]}, b={"armor": ["armored-undersuit"]}
    )
    # Level 3 + Stab 1 + Strength 1 against AC 13; 1d8+1 + 1 damage; Shock 2/13, + 1.
    hits = icepool.d20 + 5 >= 13
    assert_odds(table, "a", "b", hits.if_else(icepool.d8 + 2, 3), seeds=2000)
