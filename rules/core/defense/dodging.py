"""Whether a defender can react to a particular attack."""

from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Veto
from vambrace.rules.kit.conditions import NO_DODGE

DODGE_ALLOWED = Veto[Strike](
    "dodge-allowed", "Denies the target its Dexterity bonus and dodge bonuses against this attack."
)


def can_dodge(strike: Strike) -> bool:
    return NO_DODGE not in strike.target.marks and not DODGE_ALLOWED.objection(strike)
