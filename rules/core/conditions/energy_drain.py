"""Negative levels."""

from collections.abc import Mapping

from vambrace.rules.core.conditions.hindrances import ANY_CHECK
from vambrace.rules.core.wounds.dying import kill
from vambrace.rules.core.wounds.health import Health, outer_pool
from vambrace.rules.kit.attacks import ATTACK_BONUS
from vambrace.rules.kit.basics import Component, Entity, Event, Label, Rule
from vambrace.rules.kit.checks import CHECK_BONUS, Trial
from vambrace.rules.kit.conditions import (
    CONDITION_COMING,
    CONDITION_ENDED,
    GONE,
    ConditionChange,
    Imposition,
    Reassess,
    declare_condition,
    imposable,
)
from vambrace.rules.kit.creatures import Creature
from vambrace.rules.kit.measures import Count

ENERGY_DRAINED = imposable(
    declare_condition("energy-drained", "Has negative levels: one for each time it was drained.")
)


class NegativeLevels(Component, frozen=True, tag="negative-levels"):
    count: int = 0
    points: int = 0
    """What they have taken from its maximum."""

    labels = (Label("negative_levels", "Negative levels"),)

    def shown(self) -> Mapping[str, object]:
        return {"negative_levels": self.count}


class LevelDrained(Event, tag="level-drained"):
    levels: int
    points: int
    told = "{target} gains a negative level[ ({levels} in all)][, and loses {points#point}]."
    tone = "harm"


def _shift_pool(creature: Entity, by: int) -> int:
    """Move its health, or else its hit points, with their maximum. That stays above 0."""
    pool = outer_pool(creature)
    by = max(by, 1 - pool.maximum)
    current = max(pool.current + by, pool.floor) if isinstance(pool, Health) else pool.current + by
    creature.change(type(pool), current=current, maximum=pool.maximum + by)
    creature.fight.send(Reassess(creature))
    return by


class EnergyDrain(Rule, frozen=True):
    """Each time a creature is made `energy-drained` it gains a negative level: -1 on attacks,
    saves and checks, and 5 fewer hit points. With as many as it has levels, it dies.
    """

    id = "core.energy-drain"
    ruling = (
        "Where there is health, that is what is lost. All negative levels end with the condition, "
        "and give back what they took. The save after a day is left to the GM."
    )

    penalty: int = -1
    hit_points: Count = 5

    @CONDITION_COMING.reacts(when=ENERGY_DRAINED.name, unless_actor=GONE, stage="change")
    def drain(self, imposition: Imposition) -> None:
        creature = imposition.actor
        if imposition.refused:
            return
        before = creature.get(NegativeLevels) or NegativeLevels()
        count, points = before.count + 1, -_shift_pool(creature, -self.hit_points)
        creature.set(NegativeLevels(count, before.points + points))
        creature.fight.emit(LevelDrained(count, points, target=creature.name))
        if count >= creature[Creature].level:
            kill(creature)

    @CONDITION_ENDED.reacts(when=ENERGY_DRAINED.name, actor=NegativeLevels)
    def restore(self, change: ConditionChange) -> None:
        _shift_pool(change.actor, change.actor[NegativeLevels].points)
        change.actor.remove(NegativeLevels)

    @ATTACK_BONUS.adds(actor=NegativeLevels)
    @CHECK_BONUS.adds(when=ANY_CHECK, actor=NegativeLevels)
    def negative_levels(self, trial: Trial) -> int:
        return self.penalty * trial.actor[NegativeLevels].count
