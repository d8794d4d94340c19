"""Until the turn calls `support_commands` itself."""

from vambrace.encounters.tactics.support.plays import support_commands as use_features

__all__ = ["use_features"]
