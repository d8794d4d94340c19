"""Speed under the spells of haste and slowness."""

from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.measures import SQUARE, Count, Feet
from vambrace.rules.kit.movement import SPEED


class MagicPace(Rule, frozen=True):
    """The `fleet` gain 30 ft, at most doubling their speed. The `sluggish` have half of it."""

    id = "core.magic-pace"

    faster: Feet = 30
    slower_percent: Count = 50

    @SPEED.adjusts(when="fleet", stage="shift")
    def haste(self, creature: Entity, speed: int) -> int:
        return speed + min(self.faster, speed)

    @SPEED.adjusts(when="sluggish", stage="scale")
    def slow(self, creature: Entity, speed: int) -> int:
        return speed * self.slower_percent // 100 // SQUARE * SQUARE
