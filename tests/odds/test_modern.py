from icepool import Die, d6, d20
from odds import assert_odds

from vambrace.testing import Table


def test_a_declared_action_point_on_a_shot_at_a_vest():
    """Four ranks and 1d6 against 10 + the vest's 4 + 2 for combat mastery."""
    damage = 2 @ d6

    def dealt(natural, point):
        def hits(face):
            return face == 20 or (face != 1 and face + 4 + point >= 16)

        if not hits(natural):
            return 0
        # A threat skips partial armor, confirmed or not.
        if natural == 20:
            return d20.map(hits).if_else(2 @ damage, damage)
        return (damage - 3).clip(0, None)

    exact = Die([dealt(natural, point) for natural in range(1, 21) for point in range(1, 7)])
    ann = {
        "training": {"pistols": 4},
        "weapons": ["gun"],
        "action_points": 1,
        "declare": ["action-point"],
    }
    bob = {"armor": ["vest"], "combat_mastery": 6, "position": [8, 5]}
    table = Table(
        "modern",
        weapons={"gun": {"damage": "2d6", "type": "ballistic", "skill": "pistols", "range": 30}},
        armor={"vest": {"ac": 4, "dr": 3, "covers": ["torso"]}},
        ann=ann,
        bob={**bob, "health": 500, "hit_points": 500},
    )
    assert_odds(table, "ann", "bob", exact, options=["action-point"])
