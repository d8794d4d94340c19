"""The effects `push` and `steps`."""

from vambrace.rules.core.wounds.damage_threshold import SETBACK, Setback
from vambrace.rules.features.effects.definitions import Effect
from vambrace.rules.features.effects.use import Use
from vambrace.rules.kit.movement import push


def push_away(use: Use, effect: Effect) -> None:
    assert effect.push is not None
    source = use.other if effect.to == "self" else use.actor
    if source is not None:
        push(use.target, source, use.number(effect.push))


def push_down_the_track(use: Use, effect: Effect) -> None:
    assert effect.steps is not None
    SETBACK.fire(Setback(use.fight, use.actor, use.target, use.traits, use.number(effect.steps)))
