"""Where Saga Edition differs from the d20 games, whose core rules it shares."""

import pytest
from base_game import attack, bonuses, defenses
from saga_game import saga

from vambrace import load_scenario


@pytest.mark.parametrize(("size", "dice"), [("small", "1d3"), ("medium", "1d4"), ("large", "1d6")])
def test_a_punch_follows_size_and_is_lethal(size, dice):
    table = saga(a={"size": size, "position": [4 if size == "large" else 5, 5]})
    assert attack(table, 19, [3]).one("damage-rolled")["dice"] == dice
    assert table["b"]["hit_points"] == 97


def test_a_critical_doubles_one_roll_with_no_confirmation():
    table = saga(a={"weapons": ["lightsaber"], "abilities": {"str": 14}})
    assert attack(table, 20, [2, 5]).one("damage-rolled")["total"] == (2 + 5 + 2) * 2


def test_lying_down_is_a_swift_action():
    table = saga()
    table.do("drop-prone", "a")
    assert table.refused("attack", "a", target="b", aim="head").code == "no-action"


@pytest.mark.parametrize(("weapon", "threatens"), [("blaster-carbine", 1), ("blaster-rifle", 0)])
def test_a_carbine_threatens_and_a_rifle_does_not(weapon, threatens):
    events = saga(b={"weapons": [weapon]}).do("move", "a", to=[3, 5])
    assert len(events.all("opportunity-taken")) == threatens


def test_the_grabbed_keep_their_dexterity_and_shoot_at_minus_two():
    table = saga(b={"abilities": {"dex": 16}, "weapons": ["blaster-pistol"]})
    table.do("maneuver", "a", target="b", kind="grab", dice={"maneuver": [20]})
    table.until_turn_of("b")
    events = table.do("attack", "b", target="a", dice={"attack": [2]})
    assert (events.one("attack-rolled")["total"], table["b"]["defense"]) == (2 + 3 - 2, 13)


def test_the_blinded_lose_two_and_their_dexterity_and_attack_at_minus_five():
    sheet = {"abilities": {"dex": 16}, "conditions": ["blinded"], "weapons": ["knife"]}
    assert sum(defenses(saga(a={"weapons": ["knife"]}, b=sheet)).values()) == 8
    assert sum(bonuses(saga(a=sheet)).values()) == -5


def test_an_action_may_come_before_a_charge_and_none_after():
    table = saga(a={"weapons": ["knife", "vibroblade"]}, b={"position": [9, 5]})
    table.do("draw", "a", weapon="vibroblade")
    table.do("charge", "a", target="b", dice={"attack": [1]})
    assert table.refused("drop-prone", "a").code == "no-action"


def test_sagas_own_weapon_traits_and_feats_are_not_reported_as_idle():
    traits = ["stun-setting", "inaccurate", "compact", "double"]
    sheet = {
        "side": "a",
        "position": [1, 1],
        "weapons": ["gun"],
        "feats": ["dual-weapon-mastery-i"],
    }
    scenario = {
        "rules": {"preset": "saga"},
        "weapons": {"gun": {"damage": "1d6", "range": 30, "weight": "3 kg", "traits": traits}},
        "combatants": {"a": sheet, "b": {"side": "b", "position": [2, 1]}},
    }
    assert load_scenario(scenario).ignored == []
