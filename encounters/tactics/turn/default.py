"""The turn of every style but `mindless`."""

from collections.abc import Iterator
from itertools import chain, islice

from msgspec.structs import replace

from vambrace.components.commands import Attack, FullAttack
from vambrace.components.gear import WEAPON, Weapon
from vambrace.components.grid.geometry import span
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Turn
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.declaring import declarations_for
from vambrace.encounters.tactics.foes import nearest_foes, opening_on
from vambrace.encounters.tactics.gains.play import Cost, Play
from vambrace.encounters.tactics.mindless import mindless_turn
from vambrace.encounters.tactics.styles import style_of
from vambrace.encounters.tactics.support.plays import support_commands
from vambrace.encounters.tactics.turn.advance import advance, is_rash, wait, would_wait
from vambrace.encounters.tactics.turn.ground import Ground
from vambrace.encounters.tactics.turn.plans import Plan, Planner
from vambrace.encounters.tactics.turn.posture import can_lie_low, should_drop, take_off
from vambrace.encounters.tactics.turn.relief import may_step_back
from vambrace.encounters.tactics.turn.stated import stated_plays
from vambrace.encounters.tactics.turn.survey import Foe, Survey, arms_of
from vambrace.rules.core.movement.charge import Charge
from vambrace.rules.core.wounds.conditions import DropProne, StandUp
from vambrace.systems.advice import APPROACH_TACTICS, ATTACK_TACTICS, FOLLOW_UP_TACTICS, TACTICS
from vambrace.systems.attack.full_attack import has_several_attacks, plan_routine
from vambrace.systems.hands import ready_weapons

TRIES = 8
"""The plans that are sent before a plain attack is."""
WORTH_STAYING = 0.4
"""The share of what it could do at close quarters, below which it closes and does not shoot."""


def default_turn(actor: Entity, turn: Turn) -> Iterator[Command]:
    """What to try, the best first, short of ending the turn."""
    if turn.attacks and has_several_attacks(actor):
        yield from _follow_up(actor, turn)
    survey = None
    if turn.standard or (turn.move and not turn.attacks):
        for advice in TACTICS.answers(actor):
            if isinstance(advice, StandUp) and has_map(actor.fight):
                survey = Survey(actor, turn)
                if can_lie_low(Ground(survey)):
                    continue
            yield advice
    yield from support_commands(actor)
    if turn.standard and (survey := survey or Survey(actor, turn)).foes:
        yield from _on_a_map(Planner(survey)) if survey.mapped else _with_no_map(survey)
        yield from mindless_turn(actor, turn)
    elif turn.move and not (turn.moved or turn.attacks) and style_of(actor).keep_away:
        yield from _keep_away(actor, turn)
    elif may_step_back(actor, turn) and (step := Planner(Survey(actor, turn)).step_back()):
        yield replace(step, end_turn=True)


def _keep_away(actor: Entity, turn: Turn) -> Iterator[Command]:
    """After a spell, the move that is left."""
    if has_map(actor.fight) and (survey := Survey(actor, turn)).foes:
        yield from Planner(survey).ways_to_safety()


def _follow_up(actor: Entity, turn: Turn) -> Iterator[Command]:
    foes = nearest_foes(actor)
    for weapon in ready_weapons(actor)[:1]:
        for foe in foes:
            yield from FOLLOW_UP_TACTICS.answers(opening_on(actor, foe, weapon))
    if foes and not turn.standard:
        yield FullAttack(actor.name, foes[0].name)


def _with_no_map(survey: Survey) -> Iterator[Command]:
    found = stated_plays(survey)[:TRIES]
    if found:
        yield from declarations_for(survey.actor, found[0][2].command)
    for _, foe, play in found:
        yield from _make(survey, foe, play)


def _on_a_map(planner: Planner) -> Iterator[Command]:
    survey = planner.survey
    plans = planner.plans()
    best = next(plans, None)
    if best:
        wanted = planner.plays_at(best.foe, span(best.stand.place, best.foe.at)) or [best.play]
        yield from declarations_for(survey.actor, wanted[0].command)
    is_idle = best is None or _is_feeble(planner, best)
    if (is_idle or (best and is_rash(planner, best))) and would_wait(survey):
        yield from wait(planner)
    if is_idle:
        yield from _close(planner)
    else:
        yield from take_off(planner.ground)
    for plan in islice(chain([best], plans), TRIES) if best else ():
        if plan.move:
            yield plan.move
            continue
        if should_drop(planner.ground, plan):
            yield DropProne(survey.actor.name)
        yield from _make(survey, plan.foe, plan.play, may_end=not planner.step_back())
    yield from _close(planner)


def _is_feeble(planner: Planner, plan: Plan) -> bool:
    """Whether a shot or a throw is worth much less than getting to grips."""
    survey = planner.survey
    if not plan.play.ranged or survey.style.keep_away or survey.turn.moved:
        return False
    close = planner.plays_at(plan.foe, planner.reaches[0])
    return bool(close) and plan.gain < WORTH_STAYING * close[0].gain


def _close(planner: Planner) -> Iterator[Command]:
    actor, foes = planner.survey.actor, planner.survey.foes
    foes = sorted(foes, key=lambda foe: not foe.is_preferred)[:4]
    for weapon in ready_weapons(actor)[:1]:
        for foe in foes:
            yield from APPROACH_TACTICS.answers(opening_on(actor, foe.creature, weapon))
        profile = weapon[Weapon]
        reach = 2 * profile.range if profile.ranged else planner.reaches[0]
        yield from advance(planner, foes, reach)


def _make(survey: Survey, foe: Foe, play: Play, may_end: bool = True) -> Iterator[Action]:
    actor, command = survey.actor, play.command
    if play.first:
        yield play.first
        return
    for weapon in [actor.owned(WEAPON)[play.weapon]] if play.weapon else ready_weapons(actor)[:1]:
        for advice in ATTACK_TACTICS.answers(opening_on(actor, foe.creature, weapon)):
            is_last = may_end and type(advice) is Attack and _is_last(survey, foe, advice, Cost(1))
            yield replace(advice, end_turn=True) if is_last else advice
    if isinstance(command, FullAttack):
        reach = arms_of(actor).reach
        rest = (it for it in survey.by_worth if it is not foe and (play.ranged or it.gap <= reach))
        command = replace(command, then=[each.creature.name for each in rest] or None)
    is_last = may_end and _is_last(survey, foe, command, play.cost)
    yield replace(command, end_turn=True) if is_last else command


def _is_last(survey: Survey, foe: Foe, command: Action, cost: Cost) -> bool:
    """Whether no other blow could follow the command."""
    actor, turn = survey.actor, survey.turn
    if cost.standard < turn.standard or FOLLOW_UP_TACTICS.concerns(actor):
        return False
    if isinstance(command, FullAttack | Charge) or not has_several_attacks(actor):
        return True
    routine = plan_routine(actor, FullAttack(actor.name, foe.creature.name))
    return routine.full_round and (turn.single or turn.move <= cost.move)
