"""The base attack bonus, or whatever a book puts in its place."""

from vambrace.rules.kit.basics import NO_MARKS, Entity, Mechanic, Situation
from vambrace.rules.kit.creatures import Creature


class Discipline(Situation, eq=False):
    """`actor` fights with weapons of this `skill`."""

    skill: str


PROWESS = Mechanic[Discipline, int](
    "prowess", "What stands for the base attack bonus, outside an attack roll.", required=False
)


def prowess(creature: Entity, skill: str) -> int:
    """What its training adds to an attack with this skill: base attack, unless a rule owns it."""
    if not PROWESS.has_owner(creature.fight):
        return creature[Creature].base_attack
    return PROWESS.run(Discipline(creature.fight, creature, creature, NO_MARKS, skill))
