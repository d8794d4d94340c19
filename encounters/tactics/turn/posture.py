"""A shooter's height: lying down under fire, and flying up out of reach."""

from collections.abc import Iterator

from vambrace.components.aloft import FLYING
from vambrace.components.commands import Move
from vambrace.components.conditions import CAN_FLY, PRONE
from vambrace.components.gear import Weapon
from vambrace.components.turns import LastHarm
from vambrace.encounters.tactics.turn.advance import PATIENCE
from vambrace.encounters.tactics.turn.ground import Ground
from vambrace.encounters.tactics.turn.plans import Plan
from vambrace.encounters.tactics.turn.survey import FOE_SPEED, arms_of
from vambrace.formats.measures import SQUARE
from vambrace.systems.hands import held_weapons

FAIR_CHANCE = 0.4
"""With less of a chance to hit, it cannot spare what lying down takes from that."""


def should_drop(ground: Ground, plan: Plan) -> bool:
    """Whether to lie down before this shot. One who has cover does not."""
    survey, play = ground.survey, plan.play
    if not play.ranged or PRONE.name in survey.actor.marks or not can_lie_low(ground):
        return False
    shooter = next(each for each in survey.foes if each.arms.shoots)
    chance = (play.chance or 1) * plan.gain / play.gain
    return chance >= FAIR_CHANCE and ground.sight(shooter.at, survey.here, True) == 0


def can_lie_low(ground: Ground) -> bool:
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
    # When nobody can hit anybody, someone has to get up.
    if survey.turn.round - survey.actor.fight.scene[LastHarm].round > PATIENCE:
        return False
    if any(foe.gap <= (2 * SQUARE if foe.arms.shoots else 2 * FOE_SPEED) for foe in foes):
        return False
    shooters = (each for each in foes if each.arms.shoots)
    return any(ground.sight(survey.here, each.at, True) is not None for each in shooters)


def take_off(ground: Ground) -> Iterator[Move]:
    """A flier who can shoot rises above the reach of those who could walk up to it."""
    survey = ground.survey
    actor, here, turn = survey.actor, survey.here, survey.turn
    if CAN_FLY not in actor.marks or not (survey.style.keep_away and arms_of(actor).shoots):
        return
    tops = [
        foe.at.elevation + (foe.at.width - 1) * SQUARE + foe.arms.reach
        for foe in survey.foes
        if not (foe.arms.shoots or FLYING.name in foe.creature.marks)
        and foe.gap <= foe.arms.reach + 2 * FOE_SPEED
    ]
    if tops and here.elevation <= max(tops) and turn.move and not (turn.moved or turn.single):
        yield Move(actor.name, elevation=max(tops) + SQUARE)
