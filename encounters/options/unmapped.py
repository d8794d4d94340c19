"""Options in a fight with no map: moves by distance, and what a sender may state."""

from collections.abc import Hashable, Iterator
from contextlib import suppress

from vambrace.components.commands import Move
from vambrace.components.gear import WEAPON, Weapon
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action
from vambrace.ecs.errors import Rejected
from vambrace.ecs.world import Entity
from vambrace.encounters.options.rehearsal import Offer, Rehearsal
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.measures import SQUARE
from vambrace.systems.movement.hooks import GAIT
from vambrace.systems.movement.planning import new_journey, walking_range
from vambrace.systems.movement.statements import FACTS, facts_of
from vambrace.systems.usage import Usage, usages_of


def moves_by_distance(rehearsal: Rehearsal, walking: Usage) -> Iterator[Offer]:
    """Each gait as far as it goes, and a walk as far as each cost takes it."""
    actor = rehearsal.actor
    with rehearsal.runner.supposing(rehearsal.by):
        tried = list(_distances(actor, walking))
    for gait, usage, distances in tried:
        farthest: dict[Hashable, Offer] = {}
        for feet in sorted({each // SQUARE * SQUARE for each in distances}):
            info = rehearsal.run(move := Move(actor.name, gait=gait, distance=feet))
            if isinstance(info, dict):
                cost = tuple(info["cost"].items())
                farthest[cost] = move, info | {"feet": feet, "does": usage.does}
        yield from farthest.values()


def _distances(actor: Entity, walking: Usage) -> Iterator[tuple[str | None, Usage, list[int]]]:
    gaits = {gait: usages[0] for gait, usages in usages_of(actor, GAIT).items() if usages}
    left = actor.fight.scene[Turn].feet
    for gait, usage in ((None, walking), *gaits.items()):
        with suppress(Rejected):
            journey = new_journey(actor, gait)
            if journey.cost is None:
                farthest = walking_range(actor, journey.speed)
                yield gait, usage, [SQUARE, left, left + journey.speed, farthest]
            else:
                yield gait, usage, [max(SQUARE, usage.least), journey.allowance]


def facts_that_bear(actor: Entity, command: Action, info: Wire) -> list[str]:
    """Any action takes every fact. These are the ones worth asking a player for."""
    facts = {"openings"} if info["cost"] or command.travels else set()
    is_area = command.targets is not None or "area" in info or "radius" in info
    if command.travels:
        facts.add("distance")
    if is_area:
        facts |= {"targets", "distance", "cover"}
    elif getattr(command, "target", None) not in (None, actor.name):
        facts |= {"distance", "cover", "concealment", *_facts_of_blows(actor, command)}
    if "most_targets" in info:
        facts.add("targets")
    takes = (*facts_of(type(command)), "targets")
    return [name for name in FACTS if name in facts and name in takes]


def _facts_of_blows(actor: Entity, command: Action) -> Iterator[str]:
    weapon = actor.owned(WEAPON).get(getattr(command, "weapon", None) or "")
    if weapon is None or not weapon[Weapon].ranged:
        yield "flanking"
    if not command.travels and (weapon is None or weapon[Weapon].range):
        yield "into_melee"
