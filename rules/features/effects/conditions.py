"""The effects `condition` and `lift`, and the saves that a condition allows each round."""

from msgspec import Struct

from vambrace.rules.features.bearing import set_condition_parameters
from vambrace.rules.features.definitions import parameter_name
from vambrace.rules.features.effects.amounts import roll_seconds
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.saves import resists
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.checks import roll_amount
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    GONE,
    conditions_of,
    declare_condition,
    imposable_in,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import COMBATANT
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.kit.turns import TURN_STARTING

_RECOVERING = declare_condition(
    "recovering", "It has spent its turn on breaking free of a condition.", (CANNOT_ACT,)
)


class Struggle(Struct, frozen=True):
    condition: str
    source: str
    user: str
    save: str
    dc: int
    traits: tuple[str, ...] = ()


class Struggles(Component, frozen=True, tag="struggles"):
    """The conditions against which a creature saves again on each of its turns."""

    against: tuple[Struggle, ...]


def give_condition(use: Use, effect: Effect) -> None:
    assert effect.condition is not None
    target, seconds = use.target, None
    if effect.duration is not None:
        seconds = roll_seconds(use, effect.duration, times=use.number(effect.times))
        if not seconds:
            return
    condition = imposable_in(use.fight).get(effect.condition)
    if condition is None:
        return
    values = {parameter_name(key): use.number(each) for key, each in effect.parameters.items()}
    if effect.amount:
        bonus = use.number(effect.add)
        values["amount"] = roll_amount(use.actor, effect.amount, use.name, bonus=bonus)
    if values:
        set_condition_parameters(target, condition.name, values)
    impose(target, condition, seconds, source=use.rule)
    if effect.repeat_save and (save := effect.save or use.save):
        traits = tuple(sorted(map(str, use.traits)))
        new = Struggle(effect.condition, use.rule, use.actor.name, save, use.dc, traits)
        old = target[Struggles].against if Struggles in target else ()
        kept = [each for each in old if (each.condition, each.source) != (new.condition, use.rule)]
        target.set(Struggles((*kept, new)))


def lift_conditions(use: Use, effect: Effect) -> None:
    for name in effect.lift:
        lift(use.target, name)


class RepeatedSaves(Rule, frozen=True):
    """A condition with `repeat_save` allows its save again as each of the victim's turns comes."""

    id = "core.repeated-saves"
    rolls_for = ("duration",)
    ruling = "If the condition keeps the victim from acting, breaking free takes that turn."

    @TURN_STARTING.reacts(when=Struggles)
    def save_again(self, creature: Entity) -> None:
        kept = tuple(each for each in creature[Struggles].against if _goes_on(creature, each))
        if kept:
            creature.set(Struggles(kept))
        else:
            creature.remove(Struggles)


def _goes_on(creature: Entity, struggle: Struggle) -> bool:
    fight, which = creature.fight, (struggle.condition, struggle.source)
    held = [each for each in conditions_of(creature) if (each.name, each.source) == which]
    if not held or GONE in creature.marks:
        return False
    user = fight.scene.owned(COMBATANT).get(struggle.user, creature)
    if not resists(creature, user, struggle.save, struggle.dc, *struggle.traits):
        return True
    lift(creature, *which)
    if CANNOT_ACT in held[0].implies:
        impose(creature, _RECOVERING, ROUND, anchor=creature)
    return False
