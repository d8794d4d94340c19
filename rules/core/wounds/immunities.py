"""Immunities that one book gives and another honors."""

from vambrace.rules.kit.conditions import declare_condition, imposable

STUN_IMMUNE = imposable(
    declare_condition("immune-to-stun", "Stun attacks do not stun it.", ailment=False)
)
