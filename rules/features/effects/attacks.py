"""The effect `attack`: another attack with a weapon, which costs no action."""

from vambrace.rules.features.effects.definitions import SAME_WEAPON, Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.attacks import plan_strike
from vambrace.rules.kit.basics import Entity, Rejected
from vambrace.rules.kit.conditions import CANNOT_ACT, GONE
from vambrace.rules.kit.gear import WEAPON, ready_weapons

MAX_ATTACKS = 20
EXTRA_ATTACK = "extra-attack"


def attack_again(use: Use, effect: Effect) -> None:
    actor, target, fight = use.actor, use.target, use.fight
    if (times := use.number(effect.times)) > MAX_ATTACKS:
        fight.reject(
            "too-many",
            "{feature} makes {times:,} attacks; the limit is {limit}",
            feature=use.name,
            times=times,
            limit=MAX_ATTACKS,
        )
    for _ in range(times):
        weapon = _weapon(use, effect.attack)
        if weapon is None or CANNOT_ACT in actor.marks or GONE in target.marks:
            return
        try:
            strike = plan_strike(actor, target, weapon, EXTRA_ATTACK, *effect.traits)
        except Rejected:
            fight.rule = use.rule
            return
        # It is no part of the turn's series, and takes none of that series' penalties.
        strike.drop_traits("iterative")
        strike.number = 0
        if added := use.number(effect.add):
            strike.add(added, use.name)
        fight.settle(strike)


def _weapon(use: Use, name: str | None) -> Entity | None:
    if name != SAME_WEAPON:
        return use.actor.owned(WEAPON).get(name or "")
    if use.strike and use.strike.actor is use.actor and not use.own_strike:
        return use.strike.weapon
    return next(iter(ready_weapons(use.actor)), None)
