"""The healing system: restores pools, and lets time pass from one due timer to the next."""

from collections.abc import Hashable

from msgspec import Struct
from msgspec.structs import replace

from vambrace.components.commands import Heal, PassTime, Rest
from vambrace.components.conditions import CANNOT_ACT, GONE
from vambrace.components.creature import COMBATANT, HitPoints
from vambrace.components.events import Healed, TimePassed
from vambrace.components.turns import Peace, Resting, Timer, Turn
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.fight import Clock, Fight
from vambrace.ecs.world import Entity
from vambrace.formats.measures import ROUND, seconds
from vambrace.systems.condition.hooks import Reassess
from vambrace.systems.gm.amounts import amount_for
from vambrace.systems.healing.hooks import (
    HEALING_POOLS,
    HIT_POINTS_REGAINED,
    TEMPORARY,
    Healing,
    Regained,
)
from vambrace.systems.healing.rest import break_rest, keep_resting
from vambrace.systems.healing.summary import summarize
from vambrace.systems.initiative.budget import fresh_turn
from vambrace.systems.initiative.hooks import TURN_ENDED
from vambrace.systems.initiative.timers import due_timers, run_timer
from vambrace.systems.lookup import combatants, find_combatant, measured

MAX_TIMERS = 100_000


class Interval(Struct):
    fight: Fight
    seconds: int
    resting: dict[Entity, Resting]


def heal(creature: Entity, amount: int, *traits: Hashable) -> None:
    """Heal a creature in the running rule's name, and let it settle."""
    fight = creature.fight
    fight.settle(Healing(fight, creature, creature, frozenset(traits), amount, fight.rule))


def regain_hit_points(healing: Healing) -> None:
    """For the owner of the pools: add `healing` to the hit points, up to their maximum."""
    fight, creature = healing.fight, healing.target
    pool = creature[HitPoints]
    amount = min(healing.amount, pool.maximum - pool.current)
    if amount > 0:
        creature.set(HitPoints(pool.current + amount, pool.maximum))
        left = pool.current + amount
        fight.emit(Healed("hit-points", amount, left, healing.source, target=creature.name))
        fight.send(Reassess(creature))
    # Fired even at the maximum, since a limb may have wounds of its own to mend.
    HIT_POINTS_REGAINED.fire(
        Regained(fight, creature, creature, healing.traits, healing.amount, amount)
    )


def _heal(healing: Healing) -> None:
    if healing.amount > 0 and GONE not in healing.target.marks:
        HEALING_POOLS.run(healing)


def _pass_time(interval: Interval) -> None:
    fight = interval.fight
    end = fight.now + interval.seconds
    turn = fight.scene[Turn]
    # Once a round or more has passed, what was done in the turn no longer counts.
    begins_anew = interval.seconds >= ROUND and Peace not in fight.scene
    if begins_anew and (turn.acted or turn.moved):
        TURN_ENDED.fire(fight.scene.owned(COMBATANT)[turn.actor])
    fight.emit(TimePassed(interval.seconds, bool(interval.resting)))
    start = len(fight.events)
    for creature in combatants(fight):
        if creature in interval.resting:
            keep_resting(creature, interval.resting[creature])
        else:
            break_rest(creature)
    for count, timer in enumerate(due_timers(fight, end)):
        if count == MAX_TIMERS:
            fight.reject(
                "too-long", "over {limit:,} timers fall due; let less time pass", limit=MAX_TIMERS
            )
        if timer[Timer].due > fight.now:
            fight.scene.set(Clock(timer[Timer].due))
        run_timer(timer)
        # What breaks a rest starts it anew, as it would between two shorter stretches.
        if timer.owner in interval.resting and Resting not in timer.owner:
            keep_resting(timer.owner, replace(interval.resting[timer.owner], since=fight.now))
    fight.scene.set(Clock(end))
    summarize(fight.events, start)
    if begins_anew:
        turn = fight.scene[Turn]
        actor = fight.scene.owned(COMBATANT)[turn.actor]
        fight.scene.set(fresh_turn(actor, turn.round, turn.index))


def _terms(fight: Fight, rest: Rest) -> dict[Entity, Resting]:
    named = [find_combatant(fight.scene, name) for name in rest.who or ()]
    everyone = combatants(fight) if rest.who is None else named
    alone = Resting(fight.now, rest.bed, rest.tended, rest.sanitary)
    if rest.caregiver is None:
        if rest.care:
            fight.reject("bad-command", "{care} care needs a `caregiver`", care=rest.care)
        return dict.fromkeys(everyone, alone)
    caregiver = find_combatant(fight.scene, rest.caregiver)
    if not rest.tended:
        fight.reject("bad-command", "those who have a caregiver are tended")
    if CANNOT_ACT in caregiver.marks:
        fight.reject("cannot-act", "{caregiver} cannot give care", caregiver=caregiver)
    cared_for = replace(alone, caregiver=caregiver.name, care=rest.care or "basic")
    return {each: alone if each is caregiver else cared_for for each in everyone}


class HealingSystem(System):
    handles = {Healing: _heal, Interval: _pass_time}


class HealingCommands(Rule, frozen=True):
    rolls_for = ("healing",)

    @COMMAND.handles(Heal)
    def heal(self, scene: Entity, command: Heal) -> None:
        target = find_combatant(scene, command.target)
        if GONE in target.marks:
            scene.fight.reject("dead", "{target} is dead or wrecked", target=target)
        amount = amount_for(target, command.amount, "healing")
        if command.temporary:
            heal(target, amount, "to-hit-points", TEMPORARY)
        else:
            heal(target, amount, *(("to-hit-points",) if command.hit_points else ()))

    @COMMAND.handles(PassTime)
    def pass_time(self, scene: Entity, command: PassTime) -> None:
        fight = scene.fight
        duration = measured(seconds, command.duration)
        resting: dict[Entity, Resting] = {}
        if command.rest is not False:
            resting = _terms(fight, Rest() if command.rest is True else command.rest)
        fight.send(Interval(fight, duration, resting))
