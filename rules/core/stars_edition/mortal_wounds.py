"""Mortal wounds at 0 hit points, and the first aid that saves a life."""

from vambrace.rules.core.medicine.treatment import Stabilize, find_patient
from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.core.wounds.dying import die, kill, stabilize
from vambrace.rules.core.wounds.hit_points import HitPointPool
from vambrace.rules.kit.actions import COMMAND, Usage, declares, spend
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.checks import attempt, make_check
from vambrace.rules.kit.conditions import (
    CONDITION_GAINED,
    DYING,
    GONE,
    POOLS_CHANGED,
    STABLE,
    UNCONSCIOUS,
    Condition,
    ConditionChange,
    declare_condition,
    impose,
    lift,
    set_conditions,
)
from vambrace.rules.kit.creatures import HitPoints
from vambrace.rules.kit.damage import DAMAGE_POOLS, Harm, PoolShift, lose_hit_points
from vambrace.rules.kit.gear import ITEM, has_item
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED, REST_BEGUN, Resting, heal
from vambrace.rules.kit.measures import DAY, MINUTE, ROUND, Name, Positive, Seconds
from vambrace.rules.kit.movement import Reweigh
from vambrace.rules.kit.turns import TIMER_DUE, Alarm, start_timer, stop_timer, timer_of

FRAIL = declare_condition("frail", "Any damage kills it, until it is healed or has had bed rest.")
_FADING, _WAKING, _MENDING = "mortal-wound", "coming-round", "convalescence"


class MortallyWounded(Component, frozen=True, tag="mortally-wounded"):
    since: int


class MortalWounds(HitPointPool, frozen=True):
    """At 0 hit points a creature is dying: it is dead in six rounds, or with any more damage.

    Once stabilized it wakes with 1 hit point after ten minutes, and is frail: any damage kills it
    until it is healed or spends a week in bed under care. One felled by `nonlethal` damage only
    lies unconscious for the ten minutes.
    """

    id = "core.mortal-wounds"
    reads = ("trait:nonlethal",)
    replaces = ("core.dying", "core.hit-points")
    ruling = (
        "Hit points stop at 0. The GM's `heal` stands for a stim or a psychic, and ends frailty; "
        "a night's rest does not. A vehicle at 0 is wrecked."
    )

    rounds: Positive = 6
    wake_after: Seconds = 10 * MINUTE
    convalescence: Seconds = 7 * DAY

    @DAMAGE_POOLS.owns()
    def lose(self, harm: Harm) -> None:
        target, left = harm.target, harm.target[HitPoints].current
        lose_hit_points(target, min(harm.amount, left), harm.source)
        if "nonlethal" in harm.traits:
            if 0 < left <= harm.amount and VEHICLE not in target.marks:
                stabilize(target)
        elif left <= 0 or FRAIL.name in target.marks:
            kill(target)

    @POOLS_CHANGED.reacts()
    def judge(self, creature: Entity) -> None:
        down = creature[HitPoints].current <= 0
        if down and VEHICLE in creature.marks:
            die(creature)
        if GONE in creature.marks or not down:
            lift(creature, STABLE)
            self._enter(creature, None)
        elif STABLE.name in creature.marks:
            self._enter(creature, UNCONSCIOUS)
        elif MortallyWounded not in creature:
            self._enter(creature, DYING)

    def _enter(self, creature: Entity, state: Condition | None) -> None:
        set_conditions(creature, [state] if state else [])
        if state is DYING:
            creature.set(MortallyWounded(creature.fight.now))
            start_timer(creature, _FADING, self.rounds * ROUND)
        else:
            creature.remove(MortallyWounded)
            stop_timer(creature, _FADING)
        if state is not UNCONSCIOUS:
            stop_timer(creature, _WAKING)
        elif not timer_of(creature, _WAKING):
            start_timer(creature, _WAKING, self.wake_after)

    @CONDITION_GAINED.reacts(when=STABLE.name, actor=MortallyWounded)
    def cling_to_life(self, change: ConditionChange) -> None:
        impose(change.actor, FRAIL, source="stabilized")

    @TIMER_DUE.entry(_FADING)
    def die(self, alarm: Alarm) -> None:
        kill(alarm.actor)

    @TIMER_DUE.entry(_WAKING)
    def wake(self, alarm: Alarm) -> None:
        heal(alarm.actor, 1 - alarm.actor[HitPoints].current, "to-hit-points")

    @HIT_POINTS_REGAINED.reacts(actor=FRAIL.name)
    def be_healed(self, gain: PoolShift) -> None:
        if gain.fight.cause != "timer":
            lift(gain.actor, FRAIL)

    @REST_BEGUN.reacts(when=FRAIL.name)
    def take_to_bed(self, creature: Entity) -> None:
        if creature[Resting].bed and creature[Resting].tended:
            start_timer(creature, _MENDING, self.convalescence, needs_rest=True)

    @TIMER_DUE.entry(_MENDING)
    def recover(self, alarm: Alarm) -> None:
        lift(alarm.actor, FRAIL)


class Stabilizing(Rule, frozen=True):
    """A main action and a Heal check stabilize the mortally wounded.

    The difficulty is 10, 8 with a medkit or 6 with a Lazarus patch, plus the rounds since the fall.
    """

    id = "core.stabilizing"
    reads = ("trait:first-aid", "trait:lazarus")
    needs = ("core.mortal-wounds",)
    replaces = ("core.treat-injury",)
    ruling = "The medic uses the best aid at hand. A patch is used up, whatever comes of it."

    bare: int = 10
    with_kit: int = 8
    with_patch: int = 6
    skill: Name = "heal"

    @COMMAND.handles(Stabilize)
    @declares(Usage(targets="anyone", most="touch", target=MortallyWounded))
    def treat(self, actor: Entity, command: Stabilize) -> None:
        fight, patient = actor.fight, find_patient(actor, command.target)
        if MortallyWounded not in patient:
            fight.reject("no-change", "{target} is not mortally wounded", target=patient)
        patch = next((each for each in actor.owned(ITEM).values() if "lazarus" in each.marks), None)
        kit = self.with_kit if has_item(actor, "first-aid") else self.bare
        rounds = (fight.now - patient[MortallyWounded].since) // ROUND
        check = attempt(actor, self.skill, (self.with_patch if patch else kit) + rounds, patient)
        spend(actor, "standard")
        if patch:
            patch.despawn()
            fight.send(Reweigh(actor))
        if make_check(check).passed:
            stabilize(patient)
