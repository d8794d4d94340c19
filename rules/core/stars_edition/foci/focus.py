"""What the foci share."""

from collections.abc import Hashable

from vambrace.rules.kit.attacks import Strike, deliver
from vambrace.rules.kit.basics import Event, any_of
from vambrace.rules.kit.checks import Dice, roll_amount


def first_level(name: str) -> frozenset[Hashable]:
    """The gate for a focus at either level."""
    return any_of(f"feat:{name}", f"feature:{name}", *second_level(name))


def second_level(name: str) -> frozenset[Hashable]:
    return any_of(f"feat:{name}-2", f"feature:{name}-2")


class MissTold(Event, tag="miss-told"):
    told = "The miss still hurts {target}."


def hurt_on_a_miss(strike: Strike, dice: Dice) -> None:
    """Deal the dice, with no modifier, as the weapon's damage."""
    strike.fight.emit(MissTold(actor=strike.actor.name, target=strike.target.name))
    deliver(strike, strike.target, roll_amount(strike.actor, dice, "damage"))
