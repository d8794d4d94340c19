"""`set-rules` changes the house rules in a running scene."""

import pytest
from random_play import state_of
from random_table_play import reloaded

from vambrace import GM, Encounter, Rejected, load_scenario
from vambrace.encounters.edits import rule_changes
from vambrace.replays.regression.check import check_recording
from vambrace.rules.loading.ruleset import RuleChoice

KNIGHT = {"side": "crown", "player": "alice", "position": [1, 1], "initiative": 20}
KNIGHT |= {"hit_points": 30, "armor": ["mail"]}
ORC = {"side": "horde", "position": [2, 1], "initiative": 1, "hit_points": 30}
ARMOR_AS_DR = "fantasy.armor-as-dr"


def scene(preset="d20", knight=(), **more):
    combatants = {"knight": KNIGHT | dict(knight), "orc": ORC}
    source = {"rules": {"preset": preset}, "armor": {"mail": {"ac": 5}}, "combatants": combatants}
    return Encounter(load_scenario(source | more), 1)


def set_rules(fight, **rules):
    return fight.submit({"do": "set-rules", "rules": rules}, by=GM).seen_by(GM)


def switch(fight, *on):
    return set_rules(fight, **{"with": on})


def hurt(fight, amount):
    fight.submit({"do": "damage", "target": "knight", "amount": amount}, by=GM)


def knight(fight):
    return fight.view(GM)["combatants"]["knight"]


def rules_in(fight):
    return {rule.id for rule in fight.runner.rulebook.rules}


def test_armor_gets_its_dr_and_gives_it_back_and_wounds_stay():
    fight = scene()
    hurt(fight, 7)
    assert ARMOR_AS_DR in switch(fight, ARMOR_AS_DR)[0]["added"]
    assert (knight(fight)["armor"]["mail"]["dr"], knight(fight)["hit_points"]) == (5, 23)
    assert set_rules(fight, without=[ARMOR_AS_DR])[0]["dropped"] == [ARMOR_AS_DR]
    assert knight(fight)["armor"]["mail"]["dr"] == 0
    switch(fight, ARMOR_AS_DR)
    assert knight(fight)["armor"]["mail"]["dr"] == 5


def test_a_pool_comes_with_its_rule_and_is_not_refilled_by_switching():
    fight = scene(knight={"health": 12})
    set_rules(fight, preset="house")
    assert knight(fight)["health"] == 12
    fight.submit({"do": "set-value", "target": "knight", "name": "health", "value": 4}, by=GM)
    told = set_rules(fight, preset="d20")
    assert "combatants.knight.health" in [each.get("place") for each in told]
    set_rules(fight, preset="house")
    assert knight(fight)["health"] == 4


def test_a_setting_is_laid_over_and_a_rule_that_was_set_aside_comes_back():
    fight = scene("house")
    before = rules_in(fight)
    told = set_rules(fight, set={"saga.condition-track.length": 7})
    assert (told[0]["tuned"], rules_in(fight)) == (["saga.condition-track"], before)
    fight = scene()
    before = rules_in(fight)
    assert switch(fight, "core.class-hit-points")[0]["dropped"]
    set_rules(fight, without=["core.class-hit-points"])
    assert rules_in(fight) == before


def test_a_house_rule_as_data_plays_from_then_on_and_is_kept_from_players():
    fight, brave = scene(), {"modifiers": [{"on": "attacks", "add": 3}]}
    set_rules(fight, everyone=["brave"], features={"brave": brave})
    assert "brave" not in str(fight.steps[-1].seen_by("alice"))
    step = fight.submit({"do": "attack", "actor": "knight", "target": "orc"}, by=GM)
    roll = next(each for each in step.seen_by(GM) if each["event"] == "attack-rolled")
    assert [each["value"] for each in roll["modifiers"] if each["name"] == "brave"] == [3]
    assert set_rules(fight, without=["features.brave"])[0]["dropped"] == ["features.brave"]


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"with": ["fantasy.armor-as-drr"]}, f"did you mean '{ARMOR_AS_DR}'"),
        ({"without": ["core.hit-points"]}, "take core.hit-points out of `without`"),
        ({"include": ["house.toml"]}, "include"),
        ({"preset": "./house.toml"}, "unknown preset"),
    ],
)
def test_what_cannot_work_is_refused_and_changes_nothing(rules, cause):
    fight = scene()
    before = state_of(fight), rules_in(fight)
    with pytest.raises(Rejected, match=cause) as refusal:
        set_rules(fight, **rules)
    assert (refusal.value.code, state_of(fight), rules_in(fight)) == ("bad-rules", *before)


def test_it_undoes_redoes_resumes_checks_and_verifies_from_what_it_recorded(monkeypatch):
    fight = scene()
    before = state_of(fight), rules_in(fight)
    set_rules(fight, preset="house")
    after = state_of(fight), rules_in(fight)
    fight.undo(by=GM)
    assert (state_of(fight), rules_in(fight)) == before != after
    fight.redo(by=GM)
    resumed = reloaded(fight).resume()
    assert (state_of(resumed), rules_in(resumed)) == after
    for _ in range(5):
        fight.auto()
    assert check_recording(reloaded(fight))[0].verdict == "same"
    monkeypatch.delattr(rule_changes, "laid_over")
    assert reloaded(fight).verify() is None


def test_a_check_under_other_rules_follows_a_preset_and_stops_at_a_mix_that_cannot_work():
    fight = scene()
    set_rules(fight, preset="saga")
    assert check_recording(reloaded(fight), [RuleChoice("house")])[0].stopped is None
    fight = scene()
    switch(fight, "fantasy.aimed-attack", "fantasy.hit-location")
    checked, _ = check_recording(reloaded(fight), [RuleChoice("saga")])
    assert (checked.verdict, "set-rules" in checked.stopped) == ("cannot-continue", True)


def test_later_changes_are_read_afresh_when_an_earlier_one_is_amended():
    fight = scene()
    set_rules(fight, without=["core.flanking"])
    set_rules(fight, without=["core.flanking"], **{"with": [ARMOR_AS_DR]})
    fight.amend(1, {"do": "set-rules", "rules": {}}, by=GM)
    assert rules_in(fight) & {"core.flanking", ARMOR_AS_DR} == {ARMOR_AS_DR}
