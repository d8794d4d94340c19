"""Rest is a state with timers, so that one long rest equals many short ones in a row."""

from msgspec.structs import replace

from vambrace.components.turns import TIMER, Resting, Timer
from vambrace.ecs.world import Entity
from vambrace.systems.healing.hooks import REST_BEGUN


def keep_resting(creature: Entity, terms: Resting) -> None:
    """Go on with a rest on the same terms, or else begin a new one."""
    resting = creature.get(Resting)
    if resting is None or replace(resting, since=terms.since) != terms:
        break_rest(creature)
        creature.set(terms)
        REST_BEGUN.fire(creature)
        # One rule may have refused the rest before another started its timer.
        if Resting not in creature:
            break_rest(creature)


def break_rest(creature: Entity) -> None:
    """End its rest, and cancel the timers that need one."""
    creature.remove(Resting)
    for timer in list(creature.owned(TIMER).values()):
        if timer[Timer].needs_rest:
            timer.remove(Timer)
