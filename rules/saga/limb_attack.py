"""Attacks on an arm, a leg or the head, and what a hit on each does."""

from collections.abc import Iterator

from msgspec.structs import replace

from vambrace.rules.kit.actions import COMMAND, Action, Cost, Usage, declares, spend
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import AIMING, ATTACK_HIT, DEFENSE, Strike
from vambrace.rules.kit.basics import Entity, Rule, any_of, table
from vambrace.rules.kit.checks import AFTER_ROLL, BEFORE_ROLL, Trial
from vambrace.rules.kit.conditions import (
    BLINDED,
    CONDITION_GAINED,
    CRAWLS,
    FLOATING,
    NO_RUN,
    PRONE,
    USELESS,
    ConditionChange,
    declare_condition,
    imposable,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import Limb
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.kit.gear import Weapon, drop_from
from vambrace.rules.kit.measures import Count, Name, Positive

SEVERED = declare_condition("severed", "The limb is cut off.", (USELESS,))
KNEELING = imposable(
    declare_condition(
        "kneeling", "Down on a knee: it can only crawl.", (CRAWLS, NO_RUN), ailment=False
    )
)
STRINGER = declare_condition(
    "stringer",
    "Hampered by a limb attack that hit the head.",
    told="hampered by a Stringer",
    ailment=False,
)


def before_halving(harm: Harm) -> int:
    """What a limb attack's damage would be, past all DR, as an ordinary attack's."""
    ordinary = replace(harm, traits=harm.traits - {"limb-attack"})
    return DAMAGE_TAKEN.tally(ordinary, [], max(0, harm.rolled - harm.dr))


class LimbAttack(Rule, frozen=True):
    """An attack with an `aim` at a leg, arm or head takes a full round and deals half damage.

    The target's defense is 5 higher for a leg, 10 for an arm and 15 for the head.
    """

    id = "saga.limb-attack"
    ruling = (
        "A critical multiplies first, then DR comes off, then the rest is halved and rounded "
        "down. The condition track sees the damage taken. Any other part is refused, as is one "
        "that the creature lacks or has lost. It is the only attack of the turn."
    )

    defense: dict[Name, int] = table({"leg": 5, "arm": 10, "head": 15})
    """By kind of part. A kind that is not listed cannot be aimed at."""
    damage_percent: Count = 50
    cost: Cost = "full"

    @AIMING.owns()
    def take_aim(self, strike: Strike) -> None:
        assert strike.aim is not None
        kind = strike.aim[Limb].kind
        if kind not in self.defense:
            strike.fight.reject(
                "bad-aim", "a limb attack aims at: {choices}", choices=", ".join(self.defense)
            )
        if SEVERED.name in strike.aim.marks:
            strike.fight.reject(
                "bad-aim", "{target} has no {part}", target=strike.target, part=strike.aim
            )
        strike.add_traits("limb-attack", f"at-{kind}")
        strike.cost = self.cost

    @DEFENSE.adds(when="limb-attack", stage="bonus")
    def limb(self, strike: Strike) -> int:
        return self.defense[strike.aim[Limb].kind] if strike.aim else 0

    @DAMAGE_TAKEN.adjusts(when="limb-attack", stage="scale")
    def limb_attack(self, harm: Harm, amount: int) -> int:
        return amount * self.damage_percent // 100


class ArmHit(Rule, frozen=True):
    """An arm that a limb attack hits drops what it holds."""

    id = "saga.arm-hit"
    needs = ("saga.limb-attack",)
    ruling = (
        "The weapon falls in its bearer's square, even if the other hand was on it too, and can "
        "be picked up. No damage need get through."
    )

    @ATTACK_HIT.reacts(when="at-arm", stage="effect")
    def disarm(self, strike: Strike) -> None:
        assert strike.aim is not None
        drop_from(strike.target, strike.aim.name)


class Rise(Action, frozen=True, tag="rise"):
    """Get up from a knee."""


class LegHit(Rule, frozen=True):
    """A limb attack that hits a leg drops its target to a knee."""

    id = "saga.leg-hit"
    needs = ("saga.limb-attack",)
    ruling = (
        "The kneeling have -2 defense against melee and +2 against ranged attacks, and move as "
        "the prone do. `rise` is a move action and does not provoke. One who is prone or "
        "floating does not kneel."
    )

    against_melee: int = -2
    against_ranged: int = 2
    cost: Cost = "move"

    @ATTACK_HIT.reacts(
        when="at-leg", unless_target=any_of(PRONE.name, FLOATING.name), stage="effect"
    )
    def buckle(self, strike: Strike) -> None:
        impose(strike.target, KNEELING)

    @DEFENSE.adds(when="attack", target=KNEELING.name, stage="bonus")
    def kneeling(self, strike: Strike) -> int:
        return self.against_melee if "melee" in strike.traits else self.against_ranged

    @CONDITION_GAINED.reacts(when=any_of(PRONE.name, FLOATING.name), actor=KNEELING.name)
    def leave_the_knee(self, change: ConditionChange) -> None:
        lift(change.actor, KNEELING)

    @COMMAND.handles(Rise)
    @declares(Usage(actor=KNEELING.name))
    def rise(self, actor: Entity, command: Rise) -> None:
        if KNEELING.name not in actor.marks:
            actor.fight.reject("no-change", "{actor} is not kneeling", actor=actor)
        spend(actor, self.cost)
        lift(actor, KNEELING)

    @TACTICS.offers(when=KNEELING.name, stage="prepare")
    def get_up(self, creature: Entity) -> Iterator[Action]:
        yield Rise(creature.name)


class HeadHit(Rule, frozen=True):
    """A limb attack that hits the head is a critical and leaves a Stringer. A natural 20 blinds."""

    id = "saga.head-hit"
    needs = ("saga.limb-attack", "core.criticals")
    ruling = (
        "The damage is multiplied once, even on a natural 20, and then halved. The book does not "
        "define Stringer: it is -5 on the victim's next attack or check, and saves and initiative "
        "neither take it nor end it. The blindness lasts until the GM lifts it."
    )

    stringer_penalty: int = -5
    blinds_from: Positive = 20
    """The lowest natural roll that blinds."""

    @ATTACK_HIT.reacts(when="at-head", unless="harmless")
    def make_critical(self, strike: Strike) -> None:
        strike.add_traits("critical")
        strike.multiplier = strike.weapon[Weapon].multiplier

    @ATTACK_HIT.reacts(when="at-head", unless="harmless", stage="effect")
    def injure(self, strike: Strike) -> None:
        impose(strike.target, STRINGER)
        if strike.natural >= self.blinds_from:
            impose(strike.target, BLINDED)

    @BEFORE_ROLL.reacts(actor=STRINGER.name, unless=any_of("save", "initiative"))
    def reel(self, trial: Trial) -> None:
        trial.add(self.stringer_penalty, "stringer")

    @AFTER_ROLL.reacts(actor=STRINGER.name, unless=any_of("save", "initiative"))
    def recover(self, trial: Trial) -> None:
        lift(trial.actor, STRINGER)
