"""Dying, and the point past which nobody is brought back."""

from vambrace.rules.core.wounds.public import BEYOND_REVIVAL, Dying
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.conditions import DEAD, POOLS_CHANGED, impose
from vambrace.rules.kit.creatures import HitPoints, ability_modifier, ability_score


class ModernDying(Dying, frozen=True):
    """At 0 hit points a creature is dying and at -10 it is dead. Far enough below, it is past help.

    The dying save each round, as in the base game.
    """

    id = "modern.dying"
    rolls_for = ("recovery",)
    replaces = ("core.dying",)
    ruling = (
        "The dead are beyond revival at minus their maximum hit points or minus their Constitution "
        "plus its modifier, whichever they reach first. A vehicle at 0 is wrecked."
    )

    dying_at: int = 0

    @POOLS_CHANGED.reacts(when=DEAD.name, stage="waking")
    def pass_beyond_revival(self, creature: Entity) -> None:
        hit_points = creature[HitPoints]
        body = ability_score(creature, "con") + ability_modifier(creature, "con")
        if hit_points.current <= -min(hit_points.maximum, body):
            impose(creature, BEYOND_REVIVAL, source="death")
