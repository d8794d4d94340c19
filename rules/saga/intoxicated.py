"""Drink."""

from vambrace.rules.core.checks.public import TAKEN
from vambrace.rules.kit.basics import Objection, Reason, Rule
from vambrace.rules.kit.checks import CHECK_ALLOWED, Check
from vambrace.rules.kit.conditions import declare_condition, imposable

INTOXICATED = imposable(declare_condition("intoxicated", "Cannot take 10 or take 20."))


class Intoxicated(Rule, frozen=True):
    """The `intoxicated` cannot take 10 or take 20."""

    id = "saga.intoxicated"
    needs = ("core.take-10-and-20",)
    ruling = "The sheet or the GM imposes the condition. It does nothing else."

    @CHECK_ALLOWED.forbids(when=TAKEN, actor=INTOXICATED.name)
    def must_roll(self, check: Check) -> Objection:
        return Reason("{actor} is intoxicated, and must roll", actor=check.actor)
