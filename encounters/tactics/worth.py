"""Rough guesses, in hit points, at what a feature or a weapon would do. They never roll."""

from vambrace.components.conditions import CANNOT_ACT, OUT
from vambrace.components.creature import Creature, HitPoints
from vambrace.components.gear import Weapon
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Entity
from vambrace.rules.core.resistances.immunity import immunity_to
from vambrace.rules.core.wounds.health import Health
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.effects.definitions import Effect
from vambrace.systems.abilities import ability_modifier
from vambrace.systems.condition.states import imposable_in
from vambrace.systems.hands import ready_weapons
from vambrace.systems.lookup import are_allies

_HITS, _TOUCHES, _FAILS_SAVE = 0.6, 0.8, 0.5
_HINDERED, _HELPED, _RAISED = 5, 2, 15
_FRIENDLY_FIRE = 2
"""Harm to an ally counts this many times."""


def _average(dice: Dice) -> float:
    return (dice.maximum + dice.total([1] * len(dice.sides))) / 2


def _pools(creature: Entity) -> tuple[int, int]:
    """What it has left, and its most."""
    pools = [each for each in (creature.get(HitPoints), creature.get(Health)) if each]
    return sum(each.current for each in pools), sum(each.maximum for each in pools)


def worth_of_weapons(actor: Entity) -> float:
    """A round's blows with its first weapon, or with all its natural ones."""
    ready, strength = ready_weapons(actor), ability_modifier(actor, "str")
    natural = [each for each in ready if "natural" in each.marks and "bare-hands" not in each.marks]
    used = natural if ready and ready[0] in natural else ready[:1]
    blows = sum(max(1, _average(each[Weapon].damage) + strength) for each in used)
    # Natural weapons after the first mostly strike at a penalty.
    blows *= 0.7 if used[1:] else 1
    repeats = 1 if used is natural else 1 + max(0, actor[Creature].base_attack - 1) // 5
    return _HITS * blows * repeats


def worth_to(borne: Borne, target: Entity) -> float:
    """What one working of the feature on the target gains its user's side."""
    feature = borne.definition
    if immunity_to(target, feature.traits) or not borne.holds(feature.only, target):
        return 0
    effects = [each for each in feature.effects if borne.holds(each.when, target)]
    is_user = target is borne.creature
    help_, harm = 0.0, 0.0
    for effect in (each for each in effects if is_user or each.to == "target"):
        help_ += _help(borne, effect, target)
        harm += _harm(borne, effect, target) * (_FAILS_SAVE if effect.save else 1)
    if feature.attack:
        harm *= _TOUCHES if feature.attack in ("melee-touch", "ranged-touch") else _HITS
    if feature.save:
        harm *= (1 + _FAILS_SAVE) / 2 if feature.passed == "half" else _FAILS_SAVE
    if are_allies(borne.creature, target):
        return help_ - _FRIENDLY_FIRE * harm
    return 0 if OUT in target.marks else min(harm, max(1, _pools(target)[0])) - help_


def _amount(borne: Borne, effect: Effect, dice: Dice, target: Entity) -> float:
    return _average(dice) * borne.number(effect.times, target) + borne.number(effect.add, target)


def _is_hostile(borne: Borne, effect: Effect) -> bool:
    """A condition is taken for a harm if its bearer would want to avoid it."""
    feature = borne.definition
    harms = feature.attack or feature.save or effect.save or feature.affects == "foes"
    return bool(harms or any(each.damage for each in feature.effects))


def _harm(borne: Borne, effect: Effect, target: Entity) -> float:
    left = max(0, _pools(target)[0])
    if effect.damage and not immunity_to(target, [effect.type]):
        return _amount(borne, effect, effect.damage, target)
    if effect.ability_damage:
        return _amount(borne, effect, effect.ability_damage, target)
    if effect.kill:
        return left
    name = effect.condition
    if not name or not _is_hostile(borne, effect) or name in target.marks:
        return 0
    condition = imposable_in(target.fight).get(name)
    if condition is None or immunity_to(target, [name]) or CANNOT_ACT in target.marks:
        return 0
    if OUT in condition.implies:
        return left
    return 2 * _HINDERED if CANNOT_ACT in condition.implies else _HINDERED


def _help(borne: Borne, effect: Effect, target: Entity) -> float:
    left, most = _pools(target)
    if effect.heal and 3 * left <= most:
        healed = min(_amount(borne, effect, effect.heal, target), most - left)
        return healed + _RAISED * (OUT in target.marks and left <= 0)
    is_boon = effect.condition and not _is_hostile(borne, effect) and OUT not in target.marks
    return _HELPED if is_boon and effect.condition not in target.marks else 0
