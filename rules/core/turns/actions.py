"""The actions of a turn."""

from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.turns import TURN_BUDGET, Budget


class Actions(Rule, frozen=True):
    """A turn has a standard action and a move action, or one full-round action.

    A larger action can be spent as a smaller one.
    """

    id = "core.actions"

    swift: Count = 0
    """Swift actions in a turn."""

    @TURN_BUDGET.owns()
    def budget(self, creature: Entity) -> Budget:
        return Budget(1, 1, self.swift)
