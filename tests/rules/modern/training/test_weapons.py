import pytest
from scripted_hits import spar, swing, trackless

ANN = {"base_attack": 9, "training": {"blades": 4}, "abilities": {"str": 12, "dex": 16}}


@pytest.mark.parametrize(
    ("skill", "ranks"), [("blades", {"modern.weapon-training": 4}), ("axes", {})]
)
def test_ranks_in_the_weapons_skill_replace_base_attack(skill, ranks):
    events = swing(spar(ann=ANN, weapon={"skill": skill}))
    assert events.by_rule("attack-rolled") == {"core.attack-roll": 1, **ranks}


@pytest.mark.parametrize(
    ("weapon", "always_dexterity", "bonus"),
    [({}, False, 1), ({"range": 30}, False, 3), ({}, True, 3), ({"range": 30}, True, 3)],
)
def test_strength_in_melee_and_dexterity_at_range_or_alt_always(weapon, always_dexterity, bonus):
    rules = trackless(tuned={"modern.weapon-training.always_dexterity": always_dexterity})
    events = swing(spar(rules, ann=ANN, weapon=weapon))
    assert events.by_rule("attack-rolled")["core.attack-roll"] == bonus
