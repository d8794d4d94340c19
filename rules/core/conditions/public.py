"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.conditions.energy_drain import NegativeLevels
from vambrace.rules.core.conditions.hindrances import ENTANGLED

__all__ = ["ENTANGLED", "NegativeLevels"]
