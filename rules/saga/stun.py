"""Stun attacks, and the tracker that their damage fills."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.vehicles.public import VEHICLE
from vambrace.rules.core.wounds.public import HEALTH_REGAINED, STUN_IMMUNE, Health
from vambrace.rules.kit.actions import Usage, can_afford, declares, spend
from vambrace.rules.kit.advice import DIALS, Dial
from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_HIT, ATTACK_OPTION, Strike
from vambrace.rules.kit.basics import (
    NO_MARKS,
    Component,
    Entity,
    Event,
    Modifier,
    Moment,
    Objection,
    Reason,
    Rule,
    any_of,
)
from vambrace.rules.kit.checks import CheckRolled, make_check, new_check
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    GONE,
    POOLS_CHANGED,
    STUNNED,
    Reassess,
    conditions_of,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import HitPoints
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, DAMAGE_TAKEN, DamageAdjusted, Harm, PoolShift
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED, Resting
from vambrace.rules.kit.measures import Count, Name
from vambrace.rules.kit.turns import TURN_STARTED, TURN_STARTING
from vambrace.rules.saga.condition_track import Track, jolt, move_track

_IMMUNE = any_of(STUN_IMMUNE.name, VEHICLE)

STUN_TAKEN = Moment[PoolShift]("stun-taken", "The share of stun damage that is no wound.")


class StunAttack(Rule, frozen=True):
    """A hit with the option `stun` moves its target a step down the track before damage is rolled.

    It takes a weapon with the trait `stun-setting`, at point-blank range. All of the damage is
    compared with the threshold, and half of it is lost.
    """

    id = "saga.stun-attack"
    reads = ("trait:stun-setting", "trait:stun")
    needs = ("saga.condition-track",)
    ruling = (
        "A weapon with the trait `stun` always stuns. Point-blank is the weapon's `range`, or "
        "reach. The first step can lower the threshold. DR comes off first. The half that is lost "
        "is rounded down, and is taken from health where there is any. It neither wounds nor "
        "severs the part that it lands on. A vehicle, or a creature with the condition "
        "`immune-to-stun`, such as a droid, suffers nothing."
    )

    steps: Count = 1
    wound_percent: Annotated[int, Meta(ge=0, le=100)] = 50

    @ATTACK_OPTION.entry("stun")
    @declares(Usage("Set the weapon to stun.", when=any_of("stun", "stun-setting")))
    def set_to_stun(self, strike: Strike) -> None:
        if strike.options["stun"] is not True:
            strike.fight.reject("bad-option", "stun takes no value")
        if strike.weapon.marks.isdisjoint(("stun", "stun-setting")):
            strike.fight.reject(
                "wrong-weapon", "{weapon} has no stun setting", weapon=strike.weapon
            )

    @ATTACK_ALLOWED.forbids(when=("stun", "ranged"))
    def point_blank_only(self, strike: Strike) -> Objection:
        limit = strike.weapon[Weapon].range
        return (
            Reason("{weapon} stuns within {limit} ft", weapon=strike.weapon, limit=limit)
            if strike.distance > limit
            else None
        )

    @ATTACK_HIT.reacts(
        when="stun",
        unless=any_of("harmless", "at-square"),
        target=Track,
        unless_target=_IMMUNE,
        stage="effect",
        after="saga.leg-hit",
    )
    def shock(self, strike: Strike) -> None:
        move_track(strike.target, self.steps)

    @DAMAGE_TAKEN.adjusts(when="stun", target=_IMMUNE, stage="scale")
    def immune(self, harm: Harm, amount: int) -> int:
        return 0

    @DAMAGE_ARRIVING.reacts(when="stun", target=Track, unless_target=_IMMUNE)
    def split(self, harm: Harm) -> None:
        fight, target, whole = harm.fight, harm.target, harm.amount
        if whole <= 0:
            return
        if "at-square" in harm.traits:
            move_track(target, self.steps)
        jolt(harm, whole)
        harm.add_traits("spares-track")
        harm.drop_traits("to-hit-points")
        harm.part = None
        harm.amount = whole * self.wound_percent // 100
        if rest := whole - harm.amount:
            harm.nonlethal += rest
            modifiers = [Modifier(self.id, "stun", -rest)]
            fight.emit(DamageAdjusted(whole, harm.amount, modifiers, target=target.name))
            STUN_TAKEN.fire(PoolShift(fight, target, target, NO_MARKS, rest))


class StunDamage(Component, frozen=True, tag="stun-damage"):
    """On a creature whose tracker is not empty."""

    amount: int
    tested_against: int | None = None
    """What it had left when last looked at, or None if the tracker has risen since."""

    def shown(self) -> Mapping[str, object]:
        return {"stun": self.amount}


class ShakingOffStun(Component, frozen=True, tag="shaking-off-stun"):
    """It has passed its check, and owes the standard action of the turn that is starting."""

    fleeting = True


class StunTracked(Event, tag="stun-tracked"):
    amount: int
    stun: int
    told = "{target}'s stun tracker moves {amount:+}, to {stun}."
    public = None


def _remaining(creature: Entity) -> int:
    return creature[Health].current if Health in creature else creature[HitPoints].current


class StunTracker(Rule, frozen=True):
    """The other half of stun damage is tracked, and stuns once it meets the hit points left.

    The stunned spend their standard action on an Endurance check, at DC 10 plus the tracker's
    lead over their hit points. One who passes goes on with the turn.
    """

    id = "saga.stun-tracker"
    decides_turn = (CheckRolled,)
    needs = ("saga.stun-attack",)
    ruling = (
        "It is tested when the tracker rises or hit points fall, and an empty tracker never "
        "stuns. Where there is health, that stands for hit points. The check is rolled as the "
        "turn comes: a pass leaves the move and swift actions, and a failure loses the turn. "
        "Healing that comes during a rest empties the tracker and ends the stun."
    )

    dc: int = 10
    skill: Name = "endurance"
    save: Name | None = None
    """A save to roll in place of the skill."""

    @STUN_TAKEN.reacts()
    def fill(self, shift: PoolShift) -> None:
        creature = shift.actor
        total = shift.amount + (creature[StunDamage].amount if StunDamage in creature else 0)
        creature.set(StunDamage(total))
        shift.fight.emit(StunTracked(shift.amount, total, target=creature.name))
        shift.fight.send(Reassess(creature))

    @POOLS_CHANGED.reacts(when=StunDamage, stage="waking")
    def judge(self, creature: Entity) -> None:
        tracker, left = creature[StunDamage], _remaining(creature)
        worse = tracker.tested_against is None or left < tracker.tested_against
        if left != tracker.tested_against:
            creature.change(StunDamage, tested_against=left)
        if GONE in creature.marks:
            lift(creature, STUNNED, self.id)
        elif worse and tracker.amount >= left:
            impose(creature, STUNNED)

    @DIALS.offers(when=HitPoints)
    def dials(self, creature: Entity) -> Iterator[Dial]:
        def write(amount: int) -> None:
            if amount:
                creature.set(StunDamage(amount))
            else:
                creature.remove(StunDamage)
            if not amount or amount < _remaining(creature):
                lift(creature, STUNNED, self.id)

        yield Dial("stun", write, whole=0)

    @TURN_STARTING.reacts(when=(StunDamage, STUNNED.name))
    def endure(self, creature: Entity) -> None:
        held_by = {each.source for each in conditions_of(creature) if CANNOT_ACT in each.implies}
        if held_by != {self.id}:
            return
        dc = self.dc + creature[StunDamage].amount - _remaining(creature)
        check = new_check(creature, "save" if self.save else "skill", self.save or self.skill, dc)
        check.ability = check.ability or "con"
        if make_check(check).passed:
            lift(creature, STUNNED, self.id)
            creature.set(ShakingOffStun())

    @TURN_STARTED.reacts(when=ShakingOffStun)
    def pay_for_the_check(self, creature: Entity) -> None:
        creature.remove(ShakingOffStun)
        if can_afford(creature, "standard"):
            spend(creature, "standard")

    @HIT_POINTS_REGAINED.reacts(actor=(StunDamage, Resting))
    @HEALTH_REGAINED.reacts(actor=(StunDamage, Resting))
    def empty(self, gain: PoolShift) -> None:
        creature = gain.actor
        gain.fight.emit(StunTracked(-creature[StunDamage].amount, 0, target=creature.name))
        creature.remove(StunDamage)
        lift(creature, STUNNED, self.id)
