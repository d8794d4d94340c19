"""Whether a defender can react to a particular attack."""

from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Entity, Veto, any_of
from vambrace.rules.kit.conditions import FLAT_FOOTED, NO_DODGE, conditions_of

DODGE_ALLOWED = Veto[Strike](
    "dodge-allowed", "Denies the target its Dexterity bonus and dodge bonuses against this attack."
)
UNCANNY = any_of("feature:uncanny-dodge", "feature:improved-uncanny-dodge")


def is_off_guard(creature: Entity) -> bool:
    """Whether its state keeps it from dodging anything."""
    return NO_DODGE in creature.marks and (
        creature.marks.isdisjoint(UNCANNY)
        or any(
            NO_DODGE in it.implies and it.name != FLAT_FOOTED.name for it in conditions_of(creature)
        )
    )


def can_dodge(strike: Strike) -> bool:
    return not is_off_guard(strike.target) and not DODGE_ALLOWED.objection(strike)
