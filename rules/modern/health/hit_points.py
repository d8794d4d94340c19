"""Hit points stand for serious injury."""

from collections.abc import Iterable, Iterator

from vambrace.rules.core.wounds.public import Health
from vambrace.rules.kit.basics import Entity, Rule, table
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.creatures import (
    SHEET,
    SHEET_IGNORED,
    STARTING_HIT_POINTS,
    Creature,
    ability_score,
    set_hit_points,
)
from vambrace.rules.kit.damage import PoolSet
from vambrace.rules.kit.measures import Count, Name
from vambrace.rules.modern.health.pool import HEALTH_ALLOWED, StatedHealth


class ConstitutionHitPoints(Rule, frozen=True):
    """Hit points are Constitution plus 1d4 for each level. Feats add to health instead."""

    id = "modern.hit-points"
    rolls_for = ("hit-points",)
    replaces = ("core.hit-dice",)
    ruling = (
        "They are rolled as the fight begins unless the sheet states them. A `health` that the "
        "sheet states has its feats in it already, as a stat block's does. A creature with no "
        "health gains hit points from them."
    )

    per_level: Dice = Dice("1d4")
    feats: dict[Name, Count] = table({"toughness": 3})
    """The health that each feat adds, each time that it is taken."""
    feats_per_level: dict[Name, Count] = table({"improved-toughness": 1, "robust": 1})
    """The health that each adds for every level."""

    def also_reads(self) -> Iterable[str]:
        return (f"feat:{feat}" for feat in (*self.feats, *self.feats_per_level))

    @STARTING_HIT_POINTS.owns()
    def roll(self, creature: Entity) -> None:
        dice = self.per_level.times(creature[Creature].level)
        constitution = ability_score(creature, "con")
        feats = self._from_feats(creature) if HEALTH_ALLOWED.objection(creature) else 0
        rolled = roll_amount(creature, dice, "hit-points", constitution=constitution, feats=feats)
        set_hit_points(creature, rolled)

    @SHEET.reacts(when=Health, unless=StatedHealth, stage="derived")
    def toughen(self, creature: Entity) -> None:
        if gained := self._from_feats(creature):
            maximum = creature[Health].maximum + gained
            creature.change(Health, current=maximum, maximum=maximum)
            creature.fight.emit(PoolSet("health", maximum, actor=creature.name))

    @SHEET_IGNORED.offers(when=StatedHealth)
    def counted_already(self, creature: Entity) -> Iterator[tuple[str, str]]:
        for feat in dict.fromkeys(creature[Creature].feats):
            if feat in self.feats or feat in self.feats_per_level:
                yield "feats", f"{feat} adds nothing to a `health` that is stated ({self.id})"

    def _from_feats(self, creature: Entity) -> int:
        sheet = creature[Creature]
        return sum(
            self.feats.get(feat, 0) + self.feats_per_level.get(feat, 0) * sheet.level
            for feat in sheet.feats
        )
