"""The conditions of one who is off the ground by its own power."""

from vambrace.components.conditions import FLOATING, declare_condition

FLYING = declare_condition(
    "flying", "In the air, and cannot be tripped.", (FLOATING.name,), ailment=False
)
CLINGING = declare_condition("clinging", "Holds on to a face that it is climbing.", ailment=False)
