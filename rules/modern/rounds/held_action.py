"""Holding an attack until someone does something, as this book plays it."""

from vambrace.rules.core.turns.public import HoldingActions
from vambrace.rules.kit.attacks import plan_strike
from vambrace.rules.kit.basics import Entity, Rejected
from vambrace.rules.modern.rounds.declarations import quick_attack


class HeldAction(HoldingActions, frozen=True):
    """The command `hold-action` spends the attack action now, to attack when a trigger comes.

    The trigger is that a named combatant moves, attacks, or comes into reach or sight. The holder
    is then asked, and strikes first.
    """

    id = "modern.held-action"
    replaces = ("core.ready",)
    ruling = (
        "What is held is one plain attack, or the quick attack that was declared, until the "
        "holder's next turn. The holder may let a trigger pass, is not asked while the attack is "
        "impossible, and keeps its place in the order. Being pushed is not moving."
    )

    def bound_options(self, holder: Entity, target: Entity, weapon: Entity) -> tuple[str, ...]:
        """The options that a declaration binds a held attack to. The weapon must allow them."""
        name = quick_attack(holder)
        if name is None:
            return ()
        try:
            plan_strike(holder, target, weapon, "held", options={name: True})
        except Rejected as rejection:
            # The target may well be out of reach or sight for now.
            if rejection.code in ("wrong-weapon", "bad-option", "no-leg"):
                raise
        return (name,)
