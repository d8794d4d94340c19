"""Taking up a weapon that one has lost, if it is better than all that one has left."""

from collections.abc import Iterator

from vambrace.components.conditions import USELESS
from vambrace.components.gear import Dropped
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.styles import rough_worth
from vambrace.rules.core.gear.weapon_handling import PickUp, is_serviceable, lying_within_reach
from vambrace.systems.hands import carried_weapons

_WORTH_STOOPING = 1.4


def pickups(actor: Entity) -> Iterator[Action]:
    if not any(each.owner is actor for each in actor.fight.world.index.get(Dropped, ())):
        return
    lost = [it for it in lying_within_reach(actor) if it.owner is actor and is_serviceable(it)]
    for weapon in sorted(lost, key=lambda each: rough_worth(actor, each), reverse=True):
        kept = (each for each in carried_weapons(actor) if USELESS not in each.marks)
        best = max((rough_worth(actor, each) for each in kept), default=0)
        if rough_worth(actor, weapon) > _WORTH_STOOPING * best:
            yield PickUp(actor.name, weapon.name)
