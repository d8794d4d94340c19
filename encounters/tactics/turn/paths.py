"""Ways to a square, and the openings that they give."""

from itertools import islice

from vambrace.components.grid.place import Position, Square
from vambrace.encounters.tactics.turn.ground import Ground
from vambrace.encounters.tactics.turn.survey import Foe, Survey
from vambrace.systems.movement.lines import feet_along, straight_line
from vambrace.systems.movement.routes import Node, Router, squares_to

EFFORT = 40
"""The squares that one search may look at."""
ONE_BLOW = 0.8
"""Of a foe's threat, what an attack of opportunity is taken to be."""


def way_to(ground: Ground, end: Square, feet: int) -> tuple[list[Square], float] | None:
    """A path of at most `feet`, and what it provokes. It skirts threatened squares if it can."""
    router = ground.router
    path: list[Square] | None = straight_line(router.start[0], end)
    length = feet_along(router, path or [])
    if length is None or length > feet:
        path = _search(router, end, feet)
    if not path:
        return None
    cost = provoked(ground, path)
    if cost > provoked(ground, path[:1]) and (safer := _search(_Wary(ground, end), end, feet)):
        return safer, provoked(ground, safer)
    return path, cost


def provoked(ground: Ground, path: list[Square]) -> float:
    """The cost of the attacks of opportunity along a path."""
    survey, modifiers = ground.survey, ground.survey.modifiers
    close = [each for each in survey.watchful if each.gap <= each.arms.reach + 5 * len(path)]
    if not close or not (modifiers.moving_provokes or modifiers.leaving_provokes):
        return 0
    places = [survey.here, *map(ground.place, path)]
    takers = (
        foe
        for foe in close
        if any(map(foe.threatens, places[:-1]))
        and (modifiers.moving_provokes or not foe.threatens(places[-1]))
    )
    return sum(opening_for(survey, foe) for foe in takers)


def opening_for(survey: Survey, foe: Foe) -> float:
    return survey.style.caution * ONE_BLOW * foe.threat


def _search(router: Router, end: Square, feet: int) -> list[Square] | None:
    estimate = router.feet_to(Position(*end))
    for _, node, trail in islice(router.explore(router.start, feet, estimate), EFFORT):
        if node[0] == end:
            return squares_to(node, trail)
    return None


class _Wary(Router):
    """It enters no threatened square but the last."""

    def __init__(self, ground: Ground, end: Square) -> None:
        super().__init__(ground.survey.actor, ground.survey.turn.diagonals)
        self._ground, self._end = ground, end

    def step(self, node: Node, square: Square, may_drop: bool = False) -> tuple[int, Node] | None:
        place = self._ground.place(square)
        if square != self._end and any(it.threatens(place) for it in self._ground.survey.watchful):
            return None
        return super().step(node, square, may_drop)
