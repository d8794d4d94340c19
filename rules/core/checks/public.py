"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.checks.abilities import SKILL_ABILITIES
from vambrace.rules.core.checks.take_10_and_20 import TAKEN

__all__ = ["SKILL_ABILITIES", "TAKEN"]
