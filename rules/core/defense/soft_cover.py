"""The cover that one creature gives another."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from vambrace.rules.core.defense.cover import Cover
from vambrace.rules.kit.actions import combatants, is_hidden
from vambrace.rules.kit.attacks import ATTACK_PLANNED, DEFENSE, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.conditions import ABSENT, HELPLESS
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.space import Position, Square


def _corners(x: int, y: int) -> list[Square]:
    return list(product((x, x + 1), (y, y + 1)))


def _crosses(start: Square, end: Square, space: Position) -> bool:
    """Whether the line between two grid corners passes through the inside of `space`."""
    (x0, y0), (x1, y1) = start, end
    left, top, right, bottom = space.x, space.y, space.x + space.width, space.y + space.width
    if max(x0, x1) <= left or min(x0, x1) >= right or max(y0, y1) <= top or min(y0, y1) >= bottom:
        return False
    sides = [
        (x - x0) * (y1 - y0) - (y - y0) * (x1 - x0) for x in (left, right) for y in (top, bottom)
    ]
    return min(sides) < 0 < max(sides)


def _lies_between(space: Position, one: Position, other: Position) -> bool:
    return (
        min(one.x, other.x) - space.width < space.x < max(one.x + one.width, other.x + other.width)
        and min(one.y, other.y) - space.width
        < space.y
        < max(one.y + one.width, other.y + other.width)
        and min(one.elevation, other.elevation) < space.elevation + SQUARE * space.width
    )


@lru_cache(20_000)
def _has_clear_lines(origin: Position, target: Position, spaces: tuple[Position, ...]) -> bool:
    """Whether some corner of the attacker sees all four of some square of the target."""
    starts = product(*((at, at + origin.width) for at in (origin.x, origin.y)))
    return any(
        not any(_crosses((x, y), end, space) for end in _corners(*square) for space in spaces)
        for (x, y), square in product(starts, target.squares)
    )


def is_screened(origin: Position, at: Position, spaces: Iterable[Position]) -> bool:
    """Whether creatures in these spaces give cover against an attack from `origin`."""
    between = [it for it in spaces if _lies_between(it, origin, at) and it not in (origin, at)]
    return bool(between) and not _has_clear_lines(origin, at, tuple(between))


class SoftCover(Rule, frozen=True):
    """Any creature in the way gives cover against a shot, or a blow from beyond the next square."""

    id = "core.soft-cover"
    needs = (Cover.id,)
    needs_map = True
    ruling = (
        "It is in the way if, from the attacker's best corner, a line to a corner of the target "
        "passes through its space. The helpless, the hidden and those who stand a whole height "
        "below both give none. It does not add to other cover."
    )

    bonus: int = 4

    @ATTACK_PLANNED.reacts(unless="at-square")
    def screen(self, strike: Strike) -> None:
        if strike.distance <= SQUARE:
            return
        spaces = (
            each[Position]
            for each in combatants(strike.fight)
            if each is not strike.actor
            and each is not strike.target
            and each.marks.isdisjoint((HELPLESS, ABSENT))
            and not is_hidden(each)
        )
        if is_screened(strike.actor[Position], strike.at, spaces):
            strike.add_traits("cover", "soft-cover")

    @DEFENSE.adds(when="soft-cover", stage="bonus")
    def soft_cover(self, strike: Strike) -> int:
        return self.bonus if strike.cover == "none" else 0
