"""The effect `maneuver`: a free try, which needs no touch attack and gives no opening."""

from vambrace.rules.core.maneuvers.effects import Maneuver, plan_maneuver
from vambrace.rules.core.maneuvers.opposed import (
    AFTER_HIT,
    MANEUVER,
    MANEUVER_ALLOWED,
    attempt_maneuver,
)
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.basics import Rejected
from vambrace.rules.kit.conditions import CANNOT_ACT


def try_maneuver(use: Use, effect: Effect) -> None:
    assert effect.maneuver is not None
    actor, fight = use.actor, use.fight
    command = Maneuver(actor.name, use.target.name, effect.maneuver)
    try:
        gambit = plan_maneuver(actor, command, MANEUVER.names(fight))
    except Rejected:
        return
    gambit.add_traits(gambit.kind, AFTER_HIT, *effect.traits)
    if CANNOT_ACT not in actor.marks and not MANEUVER_ALLOWED.objection(gambit):
        attempt_maneuver(gambit)
