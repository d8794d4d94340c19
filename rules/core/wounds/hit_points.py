"""Hit points: how many, and how they are lost."""

from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.creatures import (
    STARTING_HIT_POINTS,
    Creature,
    SheetFields,
    ability_modifier,
    set_hit_points,
)
from vambrace.rules.kit.damage import DAMAGE_POOLS, Harm, lose_hit_points
from vambrace.rules.kit.healing import HEALING_POOLS, Healing, regain_hit_points
from vambrace.rules.kit.measures import Positive


class OrdinaryHitPoints(SheetFields, frozen=True, tag="ordinary-hit-points"):
    ordinary_hit_points: Positive
    """What its hit dice came to. A book that has health makes them health."""

    starting = ("ordinary_hit_points",)


def average_hit_points(creature: Entity, die: int) -> int:
    """The most of one hit die, the average of the others, and Constitution for each."""
    if stated := creature.get(OrdinaryHitPoints):
        return stated.ordinary_hit_points
    level = max(1, creature[Creature].level)
    rolled = die + (level - 1) * (die + 1) // 2
    return max(level, rolled + level * ability_modifier(creature, "con"))


class HitDice(Rule, frozen=True):
    """A sheet with no `hit_points` gets a full hit die, average ones after it, and Constitution.

    Each feat `toughness` adds 3. Stated `hit_points` have it in them already.
    """

    id = "core.hit-dice"
    reads = ("feat:toughness", "sheet.ordinary_hit_points")

    die: Positive = 8
    toughness: int = 3

    @STARTING_HIT_POINTS.owns()
    def derive(self, creature: Entity) -> None:
        tough = self.toughness * creature[Creature].feats.count("toughness")
        set_hit_points(creature, average_hit_points(creature, self.die) + tough)


class HitPointPool(Rule, frozen=True):
    """Damage comes off hit points, and healing restores them."""

    id = "core.hit-points"

    @DAMAGE_POOLS.owns()
    def lose(self, harm: Harm) -> None:
        lose_hit_points(harm.target, harm.amount, harm.source)

    @HEALING_POOLS.owns()
    def regain(self, healing: Healing) -> None:
        regain_hit_points(healing)
