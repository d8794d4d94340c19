"""Sets what a combatant could do for itself, its allies or an area against its best blow."""

from collections.abc import Iterator

from vambrace.components.commands import Move
from vambrace.components.creature import Creature
from vambrace.components.grid.geometry import STEPS
from vambrace.components.grid.place import Position
from vambrace.ecs.commands import Command
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.approach import close_in
from vambrace.encounters.tactics.gains.plays import plays
from vambrace.encounters.tactics.support.actions import action_supports
from vambrace.encounters.tactics.support.areas import barrage_supports
from vambrace.encounters.tactics.support.features import feature_supports
from vambrace.encounters.tactics.support.outlook import Outlook, Support
from vambrace.encounters.tactics.support.pickups import pickups
from vambrace.formats.measures import SQUARE
from vambrace.systems.movement.planning import speed_of

LEAST_GAIN = 0.002
_FOES_COMPARED = 3
_NEXT_TURN = 0.4
"""What a blow is worth now, if this turn can only bring the actor nearer to it."""
_UNDER_BLOWS = 0.7
"""What is left of a gain that provokes."""


def support_commands(actor: Entity) -> Iterator[Command]:
    """What gains more than its weapons would, the best first. What is quick comes before all."""
    outlook = Outlook(actor)
    if outlook.turn.standard and outlook.turn.move:
        yield from pickups(actor)
    found = [*action_supports(outlook), *barrage_supports(outlook)]
    if "activate" in actor.fight.rulebook.commands:
        found += feature_supports(outlook, LEAST_GAIN)
    if not found:
        return
    ranked = [(_is_quick(outlook, each), *_weighed(outlook, each), each) for each in found]
    ranked.sort(key=lambda each: each[:2], reverse=True)
    to_beat = None
    for is_quick, gain, step, support in ranked:
        if not is_quick and to_beat is None:
            to_beat = _best_blow(outlook)
        if gain <= max(LEAST_GAIN, 0 if is_quick else to_beat or 0):
            continue
        if support.beyond is not None:
            yield from close_in(actor, [support.beyond], support.reach)
        yield from step
        yield from support.commands


def _is_quick(outlook: Outlook, support: Support) -> bool:
    """Whether it takes nothing that an attack could use."""
    turn = outlook.turn
    if support.cost == "swift" and turn.swift:
        return True
    return support.cost == "free" or not turn.standard


def _weighed(outlook: Outlook, support: Support) -> tuple[float, list[Move]]:
    """Its gain, and the steps that would take the actor out of reach first."""
    if not support.provokes:
        return support.gain, []
    actor, here = outlook.actor, outlook.actor[Position]
    can_step = not (outlook.turn.moved or outlook.turn.rooted or support.reach == SQUARE)
    squares = [(here.x + across, here.y + down) for across, down in STEPS] if can_step else []
    steps = [
        Move(actor.name, to=square, gait="step")
        for square in squares
        if not any(
            outlook.is_within_reach_of(foe, Position(*square, here.elevation, here.width))
            for foe in outlook.foes
        )
    ]
    return support.gain * (1 if steps else _UNDER_BLOWS), steps


def _best_blow(outlook: Outlook) -> float:
    actor, turn, best = outlook.actor, outlook.turn, 0.0
    reach = actor[Creature].reach
    for foe in outlook.foes[:_FOES_COMPARED]:
        gap = outlook.gap(foe)
        here = plays(actor, foe, gap if outlook.mapped else None)
        gain = next((each.gain for each in here if each.fits(turn) and not each.moves), 0)
        if gap > reach:
            close = (each.gain for each in plays(actor, foe, SQUARE) if not each.cost.move)
            arrives = turn.move and gap <= reach + speed_of(actor)
            gain = max(gain, next(close, 0) * (1 if arrives else _NEXT_TURN))
        best = max(best, outlook.worth_of_gain(gain, foe))
    return best
