"""A fight with no map: nobody has a square, and an action states what a map would give."""

from typing import NoReturn

from msgspec import Struct

from vambrace.components.creature import Creature
from vambrace.ecs.commands import Degree
from vambrace.ecs.fight import Fight, NoMap
from vambrace.ecs.world import Entity
from vambrace.formats.measures import SQUARE


def has_map(fight: Fight) -> bool:
    """False if the scenario has `map = "none"`."""
    return NoMap not in fight.scene.marks


def require_map(fight: Fight, what: str) -> None:
    """Reject the command if the fight has no map."""
    if NoMap in fight.scene.marks:
        fight.reject("needs-map", "{what} needs a map, and this fight has none", what=what)


class Statement(Struct, frozen=True):
    """What an action states. Its facts hold between `actor` and each of `subjects`."""

    actor: Entity | None = None
    subjects: tuple[Entity, ...] = ()
    """The action's `target`, or with none its `targets`."""
    distance: int | None = None
    travel: int | None = None
    """The `distance` of an action that moves its actor."""
    cover: Degree = "none"
    concealment: Degree = "none"
    flanking: bool = False
    into_melee: bool = False
    targets: tuple[Entity, ...] = ()
    openings: tuple[Entity, ...] = ()
    flanked_by: tuple[Entity, ...] = ()


_NOTHING = Statement()


def statement_of(fight: Fight) -> Statement:
    """What the action that is under way states. On a map, or between actions, nothing."""
    return fight.statement if isinstance(fight.statement, Statement) else _NOTHING


def stated(actor: Entity, target: Entity) -> Statement:
    """What is stated of `target`, as `actor` sees it. The scene stands for an area."""
    said = statement_of(actor.fight)
    if target is said.actor and actor in said.flanked_by:
        return Statement(actor, (target,), flanking=True)
    holds = actor is said.actor and (target in said.subjects or not target.name)
    return said if holds else _NOTHING


def stated_feet(one: Entity, other: Entity) -> int | None:
    """The distance that is stated between the two, if any is."""
    if one is other:
        return 0
    feet = stated(one, other).distance
    return stated(other, one).distance if feet is None else feet


class Unplaced(Struct, frozen=True):
    """What `creature[Position]` gives with no map. It can be measured from, and has no square."""

    creature: Entity
    presumed: int | None = None
    """How far off it is from its attacker, if no distance is stated."""

    def feet_to(self, other: object) -> int:
        """As stated, or else close enough to touch."""
        if not isinstance(other, Unplaced):
            self._refuse()
        for feet in (stated_feet(self.creature, other.creature), other.presumed, self.presumed):
            if feet is not None:
                return feet
        sheet = self.creature.get(Creature)
        return min(SQUARE, sheet.reach) if sheet else SQUARE

    def _refuse(self) -> NoReturn:
        self.creature.fight.reject("needs-map", "that takes a square, and this fight has no map")

    x = y = elevation = width = squares = property(_refuse)
