"""A turn that has no attack in it: closing with a foe, or letting it come."""

from collections.abc import Iterator

from vambrace.components.commands import EndTurn, Move
from vambrace.components.conditions import CANNOT_ACT, IMMOBILE, NO_RUN
from vambrace.components.grid.geometry import span
from vambrace.components.grid.place import Position
from vambrace.components.turns import LastHarm
from vambrace.ecs.commands import Command
from vambrace.encounters.tactics.approach import close_in
from vambrace.encounters.tactics.turn.paths import way_to
from vambrace.encounters.tactics.turn.plans import Plan, Planner
from vambrace.encounters.tactics.turn.survey import FOE_SPEED, Foe, Survey, arms_of
from vambrace.formats.measures import SQUARE
from vambrace.rules.core.turns.ready import HoldAction
from vambrace.systems.hands import ready_weapons
from vambrace.systems.movement.lines import straight_line

PATIENCE = 2
"""Rounds with nobody hurt, after which nobody waits."""
HELD_BLOW_PAYS = 1.3
RUN_FROM = 5
"""Times its speed. From nearer, a runner would arrive with its guard down."""


def would_wait(survey: Survey) -> bool:
    """Whether its side gains by letting the foes cross the ground."""
    scene, foes = survey.actor.fight.scene, survey.foes
    if survey.turn.round - scene[LastHarm].round > PATIENCE or not survey.style.caution:
        return False
    if arms_of(survey.actor).shoots or survey.style.targets:
        return False
    coming = [each for each in foes if not each.arms.shoots]
    if not coming or not coming[0].creature.marks.isdisjoint((CANNOT_ACT, IMMOBILE)):
        return False
    allies = [each[Position] for each in (survey.actor, *survey.allies)]
    if any(span(foe.at, ally) <= 2 * SQUARE for foe in foes for ally in allies):
        return False
    own, theirs = sum(arms_of(each).shoots for each in survey.allies), len(foes) - len(coming)
    # An even exchange of shots would never run out anyone's patience.
    return own > theirs or (own == theirs and (not own or survey.turn.round <= PATIENCE))


def is_rash(planner: Planner, plan: Plan) -> bool:
    """Whether one blow now would only hand the foes the first full attack, or several blows."""
    if not (plan.stand.gait == "walk" or plan.play.moves) or plan.play.ranged:
        return False
    nearest, *others = planner.survey.foes
    if others and nearest.gap > nearest.arms.reach + FOE_SPEED:
        return True
    close = planner.plays_at(plan.foe, planner.reaches[0])
    # A held blow costs it nothing. With none, it gives up one blow to be a full attack ahead.
    needed = HELD_BLOW_PAYS if planner.survey.modifiers.can_hold else 2
    return bool(close) and close[0].gain > needed * plan.play.gain


def wait(planner: Planner) -> Iterator[Command]:
    """Go to just beyond what the foe can walk and strike, and hold a blow for it."""
    survey, ground = planner.survey, planner.ground
    actor, turn, here = survey.actor, survey.turn, survey.here
    foe = next(each for each in survey.foes if not each.arms.shoots)
    spare = foe.gap - foe.arms.reach - FOE_SPEED - SQUARE
    if spare > planner.speed and not turn.moved and not survey.style.wards:
        line = straight_line((here.x, here.y), (foe.at.x, foe.at.y))
        ends = [it for it in line[: planner.speed // SQUARE] if ground.router.can_stop(it)]
        ways = (way_to(ground, end, planner.speed) for end in ends[::-1])
        if way := next(filter(None, ways), None):
            yield Move(actor.name, path=way[0])
        else:
            return
    if survey.style.wards and survey.wards and not turn.moved:
        yield from close_in(actor, survey.wards, SQUARE)
    is_near = foe.gap <= foe.arms.reach + 2 * FOE_SPEED
    for weapon in ready_weapons(actor)[:1] if survey.modifiers.can_hold and is_near else ():
        yield HoldAction(
            actor.name, foe.creature.name, "comes-into-reach", weapon.name, end_turn=True
        )
    yield EndTurn(actor.name)


def advance(planner: Planner, foes: list[Foe], reach: int) -> Iterator[Command]:
    """Ways to get within `reach` of one of the foes, the first for choice."""
    survey, speed = planner.survey, planner.speed
    actor, here, at = survey.actor, survey.here, foes[0].at
    is_far = survey.foes[0].gap - reach > RUN_FROM * speed > 0
    if is_far and not survey.turn.acted and NO_RUN not in actor.marks:
        line = straight_line((here.x, here.y), (at.x, at.y))
        for times in (4, 3):
            yield Move(actor.name, path=line[: times * speed // SQUARE], gait="run")
    yield from close_in(actor, [each.creature for each in foes], reach)
