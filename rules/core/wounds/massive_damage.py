"""One great blow calls for a save."""

from vambrace.rules.core.wounds.dying import kill
from vambrace.rules.kit.basics import Entity, Rule
from vambrace.rules.kit.checks import save
from vambrace.rules.kit.conditions import GONE, WOUNDED
from vambrace.rules.kit.creatures import Creature, HitPoints, ability_score
from vambrace.rules.kit.damage import Harm, lose_hit_points
from vambrace.rules.kit.measures import Positive


def start_dying(creature: Entity) -> None:
    """Drop a creature to -1 hit points, unless it is lower."""
    lose_hit_points(creature, creature[HitPoints].current + 1)


class MassiveDamage(Rule, frozen=True):
    """A hit for more than Constitution drops a creature to -1 if it fails a Fortitude save.

    Each feat `improved-damage-threshold` adds 3 to the damage that it takes.
    """

    id = "core.massive-damage"
    reads = ("feat:improved-damage-threshold",)
    rolls_for = ("fortitude",)

    dc: int = 15
    at_least: Positive | None = None
    """Damage that is massive whatever the Constitution, as 50 is in d20 3.5."""
    kills: bool = False
    """A failed save is death."""
    feat_bonus: int = 3

    @WOUNDED.reacts(unless="fatal", unless_target="immune:massive-damage")
    def save_or_drop(self, harm: Harm) -> None:
        target = harm.target
        raised = self.feat_bonus * target[Creature].feats.count("improved-damage-threshold")
        if harm.amount - raised < (self.at_least or ability_score(target, "con") + 1):
            return
        at_risk = GONE not in target.marks if self.kills else target[HitPoints].current >= 0
        if at_risk and not save(target, "fortitude", self.dc):
            (kill if self.kills else start_dying)(target)
