"""Where special attacks are declared a round ahead, the best play now is declared for the next."""

from collections.abc import Iterator

from vambrace.components.commands import Attack, FullAttack
from vambrace.ecs.caching import cached_for_creature
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.rules.core.maneuvers.effects import Maneuver
from vambrace.rules.modern.injuries.called_shot import CALLED_SHOT
from vambrace.rules.modern.rounds.declarations import Declare, Declared, Intent, declarable

_PLAIN = (tag_of(Attack), tag_of(FullAttack))


def declarations_for(actor: Entity, command: Action) -> Iterator[Declare]:
    """What would let it send this command next round, if that is still to do."""
    if Declared not in actor:
        return
    planned = actor[Intent].declare if Intent in actor else ()
    lacking = {*_names_in(command)}.difference(planned, _PLAIN)
    if wanted := lacking and lacking.intersection(_declarable(actor)):
        yield Declare(actor.name, sorted(wanted.union(planned)))


def is_undeclared(actor: Entity, command: Action) -> bool:
    """Whether it would be refused this round for want of a declaration."""
    if Declared not in actor:
        return False
    lacking = {*_names_in(command)}.difference(actor[Declared].names, _PLAIN)
    return bool(lacking and lacking.intersection(_declarable(actor)))


@cached_for_creature
def _declarable(actor: Entity) -> frozenset[str]:
    return frozenset(declarable(actor))


def _names_in(command: Action) -> Iterator[str]:
    yield command.kind if isinstance(command, Maneuver) else tag_of(type(command))
    if isinstance(command, Attack | FullAttack):
        yield from command.options or ()
    if isinstance(command, Attack) and command.aim:
        yield CALLED_SHOT
