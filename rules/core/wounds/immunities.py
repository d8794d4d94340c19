"""Immunities that one book gives and another honors."""

from vambrace.rules.kit import Condition, imposable

STUN_IMMUNE = imposable(Condition("immune-to-stun"))
