"""What a place is worth: the attacks that can be made from it, and those that it lies open to."""

from functools import cached_property, lru_cache

from vambrace.components.conditions import HELPLESS
from vambrace.components.grid.board import Board
from vambrace.components.grid.geometry import side_of, span
from vambrace.components.grid.place import Degree, Position, Square
from vambrace.encounters.tactics.turn.relief import Draw, drawn, draws_of
from vambrace.encounters.tactics.turn.survey import FOE_SPEED, Foe, Survey
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.defense.soft_cover import is_screened
from vambrace.systems.movement.routes import Router
from vambrace.systems.movement.space import diagonals_of

SHARE_FOR_A_POINT = 0.09
"""Of an attack's worth, what -1 takes away at about even odds."""
LEAST_EXPOSED = 0.25
"""Even out of sight, since a shooter can move."""
ON_ITS_WAY = 0.5
"""The share of a foe's threat that counts while it is a move away."""
BLOWS_MATTER = 0.3
"""To one who does not keep away, beside its own."""
BLOWS_DRIVE_OFF = 0.6
"""To one who does. A foe that it escapes still has its allies to strike."""
STRAYING = 0.01
"""The cost of each square between a protector and its ward, past the first."""


class Ground:
    """The map around one combatant, as its side knows it."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.router = Router(survey.actor, survey.turn.diagonals)
        self.board, self.diagonals = self.router.board, diagonals_of(survey.actor.fight)

    @cached_property
    def draws(self) -> list[Draw]:
        return draws_of(self.survey)

    def place(self, square: Square) -> Position:
        here = self.survey.here
        floor = self.board.footing(*square, here.width).elevation
        return Position(*square, max(floor, here.elevation * self.router.weightless), here.width)

    def sight(self, origin: Position, target: Position, ranged: bool) -> int | None:
        """What cover and fog add to an attack, or None if there is no line."""
        if self.board.featureless:
            return 0
        cover, fog = view(self.board, origin, target, ranged)
        modifiers = self.survey.modifiers
        return None if cover == "total" else modifiers.cover[cover] + modifiers.concealment[fog]

    def bonus(self, origin: Position, foe: Foe, ranged: bool) -> float | None:
        """What the places add to an attack on the foe, or None if there is no line."""
        modifiers, bonus = self.survey.modifiers, self.sight(origin, foe.at, ranged)
        if bonus is None:
            return None
        if modifiers.soft_cover and not bonus and span(origin, foe.at) > SQUARE:
            bonus = modifiers.soft_cover * is_screened(origin, foe.at, self._bodies)
        if not foe.engaged:
            return bonus
        if ranged:
            return bonus + modifiers.into_melee
        return bonus + modifiers.flanking * self.survey.style.flanking * flanks(origin, foe)

    @cached_property
    def _bodies(self) -> list[Position]:
        everyone = (*self.survey.allies, *(each.creature for each in self.survey.foes))
        return [each[Position] for each in everyone if HELPLESS not in each.marks]

    def danger(self, place: Position) -> float:
        """The actor's share of what its foes will do, were it to end its turn there."""
        survey, style = self.survey, self.survey.style
        shots = blows = 0.0
        for foe in survey.foes:
            if foe.arms.shoots:
                bonus = self.sight(foe.at, place, True) if style.cover else 0
                exposed = 0 if bonus is None else 1 + SHARE_FOR_A_POINT * bonus
                shots += foe.threat * max(LEAST_EXPOSED, exposed)
            elif (gap := span(foe.at, place)) <= foe.arms.reach:
                blows += foe.threat / (1 + len(foe.engaged))
            elif style.keep_away and not foe.engaged and gap <= foe.arms.reach + FOE_SPEED:
                blows += foe.threat * ON_ITS_WAY
        shots *= style.cover / (1 + len(survey.allies))
        blows *= BLOWS_DRIVE_OFF if style.keep_away else BLOWS_MATTER * style.caution
        straying = self._straying(place) if style.wards else 0
        return shots + blows + straying + drawn(self.draws, place)

    def _straying(self, place: Position) -> float:
        gaps = (span(place, ward[Position]) for ward in self.survey.wards)
        return STRAYING * max(0, min(gaps, default=0) // SQUARE - 1)


def flanks(place: Position, foe: Foe) -> bool:
    across, down = side_of(place, foe.at)
    return any(side_of(each, foe.at) == (-across, -down) for each in foe.engaged)


@lru_cache(100_000)
def view(board: Board, origin: Position, target: Position, ranged: bool) -> tuple[Degree, Degree]:
    return board.cover(origin, target, ranged), board.concealment(origin, target, ranged)
