import pytest
from base_game import MACE, bonuses, check_bonuses, defenses
from d20_game import duel

RULE = "core.armor-nonproficiency"
KNIGHT = {**MACE, "armor": ["chainmail", "heavy-shield"], "abilities": {"str": 18}}


@pytest.mark.parametrize(
    ("known", "penalty"), [(["light"], -7), (["medium"], -2), (["medium", "shield"], 0)]
)
def test_unfamiliar_armor_and_shields_both_hamper_attacks(known, penalty):
    assert bonuses(duel(a={**KNIGHT, "armor_proficiencies": known})).get(RULE, 0) == penalty


@pytest.mark.parametrize(
    ("skill", "penalty"), [("ride", -7), ("strength", -7), ("climb", 0), ("spot", 0)]
)
def test_it_hampers_each_check_of_the_body_once(skill, penalty):
    table = duel(a={**KNIGHT, "armor_proficiencies": []})
    assert check_bonuses(table, skill=skill).get(RULE, 0) == penalty


@pytest.mark.parametrize(("known", "bonus"), [([], 2), (["medium"], 6)])
def test_in_d20_modern_it_also_protects_less(known, bonus):
    table = duel("d20-modern", b={"armor": ["tactical-vest"], "armor_proficiencies": known})
    assert sum(defenses(table).values()) == 10 + bonus
