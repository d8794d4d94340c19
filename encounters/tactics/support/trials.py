"""What the trials of help and of harm share."""

from collections.abc import Hashable

from msgspec import Struct

from vambrace.components.commands import Activate
from vambrace.components.grid.place import Position, Square
from vambrace.components.turns import Cost, Turn
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.gains.sparring import Sparring
from vambrace.systems.condition.states import conditions_of


class Result(Struct, frozen=True):
    """What one working of a way does to one creature."""

    cost: Cost
    life: float = 0
    """The share of it that is taken out of the fight or, for help, given back."""
    edge: float = 0
    """What else is gained, by the conditions that it `gives` or ends."""
    gives: frozenset[Hashable] = frozenset()
    rounds: float = 0
    later: float = 0
    """Life that comes a round later, if nothing spoils it."""
    shots: int = 0
    first: Action | None = None
    """What betters its chance, if the turn has room for it."""

    def edge_on(self, creature: Entity) -> float:
        return 0 if self.gives and self.gives <= creature.marks else self.edge


def cost_between(before: Turn, after: Turn) -> Cost:
    if after.actor != before.actor or (after.standard < before.standard and not after.move):
        return "full"
    if after.standard < before.standard:
        return "standard"
    if after.move < before.move:
        return "move"
    return "swift" if after.swift < before.swift else "free"


def is_endless(sparring: Sparring, command: Action, cost: Cost) -> bool:
    """Whether it has just been taken for free, and could be for ever. A feature states its uses."""
    if cost != "free" or isinstance(command, Activate):
        return False
    with sparring.supposing():
        return all(sparring.accepts(command) for _ in range(10))


def condition_names(creature: Entity) -> frozenset[Hashable]:
    return frozenset(each.name for each in conditions_of(creature))


def square_of(creature: Entity) -> Square:
    at = creature[Position]
    return at.x, at.y
