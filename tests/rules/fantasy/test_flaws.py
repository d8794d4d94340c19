import pytest
from fantasy_game import joust
from scripted_hits import check_modifiers, hit, swing

from vambrace import BadInput


def flaw(benefit="feat", **modifiers):
    return {"flaw": {"description": "a limp", "modifiers": modifiers, "benefit": benefit}}


def test_a_flaw_imposes_its_modifiers():
    table = joust(ann=flaw(attack=-1, damage=-2, spot=-3, speed=-5), bob=flaw(defense=-4))
    events = hit(table, 10)
    assert events.by_rule("attack-rolled") == {"fantasy.flaws": -1}
    assert events.one("attack-rolled")["defense"] == 6
    assert events.one("damage-rolled")["total"] == 8
    assert check_modifiers(table, "ann", skill="spot") == {"fantasy.flaws": -3}
    assert check_modifiers(table, "ann", skill="listen") == {}
    assert table.do("move", "ann", to=[4, 5]).one("moved")["speed"] == 25


@pytest.mark.parametrize(("stated", "bonus"), [(1, 2), (2, 3), (3, 3), (4, 4)])
def test_base_attack_rises_by_one_up_to_the_level(stated, bonus):
    table = joust(ann={**flaw("base-attack", spot=-1), "level": 3, "base_attack": stated})
    assert swing(table).by_rule("attack-rolled") == {"core.base-attack": bonus}


def test_a_base_attack_raised_to_six_brings_a_second_attack():
    table = joust(ann={**flaw("base-attack", spot=-1), "level": 7, "base_attack": 5})
    swing(table)
    assert swing(table).one("attack-rolled")["total"] == 1 + 6 - 5


def test_the_gear_becomes_masterwork():
    table = joust("core.load", ann={**flaw("masterwork", spot=-1), "armor": ["chainmail"]})
    assert swing(table).by_rule("attack-rolled") == {"core.masterwork": 1}
    assert sum(check_modifiers(table, "ann", skill="hide").values()) == -4


@pytest.mark.parametrize("benefit", ["feat", "spell", "ability-use"])
def test_the_other_benefits_raise_an_allowance(benefit):
    assert joust(ann=flaw(benefit, spot=-1))["ann"]["allowances"] == {benefit: 1}


@pytest.mark.parametrize(
    ("modifiers", "cause"), [({}, "at least one"), ({"luck": -1}, "luck"), ({"spot": 0}, "-1")]
)
def test_a_flaw_that_limits_nothing_is_refused(modifiers, cause):
    with pytest.raises(BadInput, match=cause):
        joust(ann=flaw(**modifiers))
