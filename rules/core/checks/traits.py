"""The traits of the rules of checks."""

from vambrace.rules.kit.basics import declare_traits
from vambrace.rules.kit.creatures import ABILITY_NAMES

declare_traits(
    "check",
    {
        tuple(f"{ability}-based" for ability in ABILITY_NAMES): "The ability that it adds.",
        "taken": "It takes 10 or 20.",
    },
)
