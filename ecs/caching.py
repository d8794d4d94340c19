"""Values that are worked out from the world, and kept until something that they read is written."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Component, Entity

T = TypeVar("T")


def cached(*reads: type[Component]) -> Callable[[Callable[[Fight], T]], Callable[[Fight], T]]:
    """Keep a function's result until a component of one of these kinds is written, on any entity.

    Name every kind that the function reads, those that make an entity exist among them.
    """

    def keep(work_out: Callable[[Fight], T]) -> Callable[[Fight], T]:
        for kind in reads:
            kind.readers = (*kind.readers, work_out)

        @wraps(work_out)
        def with_cache(fight: Fight) -> T:
            cache = fight.world.cache
            if work_out not in cache:
                cache[work_out] = work_out(fight)
            result: T = cache[work_out]
            return result

        return with_cache

    return keep


def cached_for_creature(work_out: Callable[[Entity], T]) -> Callable[[Entity], T]:
    """Keep a function's result until the creature, or anything that it owns, is written."""

    @wraps(work_out)
    def with_cache(creature: Entity) -> T:
        caches = creature.fight.world.entity_caches
        cache = caches.get(creature.path) or caches.setdefault(creature.path, {})
        if work_out not in cache:
            cache[work_out] = work_out(creature)
        result: T = cache[work_out]
        return result

    return with_cache
