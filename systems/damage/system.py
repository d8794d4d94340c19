"""The damage system: takes what got through from the pools and the struck part."""

from collections.abc import Hashable

from vambrace.components.commands import Damage
from vambrace.components.creature import LIMB, HitPoints
from vambrace.components.events import DamageAdjusted, Damaged
from vambrace.components.turns import LastHarm, Resting, Turn
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.events import Modifier
from vambrace.ecs.witness import Dealt
from vambrace.ecs.world import Entity
from vambrace.systems.condition.hooks import Reassess, Wound
from vambrace.systems.corrections import table_loss
from vambrace.systems.damage.hooks import (
    DAMAGE_ARRIVING,
    DAMAGE_POOLS,
    DAMAGE_TAKEN,
    HIT_POINTS_LOST,
    PART_HURT,
    Harm,
    PoolShift,
)
from vambrace.systems.gm.amounts import amount_for
from vambrace.systems.healing.rest import break_rest
from vambrace.systems.lookup import find_combatant, find_owned


def hurt(
    creature: Entity, amount: int, kind: str, *traits: Hashable, part: Entity | None = None
) -> None:
    """Deal damage that no armor reduces, and let it settle."""
    fight = creature.fight
    marks = combined(NO_MARKS, kind, *traits)
    fight.settle(
        Harm(fight, creature, creature, marks, amount, kind, part, None, fight.rule, amount)
    )


def lose_hit_points(creature: Entity, amount: int, source: str | None = None) -> None:
    """Take hit points themselves, with none of the other effects of a hit."""
    if amount <= 0:
        return
    fight, pool = creature.fight, creature[HitPoints]
    if fight.corrections:
        amount = table_loss(creature, amount, fight.corrections)
    creature.set(HitPoints(pool.current - amount, pool.maximum))
    fight.emit(Damaged("hit-points", amount, pool.current - amount, source, target=creature.name))
    HIT_POINTS_LOST.fire(PoolShift(fight, creature, creature, NO_MARKS, amount))
    fight.send(Reassess(creature))


def _deal(harm: Harm) -> None:
    fight = harm.fight
    start = len(fight.events)
    _apply(harm)
    if fight.witness:
        dealt = Dealt(harm.actor.name, harm.target.name, start, len(fight.events), harm.nonlethal)
        fight.witness.harms.append(dealt)


def _apply(harm: Harm) -> None:
    fight, target = harm.fight, harm.target
    modifiers: list[Modifier] = []
    before = harm.amount
    harm.amount = max(0, DAMAGE_TAKEN.tally(harm, modifiers, before))
    if modifiers:
        fight.emit(DamageAdjusted(before, harm.amount, modifiers, target=target.name))
    DAMAGE_ARRIVING.fire(harm)
    if harm.amount <= 0:
        return
    DAMAGE_POOLS.run(harm)
    if harm.part is not None:
        PART_HURT.fire(harm)
    if Resting in target.marks:
        break_rest(target)
    turn = fight.scene.get(Turn)
    if turn and fight.scene[LastHarm].round != turn.round:
        fight.scene.set(LastHarm(turn.round))
    fight.send(Wound(harm))


class DamageSystem(System):
    handles = {Harm: _deal}


class DamageCommands(Rule, frozen=True):
    @COMMAND.handles(Damage)
    def damage(self, scene: Entity, command: Damage) -> None:
        target = find_combatant(scene, command.target)
        part = None if command.part is None else find_owned(target, LIMB, command.part)
        hurt(
            target,
            amount_for(target, command.amount, "damage"),
            command.type or "untyped",
            part=part,
        )
