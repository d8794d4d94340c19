import pytest
from random_play import state_of

from vambrace import GM, BadInput
from vambrace.ecs.dispatch.rule import Rule
from vambrace.rules.kit import (
    ATTACK_BONUS,
    ATTACK_HIT,
    ATTACK_OUTCOME,
    DAMAGE_BONUS,
    WOUNDED,
    Bonus,
    Harm,
)
from vambrace.testing import Table

HIT = {"attack": [15], "location": [9], "damage": [1]}


class Blessings(Rule, frozen=True):
    id = "kernel-test.blessings"

    @ATTACK_BONUS.adds()
    def blessings(self, strike):
        return [Bonus(1, "low", "luck"), Bonus(3, "high", "luck"), Bonus(2, "middling", "luck")]


class Chain(Rule, frozen=True):
    id = "kernel-test.chain"

    @ATTACK_HIT.reacts(stage="confirm")
    def first(self, strike):
        strike.add_traits("chained")

    @ATTACK_HIT.reacts(when="chained", stage="effect")
    def second(self, strike):
        strike.add_traits("reached")

    @DAMAGE_BONUS.adds(when="reached")
    def reached(self, strike):
        return 5


class Faulty(Rule, frozen=True):
    id = "kernel-test.faulty"
    armed = [True]

    @WOUNDED.reacts()
    def explode(self, harm):
        if self.armed:
            raise ZeroDivisionError


class Endless(Rule, frozen=True):
    id = "kernel-test.endless"

    @WOUNDED.reacts()
    def again(self, harm):
        harm.fight.settle(Harm(harm.fight, harm.actor, harm.target, harm.traits, 1))


class Usurper(Rule, frozen=True):
    id = "kernel-test.usurper"

    @ATTACK_OUTCOME.owns()
    def always(self, strike):
        return True


def duel(*rules):
    return Table({"with": [f"kernel-test.{rule}" for rule in rules]}, a={}, b={})


def test_bonuses_of_one_kind_do_not_stack_and_the_losers_stay_listed():
    attack = duel("blessings").do("attack", "a", target="b", dice=HIT).one("attack-rolled")
    listed = [(each["name"], each["value"], each.get("lost")) for each in attack["modifiers"]]
    assert listed == [("low", 0, 1), ("high", 3, None), ("middling", 0, 2)]
    assert attack["total"] == 18


def test_a_gate_sees_what_an_earlier_handler_did():
    events = duel("chain").do("attack", "a", target="b", dice=HIT)
    assert events.by_rule("damage-rolled") == {"kernel-test.chain": 5}


def test_an_exception_in_a_rule_leaves_the_fight_and_its_dice_as_they_were():
    table, twin = duel("faulty"), duel()
    before = state_of(table.fight)
    with pytest.raises(ZeroDivisionError):
        table.do("attack", "a", target="b", dice={"attack": [15]})
    assert (state_of(table.fight), len(table.fight.steps)) == (before, 1)
    Faulty.armed.clear()
    for each in (table, twin):
        each.do("attack", "a", target="b", dice={"attack": [15]})
    assert table.fight.steps[-1].seen_by(GM) == twin.fight.steps[-1].seen_by(GM)


def test_rules_that_never_settle_are_stopped():
    table = duel("endless")
    with pytest.raises(RuntimeError, match="interrupted each other"):
        table.do("damage", target="b", amount=1)
    assert table["b"]["health"] == 30


def test_two_owners_of_a_mechanic_are_both_named():
    with pytest.raises(BadInput, match=r"core.attack-roll and kernel-test.usurper both own"):
        duel("usurper")
