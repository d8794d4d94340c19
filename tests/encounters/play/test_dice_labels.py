"""Faces that no roll could take are refused."""

import pytest
from random_play import to_the_end

from vambrace import GM, Encounter, Rejected, load_scenario
from vambrace.encounters.play.dice_labels import SYSTEM_PURPOSES
from vambrace.encounters.scenario.loading import examples
from vambrace.rules.kit import ATTACK_DECLARED, Dice, Rule, roll_amount
from vambrace.testing import Table

BLOW = {"do": "attack", "actor": "a", "target": "b"}


@pytest.mark.parametrize(
    ("label", "code", "hint"),
    [
        ("atack", "unknown-purpose", "did you mean 'attack'?"),
        ("b.armor-save", "unknown-purpose", "'armor-save'"),
        ("c.attack", "unknown-combatant", "'c'"),
    ],
)
def test_it_is_refused_and_the_dice_are_as_they_were(label, code, hint):
    table, twin = Table("d20", a={}, b={}), Table("d20", a={}, b={})
    rejection = table.refused("attack", "a", target="b", dice={label: [2]})
    assert (rejection.code, hint in rejection.reason) == (code, True)
    assert table.do("attack", "a", target="b") == twin.do("attack", "a", target="b")
    assert len(table.fight.steps) == 2


def test_so_it_is_at_the_start_in_an_amendment_and_in_an_undo():
    with pytest.raises(Rejected, match="did you mean 'initiative'"):
        Table(a={}, b={}, dice={"a.initative": [3]})
    fight = Table("d20", a={}, b={}).fight
    fight.submit(BLOW, by=GM)
    with pytest.raises(Rejected, match="did you mean 'damage'"):
        fight.amend(1, {**BLOW, "dice": {"damge": [1]}}, by=GM)
    with pytest.raises(Rejected, match="takes no `dice`"):
        fight.submit({"do": "undo", "dice": {"attack": [1]}}, by=GM)
    assert len(fight.steps) == 2


def test_a_roll_that_was_not_reached_is_only_reported():
    fight = Table("d20", a={"skills": {"juggling": 1}}, b={}).fight
    left = {"confirm": [3], "b.fortitude": [4], "juggling": [5]}
    step = fight.submit({**BLOW, "dice": {"Attack": [1], **left}}, by=GM)
    assert step.seen_by(GM)[-1]["faces"] == left


class Omen(Rule, frozen=True):
    """It rolls without declaring so."""

    id = "test.omen"

    @ATTACK_DECLARED.reacts()
    def omen(self, strike):
        roll_amount(strike.actor, Dice("d6"), "omen")


def test_a_hosts_roll_takes_its_faces_undeclared():
    table = Table({"preset": "d20", "with": ["test.omen"]}, a={}, b={})
    events = table.do("attack", "a", target="b", dice={"omen": [4]})
    assert events.one("amount-rolled")["total"] == 4


@pytest.mark.parametrize("name", examples())
def test_our_rules_declare_what_they_roll_for(name):
    fight = to_the_end(Encounter(load_scenario(name), 1))
    rolled = {roll.key[2] for step in fight.steps for roll in step.rolls}
    assert rolled <= fight.runner.rulebook.purposes | SYSTEM_PURPOSES
