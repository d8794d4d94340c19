"""Movement that a creature does not choose."""

from vambrace.components.grid.geometry import side_of
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.world import Entity
from vambrace.systems.lookup import are_allies
from vambrace.systems.movement.hooks import Journey
from vambrace.systems.movement.routes import Router, occupants, squares_to

_ASIDE_FEET = 30


def _forced_journey(creature: Entity) -> Journey:
    fight, traits = creature.fight, combined(NO_MARKS, "pushed")
    return Journey(fight, creature, creature, traits, "pushed", fight.rule, forced=True)


def push(creature: Entity, away_from: Entity, feet: int) -> None:
    """Move a creature straight away from another until something stops it. It does not provoke."""
    fight, journey = creature.fight, _forced_journey(creature)
    if not has_map(fight):
        journey.feet = feet
        if feet > 0:
            fight.settle(journey)
        return
    router = Router(creature)
    across, down = side_of(creature[Position], away_from[Position])
    node = router.start
    while across or down:
        square = (node[0][0] + across, node[0][1] + down)
        step = router.step(node, square, may_drop=True)
        if step is None or journey.feet + step[0] > feet or not router.can_stop(square):
            break
        journey.feet, node = journey.feet + step[0], step[1]
        journey.path.append(square)
    if journey.path:
        fight.settle(journey)


def move_off_foes(creature: Entity) -> None:
    """Move one who has landed on an active foe to the nearest free square, if one is near."""
    at = creature.get(Position)
    if at is None or not any(
        each[Position].elevation == at.elevation and not are_allies(creature, each)
        for each in occupants(creature, (at.x, at.y))
    ):
        return
    router, journey = Router(creature), _forced_journey(creature)
    for feet, node, trail in router.explore(router.start, _ASIDE_FEET):
        if not occupants(creature, node[0]):
            journey.feet, journey.path = feet, squares_to(node, trail)
            creature.fight.settle(journey)
            return
