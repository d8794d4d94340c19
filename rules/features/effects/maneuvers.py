"""The effect `maneuver`: a free try, which needs no touch attack and gives no opening."""

from vambrace.rules.core.attacks.opposed_rolls import opposing_strike
from vambrace.rules.core.maneuvers.effects import Gambit, Maneuver, plan_maneuver
from vambrace.rules.core.maneuvers.opposed import (
    AFTER_HIT,
    MANEUVER,
    MANEUVER_ALLOWED,
    attempt_maneuver,
    maneuver_weapon,
)
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import NoEffect, Use
from vambrace.rules.kit.basics import Rejected
from vambrace.rules.kit.conditions import CANNOT_ACT


def try_maneuver(use: Use, effect: Effect) -> None:
    if gambit := _planned(use, effect):
        attempt_maneuver(gambit)
    else:
        use.fight.rule = use.rule
        use.fight.emit(NoEffect(use.name, actor=use.actor.name, target=use.target.name))


def _planned(use: Use, effect: Effect) -> Gambit | None:
    assert effect.maneuver is not None
    actor, fight = use.actor, use.fight
    command = Maneuver(actor.name, use.target.name, effect.maneuver)
    try:
        gambit = plan_maneuver(actor, command, MANEUVER.names(fight))
    except Rejected:
        return None
    gambit.add_traits(gambit.kind, AFTER_HIT, *effect.traits)
    weapon = maneuver_weapon(actor, gambit.kind)
    if weapon and CANNOT_ACT not in actor.marks and not MANEUVER_ALLOWED.objection(gambit):
        gambit.strike = opposing_strike(actor, use.target, weapon, "maneuver")
        return gambit
    return None
