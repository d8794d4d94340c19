import pytest
from base_game import MACE, MISS, attack, bonuses
from d20_game import duel

from vambrace import GM

RULE = "core.iterative-attacks"


def fighter(base_attack, **entries):
    return duel(a={**MACE, "base_attack": base_attack}, **entries)


@pytest.mark.parametrize(
    ("base_attack", "count"), [(5, 1), (6, 2), (10, 2), (11, 3), (15, 3), (16, 4), (21, 4)]
)
def test_each_attack_earned_is_five_lower(base_attack, count):
    table = fighter(base_attack)
    assert [bonuses(table).get(RULE, 0) for _ in range(count)] == [0, -5, -10, -15][:count]
    assert table.refused("attack", "a", target="b").code == "no-action"
    table.until_turn_of("a")
    assert RULE not in bonuses(table)


def test_the_numbers_are_parameters():
    tuned = {"first_at": 2, "every": 1, "most": 3, "penalty": -2}
    table = fighter(4, settings={RULE: tuned})
    assert [bonuses(table).get(RULE, 0) for _ in range(3)] == [0, -2, -4]
    assert table.refused("attack", "a", target="b").code == "no-action"


def test_one_who_has_moved_attacks_once():
    table = fighter(11)
    table.do("move", "a", to=[5, 6])
    attack(table)
    assert table.refused("attack", "a", target="b").code == "no-action"


def test_a_full_attack_leaves_only_a_step():
    table = fighter(11)
    attack(table)
    attack(table)
    assert table.refused("move", "a", to=[5, 6]).code == "no-action"
    table.do("move", "a", to=[5, 6], gait="step")
    assert bonuses(table)[RULE] == -10


def test_a_charge_is_one_attack():
    table = fighter(11, b={"position": [9, 5]})
    table.do("charge", "a", target="b", dice=MISS)
    assert table.refused("attack", "a", target="b").code == "no-action"


def test_a_penalty_costs_no_attack():
    table = duel(a={**MACE, "base_attack": 6, "conditions": ["shaken"]})
    attack(table)
    assert bonuses(table) == {"core.base-attack": 6, "core.shaken": -2, RULE: -5}


def test_the_tactics_take_every_attack():
    table = fighter(11)
    events = table.fight.auto().seen_by(GM)
    assert [each["event"] for each in events].count("attack-rolled") == 3
