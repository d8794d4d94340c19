import pytest
from every_preset import every_preset, skirmish_source, under
from random_play import events_of, to_the_end

from vambrace import GM, Encounter, Recording, load_scenario, simulate
from vambrace.encounters.scenario.loading import examples, without_map


def fight_of(**combatants):
    scenario = {"map": "none", "rules": {"preset": "d20"}, "combatants": combatants}
    return Encounter(load_scenario(scenario), 1)


def first_round(fight, kind):
    while fight.view(GM)["round"] == 1:
        fight.auto()
    return [each for each in events_of(fight) if each["event"] == kind]


def test_each_strikes_at_once_and_at_the_foe_whom_its_side_has_hurt():
    sturdy = {"hit_points": 200, "weapons": ["longsword"]}
    fight = fight_of(
        ann={**sturdy, "side": "a", "initiative": 4, "base_attack": 6},
        bo={**sturdy, "side": "a", "initiative": 3, "weapons": ["longbow"]},
        cy={**sturdy, "side": "b", "initiative": 2, "weapons": ["longspear"]},
        di={**sturdy, "side": "b", "initiative": 1},
    )
    blows = [(each["actor"], each["target"]) for each in first_round(fight, "attack-rolled")]
    assert [actor for actor, _ in blows] == ["ann", "ann", "bo", "cy", "di"]
    assert [target for _, target in blows[:3]] == ["cy"] * 3


def test_a_burst_of_twenty_feet_catches_four_foes_and_no_ally():
    fight = fight_of(
        mage={"side": "a", "initiative": 9, "level": 5, "features": ["fireball"]},
        squire={"side": "a", "initiative": 1},
        orc={"side": "b", "initiative": 1, "count": 6, "hit_points": 100},
    )
    fight.auto()
    hurt = {each["target"] for each in events_of(fight) if each["event"] == "damaged"}
    assert hurt == {"orc-1", "orc-2", "orc-3", "orc-4"}


def test_a_simulation_says_what_the_tactics_presume():
    assert "all in reach" in simulate("cellar", 2, seed=1).note


@every_preset
def test_a_fight_under_each_preset_is_won_and_verifies(preset):
    fight = to_the_end(Encounter(without_map(under(preset, skirmish_source())), 1))
    assert fight.view(GM)["winner"]
    assert Recording.of(fight).verify() is None


@pytest.mark.parametrize("name", examples())
def test_each_example_is_won_without_its_map(name):
    assert to_the_end(Encounter(without_map(load_scenario(name)), 1)).view(GM)["winner"]
