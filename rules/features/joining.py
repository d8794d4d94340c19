"""What it takes for a part of a feature to join a hook as a rule's method does."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple

from vambrace.ecs.dispatch.handlers import Gate
from vambrace.ecs.dispatch.hooks import Binding, Hook
from vambrace.rules.features.bearing import Borne
from vambrace.rules.features.names import Scope
from vambrace.rules.kit.basics import Entity, Situation
from vambrace.rules.kit.creatures import Creature


class Joint(NamedTuple):
    """`serve` is called for each time that a party to the hook bears the feature."""

    hook: Hook
    serve: Callable[[Borne, Entity | None, Any], Any]
    """Given the other party and the situation, where there are such. It may return a list."""
    when: Hashable = ()
    stage: str = ""
    defends: bool = False


Bearers = Callable[[Entity, Entity | None], Iterator[Borne]]


def method_for(joint: Joint, marks: Hashable, bearers: Bearers) -> Callable[..., Any]:
    """A handler that is gated on the bearer's `marks`. `bearers` takes a creature and a weapon."""
    serve, defends = joint.serve, joint.defends

    def handler(_rule: object, given: Situation | Entity) -> list[Any]:
        if isinstance(given, Entity):
            me, other, about, weapon = given, None, None, None
        else:
            me, other = (given.target, given.actor) if defends else (given.actor, given.target)
            about, strike = given, Scope(me, about=given).strike
            weapon = strike.weapon if strike and strike.actor is me else None
            other = other if other is not me and Creature in other else None
        if Creature not in me:
            return []
        found = list(bearers(me, weapon))
        return [each for borne in found for each in serve(borne, other, about) or ()]

    gate: Gate = {"target": marks} if defends else {"actor": marks}
    gate["when"], gate["stage"] = joint.when, joint.stage or joint.hook.stages[0]
    vars(handler)["bindings"] = [Binding(joint.hook, gate, False, None)]
    return handler
