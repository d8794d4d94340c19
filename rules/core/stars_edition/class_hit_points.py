"""Hit points by class and level."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from vambrace.rules.kit.basics import Entity, Modifier, Rule, Tally
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.creatures import (
    STARTING_HIT_POINTS,
    Creature,
    SheetFields,
    ability_modifier,
    set_hit_points,
)

HIT_POINTS_PER_LEVEL = Tally[Entity]("hit-points-per-level", "More hit points at each level.")


class Warrior(SheetFields, frozen=True, tag="warrior"):
    warrior: Literal["full", "partial"]

    def marks(self) -> Iterable[str]:
        return (f"warrior:{self.warrior}",)


class ClassHitPoints(Rule, frozen=True):
    """Each level gives 1d6 + Constitution hit points, at least 1, and a `warrior` 2 more."""

    id = "core.class-hit-points"
    rolls_for = ("hit-points",)
    reads = ("sheet.warrior",)
    replaces: ClassVar[tuple[str, ...]] = ("core.hit-dice",)
    ruling = "They are rolled as the fight begins, unless the sheet states `hit_points`."

    die: Dice = Dice("1d6")
    warrior_bonus: int = 2

    @STARTING_HIT_POINTS.owns()
    def derive(self, creature: Entity) -> None:
        bonuses = {
            "constitution": ability_modifier(creature, "con"),
            "warrior": self.warrior_bonus if Warrior in creature else 0,
        }
        extras: list[Modifier] = []
        HIT_POINTS_PER_LEVEL.tally(creature, extras)
        bonuses |= {each.name: each.value for each in extras}
        levels = [self.first_die(), *[self.die] * (creature[Creature].level - 1)]
        gains = [roll_amount(creature, die, "hit-points", **bonuses) for die in levels]
        set_hit_points(creature, sum(max(1, gain) for gain in gains))

    def first_die(self) -> Dice:
        return self.die
