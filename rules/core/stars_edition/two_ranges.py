"""A normal range and a long one."""

from vambrace.rules.kit.attacks import ATTACK_ALLOWED, ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Objection, Reason, Rule
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import Feet, Positive


class LongRange(WeaponFields, frozen=True, tag="long-range"):
    max_range: Feet


class TwoRanges(Rule, frozen=True):
    """A shot beyond the weapon's `range` takes -2, and none carries past its `max_range`."""

    id = "core.two-ranges"
    replaces = ("core.range",)
    ruling = "A weapon that states no `max_range` carries three times its range."

    penalty: int = -2
    usual_factor: Positive = 3

    @ATTACK_ALLOWED.forbids(when="ranged")
    def too_far(self, strike: Strike) -> Objection:
        weapon, stated = strike.weapon, strike.weapon.get(LongRange)
        limit = stated.max_range if stated else weapon[Weapon].range * self.usual_factor
        return (
            Reason("{weapon} carries {limit} ft", weapon=weapon, limit=limit)
            if strike.distance > limit
            else None
        )

    @ATTACK_BONUS.adds(when="ranged")
    def long_range(self, strike: Strike) -> int:
        return self.penalty if strike.distance > strike.weapon[Weapon].range else 0
