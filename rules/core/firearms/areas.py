"""Who is in an area, for the rules that attack one."""

from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Entity, Fight
from vambrace.rules.kit.conditions import GONE, USELESS, declare_condition, impose
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.gear import Weapon, hold
from vambrace.rules.kit.measures import SQUARE, Reach
from vambrace.rules.kit.space import (
    Degree,
    Diagonals,
    Position,
    Square,
    Unplaced,
    board_of,
    diagonals_of,
    distance,
    has_map,
    middle,
    near,
    statement_of,
)

SPENT = declare_condition("spent", "The weapon is used up.", (USELESS,))


class Blast(WeaponFields, frozen=True, tag="blast"):
    """On a weapon that attacks a square and what is around it."""

    radius: Reach


def stated_in(area: Unplaced) -> list[Entity]:
    """With no map an area catches the action's `targets`. Advice counts on its one target."""
    centre = area.creature
    caught = (centre,) if centre.name else statement_of(centre.fight).targets
    return [each for each in caught if GONE not in each.marks]


def blast_cover(source: Position, victim: Entity) -> Degree:
    """The cover that the victim has against what spreads from `source`."""
    fight = victim.fight
    if has_map(fight):
        return board_of(fight).blast_cover(source, victim[Position])
    return statement_of(fight).cover


def caught_in(
    fight: Fight,
    centre: Position,
    feet: int,
    diagonals: Diagonals | None = None,
    source: Square | None = None,
) -> list[Entity]:
    """The living with a square within `feet` of `centre` that no wall shuts off, in map order.

    Diagonals count as they do for movement, unless `diagonals` says otherwise. Walls are judged
    from `source`, or else from the first square of `centre`.
    """
    if isinstance(centre, Unplaced):
        return stated_in(centre)
    board, steps = board_of(fight), diagonals or diagonals_of(fight)
    origin = middle(source or (centre.x, centre.y))

    def is_exposed(at: Position) -> bool:
        return any(
            distance(centre, Position(*square, level), steps) <= feet
            and not board.blocked((*origin, *middle(square)))
            for square in at.squares
            for level in range(at.elevation, at.elevation + at.width * SQUARE, SQUARE)
        )

    nearby = near(fight, centre, feet)
    return [each for each in nearby if GONE not in each.marks and is_exposed(each[Position])]


def use_up(strike: Strike) -> None:
    """A thrown charge is gone once it goes off, and leaves nothing to pick up."""
    if strike.weapon[Weapon].thrown:
        strike.add_traits("expended")
        hold(strike.actor, strike.weapon, [])
        impose(strike.weapon, SPENT)
