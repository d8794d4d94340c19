"""Moves that a creature is driven to, for the tactics."""

from collections.abc import Callable, Iterator
from itertools import islice

from vambrace.rules.kit.actions import are_allies, combatants, knows_of
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.conditions import OUT
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import Move, Router, speed_of, walking_range
from vambrace.rules.kit.space import Position, has_map, span
from vambrace.rules.kit.turns import Turn

_SEARCHED = 1500
_FOES_HEEDED = 8


def others_by_distance(creature: Entity) -> list[Entity]:
    """Those whom it knows of and who still fight, the nearest first."""
    others = [
        each
        for each in combatants(creature.fight)
        if each is not creature and OUT not in each.marks and knows_of(creature, each)
    ]
    return sorted(others, key=lambda each: span(creature[Position], each[Position]))


def nearest_foes(creature: Entity) -> list[Entity]:
    foes = (each for each in others_by_distance(creature) if not are_allies(creature, each))
    return list(islice(foes, _FOES_HEEDED))


def move_away(creature: Entity) -> Iterator[Move]:
    """The move that takes it farthest from its foes, if any gains ground."""
    places = [foe[Position] for foe in nearest_foes(creature)]
    reach = walking_range(creature, speed_of(creature))
    if not has_map(creature.fight):
        return iter([Move(creature.name, distance=reach)] if reach >= SQUARE else [])
    return _best_move(creature, reach, lambda at: min((span(at, it) for it in places), default=0))


def move_toward(creature: Entity, other: Entity) -> Iterator[Move]:
    """One move action's worth, if it gets nearer."""
    if not has_map(creature.fight):
        return iter(())
    speed = speed_of(creature)
    reach = min(speed, walking_range(creature, speed))
    return _best_move(creature, reach, lambda at: -span(at, other[Position]))


def _best_move(creature: Entity, feet: int, worth: Callable[[Position], int]) -> Iterator[Move]:
    router = Router(creature, creature.fight.scene[Turn].diagonals)
    here, start = router.position, router.start[0]
    found = (node[0] for _, node, _ in islice(router.explore(router.start, feet), _SEARCHED))
    ends = [start, *filter(router.can_stop, found)]
    best = max(ends, key=lambda at: worth(Position(at[0], at[1], here.elevation, here.width)))
    if best != start:
        yield Move(creature.name, to=best)
