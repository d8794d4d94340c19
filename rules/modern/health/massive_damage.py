"""Losing much of either pool at once."""

from typing import Literal

from vambrace.rules.core.medicine.public import SLOW_TO_REVIVE
from vambrace.rules.core.wounds.public import Health, start_dying
from vambrace.rules.kit.basics import Component, Entity, Rule, any_of
from vambrace.rules.kit.checks import save
from vambrace.rules.kit.conditions import GONE, KNOCKED_OUT, Condition, impose
from vambrace.rules.kit.creatures import HitPoints, ability_score
from vambrace.rules.kit.measures import Positive
from vambrace.rules.modern.health.pool import POOLS_DRAINED, Drain

KNOCKED_COLD = Condition(KNOCKED_OUT.name, (*KNOCKED_OUT.implies, SLOW_TO_REVIVE))


class RoundLosses(Component, frozen=True, tag="round-losses"):
    """What damage has taken in the round at `time`, by the rule that counts it."""

    fleeting = True

    time: int
    lost: dict[str, int]


class MassiveLoss(Rule, frozen=True):
    dc: int = 15
    round_percent: Positive = 50

    def is_massive(self, creature: Entity, amount: int, maximum: int) -> bool:
        """Count a loss toward this round's, and say whether it calls for a save."""
        now, losses = creature.fight.now, creature.get(RoundLosses)
        lost = losses.lost if losses and losses.time == now else {}
        before = lost.get(self.id, 0)
        creature.set(RoundLosses(now, {**lost, self.id: before + amount}))
        limit = max(1, maximum * self.round_percent // 100)
        return amount > ability_score(creature, "con") or before < limit <= before + amount


class MassiveHealthDamage(MassiveLoss, frozen=True):
    """One who loses more health than its Constitution to one attack, or half its health in a
    round, makes a Fortitude save or is knocked out until revived.

    Reviving it takes a full round.
    """

    id = "modern.massive-health-damage"
    needs = ("modern.health-pool", "core.treat-injury")
    replaces = ("core.massive-damage",)
    ruling = (
        "The DC is 15. Half its health is half the maximum, rounded down, and is tested once a "
        "round. One attack calls for one save at most. Health lost to wound shock does not count."
    )

    @POOLS_DRAINED.reacts(actor=Health, unless_actor=any_of(GONE, SLOW_TO_REVIVE))
    def save_or_drop(self, drain: Drain) -> None:
        creature, pool = drain.actor, drain.actor[Health]
        at_risk = drain.health and pool.current > pool.floor
        massive = at_risk and self.is_massive(creature, drain.health, pool.maximum)
        if massive and not save(creature, "fortitude", self.dc):
            impose(creature, KNOCKED_COLD)


class MassiveWound(MassiveLoss, frozen=True):
    """One who loses more hit points than its Constitution to one attack, or as many as half its
    health in a round, makes a Fortitude save or drops to -1 hit points.
    """

    id = "modern.massive-wound"
    needs = ("modern.health-pool",)
    replaces = ("core.massive-damage",)
    ruling = (
        "The DC is 15. Half its health is half the maximum, rounded down, and is tested once a "
        "round. A creature with no health is exempt."
    )

    half_of: Literal["health", "hit-points"] = "health"
    """The pool whose maximum a round's loss is held against."""

    @POOLS_DRAINED.reacts(actor=Health, unless_actor=GONE)
    def save_or_drop(self, drain: Drain) -> None:
        creature, pool = drain.actor, drain.actor[HitPoints]
        maximum = creature[Health].maximum if self.half_of == "health" else pool.maximum
        at_risk = drain.hit_points and pool.current >= 0
        massive = at_risk and self.is_massive(creature, drain.hit_points, maximum)
        if massive and not save(creature, "fortitude", self.dc):
            start_dying(creature)
