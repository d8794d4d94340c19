"""Injuries to a leg or a foot."""

from vambrace.rules.kit.basics import Entity, Rule, any_of
from vambrace.rules.kit.checks import CHECK_BONUS, Check
from vambrace.rules.kit.conditions import (
    CRAWLS,
    FALLS,
    NO_RUN,
    WALK_ONLY,
    declare_condition,
    set_conditions,
)
from vambrace.rules.kit.creatures import LIMB
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.movement import SPEED
from vambrace.rules.modern.injuries.care import care_for, worst_in
from vambrace.rules.modern.injuries.limb_pools import INJURY_CHANGED, Injury, Severity

_INJURED = any_of("injured-leg", "injured-foot")
LIMPING = declare_condition("limping", "Slowed by a leg or foot, and cannot run.", (NO_RUN,))
HOBBLING = declare_condition(
    "hobbling", "Slowed by its legs or feet to a walk at most.", (NO_RUN, WALK_ONLY)
)
CRAWLING = declare_condition(
    "crawling", "Its legs are crippled: it falls, and can only crawl.", (NO_RUN, CRAWLS, FALLS)
)


def _two_worst(creature: Entity) -> tuple[Severity, Severity]:
    legs = [name for name, part in creature.owned(LIMB).items() if "leg" in part.marks]
    severities = [Severity.SOUND, Severity.SOUND, *(worst_in(creature, leg) for leg in legs)]
    *_, second, worst = sorted(severities)
    return worst, second


class LegInjury(Rule, frozen=True):
    """A disabled leg or foot halves speed, bars running and costs 4 on Reflex saves.

    With both, speed is a quarter and a walk at most. A crippled one quarters speed and costs 6;
    with both, the creature crawls. A destroyed one is as crippled, and must be replaced.
    """

    id = "modern.leg-injury"
    needs = ("modern.limb-pools",)
    ruling = "For a creature with more legs, both means any two."

    disabled_reflex: int = -4
    crippled_reflex: int = -6
    disabled_percent: Count = 50
    crippled_percent: Count = 25

    @INJURY_CHANGED.reacts(when=any_of("leg", "foot"))
    def suffer(self, injury: Injury) -> None:
        set_conditions(injury.target, care_for(injury))
        worst, second = _two_worst(injury.actor)
        gait = CRAWLING if second >= Severity.CRIPPLED else HOBBLING if second else LIMPING
        set_conditions(injury.actor, [gait] if worst else [])

    @SPEED.adjusts(when=_INJURED, stage="scale")
    def leg_injury(self, creature: Entity, speed: int) -> int:
        worst, second = _two_worst(creature)
        quartered = worst >= Severity.CRIPPLED or second
        return speed * (self.crippled_percent if quartered else self.disabled_percent) // 100

    @CHECK_BONUS.adds(when="reflex", actor=_INJURED)
    def injured_leg(self, check: Check) -> int:
        crippled = _two_worst(check.actor)[0] >= Severity.CRIPPLED
        return self.crippled_reflex if crippled else self.disabled_reflex
