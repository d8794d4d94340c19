"""Whether a defender can react to a particular attack."""

from vambrace.rules.kit import NO_DODGE, Strike, Veto

DODGE_ALLOWED = Veto[Strike](
    "dodge-allowed", "Denies the target its Dexterity bonus and dodge bonuses against this attack."
)


def can_dodge(strike: Strike) -> bool:
    return NO_DODGE not in strike.target.marks and not DODGE_ALLOWED.objection(strike)
