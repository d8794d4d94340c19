"""What a diagonal step costs."""

from typing import Annotated

from msgspec import Meta

from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.space import DIAGONALS, Diagonals


class DiagonalSteps(Rule, frozen=True):
    """Diagonal steps cost 5 and 10 feet in turn. The count runs on through the whole turn."""

    id = "core.diagonals"

    first: Annotated[int, Meta(ge=5, le=10)] = 5
    second: Annotated[int, Meta(ge=5, le=10)] = 10

    @DIAGONALS.owns()
    def costs(self, scene: Entity) -> Diagonals:
        return self.first, self.second
