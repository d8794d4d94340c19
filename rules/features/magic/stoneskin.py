"""Damage reduction that wears out."""

from vambrace.rules.core.resistances.bypasses import PHYSICAL
from vambrace.rules.features.bearing import set_condition_parameters
from vambrace.rules.features.rule import borne_by
from vambrace.rules.kit.basics import Event, Rule, any_of
from vambrace.rules.kit.conditions import lift
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, Harm
from vambrace.rules.kit.measures import Positive

_CONDITION = "stoneskin"


class StoneTook(Event, tag="stoneskin-took"):
    amount: int
    left: int
    told = "{target}'s stony skin stops [{amount} of ]the damage[, and can stop {left} more]."


class Stoneskin(Rule, frozen=True):
    """Stoneskin takes 10 off each blow that is not of adamantine, until its `points` are used."""

    id = "core.stoneskin-ward"
    ruling = "It comes after the creature's own damage reduction, and adds to it."

    amount: Positive = 10

    @DAMAGE_ARRIVING.reacts(
        target=_CONDITION,
        unless=any_of("adamantine", "spell", "ignores-dr"),
        before=("core.temporary-hit-points", "saga.limb-track"),
    )
    def absorb(self, harm: Harm) -> None:
        target = harm.target
        if harm.type not in PHYSICAL or harm.amount <= 0:
            return
        # The condition comes after the spell of the same name, if its bearer knows that.
        points = borne_by(target, _CONDITION)[-1].number("points")
        taken = min(self.amount, harm.amount, points)
        harm.amount -= taken
        harm.fight.emit(StoneTook(taken, points - taken, target=target.name))
        if taken < points:
            set_condition_parameters(target, _CONDITION, {"points": points - taken})
        else:
            lift(target, _CONDITION)
