"""Sets what a combatant could do for itself, its allies or an area against its best blow."""

from collections.abc import Iterator

from vambrace.components.commands import Move
from vambrace.components.grid.geometry import STEPS
from vambrace.components.grid.place import Position
from vambrace.ecs.commands import Command
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.approach import close_in
from vambrace.encounters.tactics.support.actions import action_supports
from vambrace.encounters.tactics.support.aiding import aid_supports
from vambrace.encounters.tactics.support.areas import barrage_supports
from vambrace.encounters.tactics.support.features import feature_supports
from vambrace.encounters.tactics.support.outlook import Outlook, Support
from vambrace.encounters.tactics.support.pickups import pickups
from vambrace.formats.measures import SQUARE

_UNDER_BLOWS = 0.7
"""What is left of a gain that provokes."""


def support_commands(actor: Entity) -> Iterator[Command]:
    """What gains more than its weapons would, the best first. What is quick comes before all."""
    outlook = Outlook(actor)
    if outlook.turn.standard and outlook.turn.move:
        yield from pickups(actor)
    found = [*action_supports(outlook), *barrage_supports(outlook), *aid_supports(outlook)]
    if "activate" in actor.fight.rulebook.commands:
        found += feature_supports(outlook)
    if not found:
        return
    ranked = [(outlook.is_quick(each.cost), *_weighed(outlook, each), each) for each in found]
    for _, gain, step, support in sorted(ranked, key=lambda each: each[:2], reverse=True):
        if not outlook.could_pay(gain, support.cost):
            continue
        if support.beyond is not None:
            yield from close_in(actor, [support.beyond], support.reach)
        yield from step
        yield from support.commands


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
