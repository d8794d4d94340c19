"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.turns.ready import Holding, HoldingActions, release

__all__ = ["Holding", "HoldingActions", "release"]
