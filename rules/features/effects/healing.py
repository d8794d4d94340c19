"""The effect `heal`."""

from vambrace.rules.features.effects.amounts import roll_once
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.healing import heal


def give_healing(use: Use, effect: Effect) -> None:
    assert effect.heal is not None
    amount = roll_once(use, effect, effect.heal, "healing")
    heal(use.target, amount // 2 if use.halved else amount, *use.traits)
