"""Hit points that never grow with level."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

from vambrace.rules.brawn.tables import row_for
from vambrace.rules.kit.basics import Entity, Rule, table
from vambrace.rules.kit.checks import Dice, roll_amount
from vambrace.rules.kit.creatures import (
    STARTING_HIT_POINTS,
    Creature,
    ability_score,
    set_hit_points,
)
from vambrace.rules.kit.measures import Count, Name, Positive

_BY_CONSTITUTION = (
    *("1d4-2", "2d4", "2d4", "2d4", "2d4"),
    *("2d6", "2d6", "2d6+2", "2d6+2", "2d6+3"),
    *("3d6+2", "4d6+2", "4d6+3", "4d8+3", "5d8+3"),
    *("5d10+2", "5d10+3", "5d12+2", "6d12+2", "6d12+3"),
)


class HitPointsFromConstitution(Rule, frozen=True):
    """Hit points are rolled on dice that Constitution gives, whatever the level.

    A player character has at least 4.
    """

    id = "brawn.constitution-hit-points"
    rolls_for = ("hit-points",)
    replaces = ("core.hit-dice",)
    ruling = (
        "The table's columns are count, die and modifier, so Constitution 12 is 4d6+2. Above 20 "
        "the last row holds. They are rolled as the fight begins unless the sheet states them. "
        "Anyone has at least 1, and feats add after the minimum."
    )

    dice: Annotated[tuple[Dice, ...], Meta(min_length=1)] = tuple(map(Dice, _BY_CONSTITUTION))
    """For each score, from 1 up."""
    least_for_players: Positive = 4
    feats: dict[Name, Count] = table({"toughness": 3})
    """What each feat adds."""

    def also_reads(self) -> Iterable[str]:
        return (f"feat:{feat}" for feat in self.feats)

    @STARTING_HIT_POINTS.owns()
    def roll(self, creature: Entity) -> None:
        dice = row_for(self.dice, ability_score(creature, "con"))
        least = self.least_for_players if "player-character" in creature.marks else 1
        gained = sum(self.feats.get(feat, 0) for feat in creature[Creature].feats)
        set_hit_points(creature, max(least, roll_amount(creature, dice, "hit-points")) + gained)
