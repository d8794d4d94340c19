"""The actions of a turn."""

from vambrace.rules.kit import TURN_BUDGET, Budget, Count, Entity, Rule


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
