"""Grenades and shells: where they land, and their burst."""

from vambrace.rules.core.firearms.area_saves import SQUARE_ATTACKED, Area, damage_area, hits_square
from vambrace.rules.core.firearms.areas import Blast, use_up
from vambrace.rules.core.firearms.shooting import increment_of
from vambrace.rules.kit.attacks import LOBBED, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import Dice, Rolled, report_roll
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.measures import SQUARE, Count
from vambrace.rules.kit.space import Position, Square, board_of, has_map, middle

Corners = tuple[Square, ...]
"""Grid points counted from a square's top left corner, clockwise from the north."""

_OWN: Corners = ((0, 0), (1, 0), (1, 1), (0, 1))
_NEAR: Corners = ((0, -1), (1, -1), (2, 0), (2, 1), (1, 2), (0, 2), (-1, 1), (-1, 0))
_FAR: Corners = (
    *((0, -2), (1, -2), (2, -1), (3, 0), (3, 1), (2, 2)),
    *((1, 3), (0, 3), (-1, 2), (-2, 1), (-2, 0), (-1, -1)),
)


class BlastSave(WeaponFields, frozen=True, tag="blast-save"):
    reflex_dc: int


class Landed(Rolled, tag="landed"):
    weapon: str
    at: list[int]
    corner: list[int]
    """The grid point: the top left corner of the square with these numbers."""
    told = "{actor}'s {weapon} lands at {at:square}[ ({roll})]."
    public = ("weapon", "at", "corner")
    felt = True


def scatter(strike: Strike, near_increments: int) -> tuple[Position, Square]:
    """Roll the square in which a shot comes down, and the corner of it."""
    fight, at, board = strike.fight, strike.at, board_of(strike.fight)
    is_near = strike.distance <= near_increments * increment_of(strike)
    corners = _OWN if strike.hit else _NEAR if is_near else _FAR
    dice = Dice(f"d{len(corners)}")
    roll = fight.roll(dice, strike.actor, "scatter")
    across, down = corners[roll.total - 1]
    square = at.x + across - (across > 0), at.y + down - (down > 0)
    if not board.holds(*square) or board.blocked((*middle((at.x, at.y)), *middle(square))):
        square, across, down = (at.x, at.y), across > 0, down > 0
    corner = at.x + across, at.y + down
    event = Landed(dice.text, roll.faces, [], roll.total, strike.weapon.name, [*square], [*corner])
    report_roll(fight, event, roll, strike.actor)
    return Position(*square, board.ground(square).elevation), corner


class Explosives(Rule, frozen=True):
    """A weapon with a `radius` bursts at a corner of a square. A Reflex save halves its damage.

    Within one range increment it needs no attack roll. On a hit a d4 picks the corner. A miss
    lands a square off (d8) within three increments, and two squares off (d12) beyond.
    """

    id = "core.explosives"
    rolls_for = ("scatter", "reflex")
    needs = ("core.area-saves",)
    ruling = (
        "The dice count clockwise from the north. A wall or the map's edge keeps a miss in its "
        "square. Walls stop the burst, and cover is judged from where it lands. A thrown weapon "
        "is used up. With no map nothing scatters: it catches the `targets` that are stated."
    )

    sure_increments: Count = 1
    near_increments: Count = 3
    dc: int = 15
    """For a weapon that states no `reflex_dc`."""
    saved_percent: Count = 50

    @SQUARE_ATTACKED.reacts(when=Blast)
    def burst(self, strike: Strike) -> None:
        weapon = strike.weapon
        is_sure = strike.distance <= self.sure_increments * increment_of(strike)
        strike.hit = (is_sure and LOBBED not in strike.traits) or hits_square(strike)
        reach, landing, block = weapon[Blast].radius - SQUARE, strike.at, strike.at
        if has_map(strike.fight):
            landing, (x, y) = scatter(strike, self.near_increments)
            block = landing if reach < 0 else Position(x - 1, y - 1, landing.elevation, 2)
        use_up(strike)
        dc = weapon[BlastSave].reflex_dc if BlastSave in weapon else self.dc
        damage_area(strike, Area(block, dc, self.saved_percent, max(0, reach), landing))
