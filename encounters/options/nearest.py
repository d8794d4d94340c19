"""Bounds the work of `options` in a crowd. What is left out can still be sent."""

from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.world import Entity

MAX_TARGETS = 100
"""Of one command."""
MAX_TRIES = 2_500
"""Of one command's targets times its other choices, such as foes times allies to aid."""


def nearest(actor: Entity, targets: list[Entity], choices: int = 1) -> list[Entity]:
    """As many as the bounds allow if each is tried with so many choices, in the order given."""
    most = min(MAX_TARGETS, max(1, MAX_TRIES // max(1, choices)))
    if len(targets) <= most or not has_map(actor.fight):
        return targets[:most]
    here = actor[Position]
    kept = set(sorted(targets, key=lambda each: span(here, each[Position]))[:most])
    return [each for each in targets if each in kept]
