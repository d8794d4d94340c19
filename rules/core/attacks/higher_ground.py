"""Striking from above."""

from vambrace.rules.kit.attacks import ATTACK_BONUS, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.conditions import FLOATING
from vambrace.rules.kit.space import Position


class HigherGround(Rule, frozen=True):
    """A melee attack from higher ground gains +1."""

    id = "core.higher-ground"
    needs_map = True
    ruling = "Any greater elevation counts, unless the attacker floats."

    bonus: int = 1

    @ATTACK_BONUS.adds(when="melee", unless_actor=FLOATING.name)
    def higher_ground(self, strike: Strike) -> int:
        return self.bonus if strike.actor[Position].elevation > strike.at.elevation else 0
