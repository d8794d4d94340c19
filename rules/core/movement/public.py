"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.movement.charge import CHARGE_ENDED
from vambrace.rules.core.movement.falling import STOREY
from vambrace.rules.core.movement.gaits import Running

__all__ = ["CHARGE_ENDED", "STOREY", "Running"]
