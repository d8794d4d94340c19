"""What the built-in tactics presume in a fight with no map, where nobody states anything."""

from vambrace.components.conditions import OUT
from vambrace.components.creature import Creature
from vambrace.ecs.world import Entity
from vambrace.systems.lookup import combatants

FEET_FOR_EACH_CAUGHT = {"burst": 5, "cone": 10, "line": 30}


def facing_first(actor: Entity, others: list[Entity]) -> list[Entity]:
    """The sides pair off in the order of their ids, so that not all strike at one foe."""
    side = actor[Creature].side
    line = [
        each
        for each in combatants(actor.fight)
        if each is actor or (each[Creature].side == side and OUT not in each.marks)
    ]
    place = line.index(actor) % len(others) if others else 0
    return others[place:] + others[:place]


def number_caught(shape: str, feet: int) -> int:
    """How many creatures an area of this size is taken to catch."""
    return max(1, -(-feet // FEET_FOR_EACH_CAUGHT[shape]))
