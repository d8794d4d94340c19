"""The plays that are no attack with a weapon: maneuvers, and whatever else targets a foe."""

import math

from vambrace.components.conditions import HELPLESS
from vambrace.components.creature import WIDTHS, Creature
from vambrace.encounters.tactics.gains.play import Play
from vambrace.encounters.tactics.gains.remembered import Match, other_actions
from vambrace.encounters.tactics.gains.repertoire.arms import CLOSE_RANGE, band_of, weapons_at_hand
from vambrace.encounters.tactics.gains.repertoire.mirror import (
    LEAST_GAIN,
    gain_of_actions,
    mirrored,
)
from vambrace.encounters.tactics.gains.repertoire.targets import as_target, disarmed
from vambrace.formats.measures import SQUARE

_BANDS = (5, 10, 15, 30, 60, 120)
"""Feet. A host's action may have any range."""
_WORTH_A_TRY = 0.5
"""Of the gain to beat, what an action must show against the actor's own image."""


def actions_beating(match: Match, to_beat: float) -> list[Play]:
    """Ours are tried only if one does well enough against the actor's own image."""
    is_ours, foe = not match.rulebook.has_plugins, match.foe
    sheet = match.actor.likeness.part(Creature)
    reach = sheet.reach
    if is_ours and CLOSE_RANGE < match.feet <= 2 * (sheet.speed + SQUARE) + reach:
        # What carries it to the foe, as a trample does, gains as much from farther off.
        nearer = actions_beating(match._replace(feet=CLOSE_RANGE), to_beat)
        return [each for each in nearer if each.moves]
    band = band_of(match.feet, (SQUARE, max(SQUARE, reach), CLOSE_RANGE) if is_ours else _BANDS)
    if band is None:
        return []
    # Our own actions heed no lesser condition.
    if is_ours and not (foe.conditions and HELPLESS in foe.conditions.marks()):
        foe = foe._replace(conditions=None)
    match = match._replace(foe=as_target(foe, may_strike_back=True), feet=band)
    # Its own image cannot show what it could do to one who is smaller, such as to trample.
    is_larger = WIDTHS.get(sheet.size, 1) > WIDTHS.get(foe.likeness.part(Creature).size, 1)
    to_beat, image = max(to_beat, LEAST_GAIN), mirrored(match)
    if not weapons_at_hand(match.foe):
        image = image._replace(foe=disarmed(image.foe))
    if is_ours and not is_larger and gain_of_actions(image) < _WORTH_A_TRY * to_beat:
        return []
    # Rounded down, so that like matches share one search.
    floor = 2 ** math.floor(math.log2(to_beat))
    return [each for each in other_actions(match, floor).plays if each.gain > to_beat]
