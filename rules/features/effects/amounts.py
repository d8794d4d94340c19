"""Rolls an effect's dice, once for all whom it reaches."""

from collections.abc import Sequence

from msgspec.structs import replace

from vambrace.rules.features.effects.definitions import Effect, rolled_duration
from vambrace.rules.features.effects.use import Use
from vambrace.rules.features.tallies import RAY_DAMAGE
from vambrace.rules.kit.actions import knows_of
from vambrace.rules.kit.attacks import DamageRolled, Strike, add_riders
from vambrace.rules.kit.basics import Modifier
from vambrace.rules.kit.checks import (
    MAX_DICE,
    AmountRolled,
    Dice,
    Rolled,
    natural_of,
    report_roll,
    table_total,
)

_MAX_BONUS = 999_999


def roll_once(use: Use, effect: Effect, dice: Dice, purpose: str, multiplier: int = 1) -> int:
    """The effect's dice, `times` over and with its `add`."""
    dice = _scaled(use, dice, use.number(effect.times) * multiplier)
    added = use.number(effect.add) * multiplier
    key = id(effect), dice, added
    if key in use.rolled:
        return use.rolled[key]
    total = _roll(use, dice, added, purpose, effect.type if effect.damage else None)
    if "area" in use.traits and knows_of(use.actor, use.target):
        use.rolled[key] = total
    return total


def roll_for_hit(use: Use, effect: Effect, dice: Dice, strike: Strike) -> int:
    """The damage of a ray or a touch, with what its user's features add to an attack's."""
    multiplier = strike.multiplier
    extra: list[Modifier] = []
    RAY_DAMAGE.tally(strike, extra)
    extra = [replace(each, value=each.value * multiplier) for each in extra]
    add_riders(strike, extra)
    dice = _scaled(use, dice, use.number(effect.times) * multiplier)
    return _roll(use, dice, use.number(effect.add) * multiplier, "damage", effect.type, extra)


def roll_seconds(use: Use, duration: str, purpose: str = "duration", times: int = 1) -> int:
    dice, unit = rolled_duration(duration)
    return _roll(use, _scaled(use, dice, times), 0, purpose) * unit


def unseen(use: Use, purpose: str) -> str:
    """A player who was asked to roll against a hidden creature would learn of it."""
    return purpose if knows_of(use.actor, use.target) else f"secret-{purpose}"


def _scaled(use: Use, dice: Dice, times: int) -> Dice:
    if times * len(dice.sides) > MAX_DICE:
        cause = f"{use.name} rolls {dice} {times:,} times; one roll has at most {MAX_DICE} dice"
        use.fight.reject("too-many", cause)
    if not dice.sides:
        return Dice(str(max(0, min(dice.bonus * times, _MAX_BONUS))))
    return dice.times(max(0, min(times, _MAX_BONUS // max(1, abs(dice.bonus)))))


def _roll(
    use: Use,
    dice: Dice,
    added: int,
    purpose: str,
    damage: str | None = None,
    extra: Sequence[Modifier] = (),
) -> int:
    if not (dice.sides or extra):
        return max(0, dice.bonus + added)
    roll = use.fight.roll(dice, use.actor, unseen(use, purpose), use.rule)
    modifiers = [Modifier(use.rule, use.name, added)] if added else []
    modifiers += extra
    added += sum(each.value for each in extra)
    total = max(0, natural_of(roll, dice, use.actor, modifiers) + added)
    total = table_total(use.fight, roll, total, modifiers)
    event: Rolled = AmountRolled(dice.text, roll.faces, modifiers, total, purpose)
    if damage:
        event = DamageRolled(dice.text, roll.faces, modifiers, total, damage)
    hidden = None if knows_of(use.actor, use.target) else use.target
    report_roll(use.fight, event, roll, use.actor, hidden)
    return total
