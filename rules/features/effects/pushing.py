"""The effect `push`."""

from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.movement import push


def push_away(use: Use, effect: Effect) -> None:
    assert effect.push is not None
    push(use.target, use.actor, use.number(effect.push))
