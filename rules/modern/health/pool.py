"""Health: the pool in front of hit points."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from vambrace.rules.core.wounds.public import HEALTH_REGAINED, Health, average_hit_points
from vambrace.rules.kit.advice import DIALS, Dial, pool_dials
from vambrace.rules.kit.basics import Entity, Moment, Rule, Situation, Veto
from vambrace.rules.kit.conditions import Reassess
from vambrace.rules.kit.creatures import RULES_SET, SHEET, SheetFields
from vambrace.rules.kit.damage import (
    DAMAGE_POOLS,
    Damaged,
    Harm,
    PoolSet,
    PoolShift,
    lose_hit_points,
)
from vambrace.rules.kit.healing import HEALING_POOLS, Healed, Healing, heal, regain_hit_points
from vambrace.rules.kit.measures import Positive


class StatedHealth(SheetFields, frozen=True, tag="stated-health"):
    health: Positive
    starting = ("health",)


class Drain(Situation, eq=False):
    """What one harm has taken from each of `actor`'s pools. Traits: the harm's."""

    health: int
    hit_points: int


HEALTH_ALLOWED = Veto[Entity]("health-allowed", "Says why a creature has hit points alone.")
POOLS_DRAINED = Moment[Drain]("pools-drained", "Damage has been shared between the two pools.")
ORDINARY_HEALING = Moment[Healing](
    "ordinary-healing",
    "Healing that names no pool. What is left of its `amount` goes to hit points.",
    ("special", "usual"),
)


def lose_health(creature: Entity, amount: int, source: str | None = None) -> int:
    """Take health, down to its floor, and return how much was taken."""
    pool = creature[Health]
    amount = min(amount, pool.current - pool.floor)
    if amount > 0:
        creature.set(Health(pool.current - amount, pool.maximum, pool.floor))
        fight = creature.fight
        fight.emit(Damaged("health", amount, pool.current - amount, source, target=creature.name))
        fight.send(Reassess(creature))
    return amount


def heal_health(creature: Entity, amount: int, *traits: str) -> None:
    """Heal health by name, whichever pool ordinary healing goes to."""
    heal(creature, amount, "to-health", *traits)


def restore_health(healing: Healing, surplus: int = 0) -> None:
    """Use up `healing` on health, which it may raise to `surplus` above the maximum."""
    fight, creature = healing.fight, healing.target
    pool = creature[Health]
    amount = min(healing.amount, pool.maximum + surplus - pool.current)
    if amount > 0:
        left = pool.current + amount
        creature.change(Health, current=left)
        fight.emit(Healed("health", amount, left, healing.source, target=creature.name))
        fight.send(Reassess(creature))
    HEALTH_REGAINED.fire(PoolShift(fight, creature, creature, healing.traits, healing.amount))
    healing.amount = 0


class HealthPool(Rule, frozen=True):
    """Damage comes off health, and only what health cannot take comes off hit points."""

    id = "modern.health-pool"
    reads = ("sheet.health", "sheet.ordinary_hit_points")
    replaces = ("core.hit-points",)
    ruling = (
        "The sheet's `health` is what the base game calls hit points; without it, average hit "
        "dice stand in. Health goes no lower than -10."
    )

    floor: Annotated[int, Meta(le=0)] = -10
    hit_die: Positive = 8

    @SHEET.reacts()
    def fill(self, creature: Entity) -> None:
        if HEALTH_ALLOWED.objection(creature):
            return
        stated = creature.get(StatedHealth)
        maximum = stated.health if stated else average_hit_points(creature, self.hit_die)
        creature.set(Health(maximum, maximum, self.floor))
        if not stated:
            creature.fight.emit(PoolSet("health", maximum, actor=creature.name))

    @RULES_SET.reacts(when=Health)
    def move_floor(self, creature: Entity) -> None:
        if (health := creature[Health]).floor != self.floor:
            creature.change(Health, current=max(health.current, self.floor), floor=self.floor)

    @DIALS.offers(when=Health)
    def dials(self, creature: Entity) -> Iterator[Dial]:
        return pool_dials(creature, creature[Health], "health", creature[Health].floor)

    @DAMAGE_POOLS.owns()
    def lose(self, harm: Harm) -> None:
        target, health = harm.target, 0
        if Health in target and "to-hit-points" not in harm.traits:
            health = lose_health(target, harm.amount, harm.source)
        lose_hit_points(target, harm.amount - health, harm.source)
        if POOLS_DRAINED.concerns(target):
            drain = Drain(harm.fight, target, target, harm.traits, health, harm.amount - health)
            POOLS_DRAINED.fire(drain)

    @HEALING_POOLS.owns()
    def regain(self, healing: Healing) -> None:
        if Health in healing.target and "to-hit-points" not in healing.traits:
            if "to-health" in healing.traits:
                restore_health(healing)
            else:
                ORDINARY_HEALING.fire(healing)
        if healing.amount:
            regain_hit_points(healing)


class HealingRestoresHealth(Rule, frozen=True):
    """Whatever heals hit points in the base game heals health instead."""

    id = "modern.healing-restores-health"
    needs = ("modern.health-pool",)
    ruling = (
        "An effect that names hit points still heals them, as does any healing of a creature "
        "that has no health."
    )

    @ORDINARY_HEALING.reacts(stage="usual")
    def divert(self, healing: Healing) -> None:
        if healing.amount:
            restore_health(healing)
