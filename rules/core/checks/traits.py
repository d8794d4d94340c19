"""The traits of the rules of checks."""

from vambrace.components.creature import ABILITY_NAMES
from vambrace.ecs.traits import declare_traits

declare_traits(
    "check",
    {
        tuple(f"{ability}-based" for ability in ABILITY_NAMES): "The ability that it adds.",
        "taken": "It takes 10 or 20.",
    },
)
