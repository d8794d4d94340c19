"""Lying down to shoot, where that hinders the foes' shots more than one's own."""

from vambrace.components.gear import Weapon
from vambrace.encounters.tactics.turn.ground import Ground
from vambrace.encounters.tactics.turn.survey import FOE_SPEED
from vambrace.formats.measures import SQUARE
from vambrace.systems.hands import held_weapons


def lies_low(ground: Ground) -> bool:
    """Whether it is in an exchange of shots, with no blade near enough to catch it down."""
    survey = ground.survey
    lying, foes = survey.modifiers.lying, survey.foes
    if not (lying and survey.style.cover and survey.style.keep_away):
        return False
    held = [each[Weapon] for each in held_weapons(survey.actor)]
    if not held or not held[0].ranged:
        return False
    if lying.ranged_skills is not None and held[0].skill not in lying.ranged_skills:
        return False
    if any(foe.gap <= (2 * SQUARE if foe.arms.shoots else 2 * FOE_SPEED) for foe in foes):
        return False
    shooters = (each for each in foes if each.arms.shoots)
    return any(ground.sight(survey.here, each.at, True) is not None for each in shooters)
