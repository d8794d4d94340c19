"""The effects `damage` and `kill`."""

from vambrace.rules.core.wounds.dying import kill
from vambrace.rules.features.effects.amounts import roll_for_hit, roll_once
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.attacks import send_riders
from vambrace.rules.kit.basics import combined
from vambrace.rules.kit.damage import Blow, Harm


def deal_damage(use: Use, effect: Effect) -> None:
    """It meets the armor over the part that a blow has struck, or else the suit."""
    assert effect.damage is not None
    target, strike = use.target, use.strike
    multiplier = strike.multiplier if strike and use.own_strike else 1
    modified = use.unmodified.pop() if use.unmodified and effect.to == "target" else None
    if modified:
        amount = roll_for_hit(use, effect, effect.damage, modified)
    else:
        amount = roll_once(use, effect, effect.damage, "damage", multiplier)
    if use.halved:
        amount //= 2
    if amount:
        part = strike.part if strike and strike.target is target else None
        traits = combined(use.traits, effect.type)
        harm = Harm(use.fight, use.actor, target, traits, amount, effect.type, part)
        harm.source = use.rule
        use.fight.settle(Blow(harm))
    if modified:
        send_riders(modified)


def slay(use: Use, effect: Effect) -> None:
    kill(use.target)
