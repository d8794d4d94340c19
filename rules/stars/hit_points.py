"""Hit points at first level."""

from vambrace.rules.core.stars_edition.public import ClassHitPoints, maximized
from vambrace.rules.kit.checks import Dice


class FirstLevelHitPoints(ClassHitPoints, frozen=True):
    """The first level gives the most that its die can show: 6, or 8 for a `warrior`, + Con."""

    id = "stars.first-level-hit-points"
    reads = ("sheet.warrior",)
    replaces = ("core.class-hit-points", "core.hit-dice")
    ruling = "Later levels are rolled as the fight begins. A sheet's `hit_points` win."

    def first_die(self) -> Dice:
        return maximized(self.die)
