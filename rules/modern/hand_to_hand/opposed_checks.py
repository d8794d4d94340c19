"""The opposed checks of hand-to-hand fighting."""

from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.checks import CHECK_BONUS, Check, new_check


def best_check(creature: Entity, *names: str) -> Check:
    """Whichever of these skills, or the Reflex save, the creature is best at."""
    checks = [new_check(creature, "save" if name == "reflex" else "skill", name) for name in names]
    return max(checks, key=lambda check: CHECK_BONUS.tally(check, []))
