"""The traits of the rules of defense."""

from typing import get_args

from vambrace.rules.kit.basics import declare_traits
from vambrace.rules.kit.space import Degree

declare_traits(
    "attack",
    {
        "touch": "It need only touch, so armor does not count.",
        "soft-cover": "Its target's cover is another creature.",
        "comparing-defenses": "It is not made: it finds which of two defenses is the lower.",
    },
)
declare_traits(
    "check",
    {
        tuple(f"{degree}-cover" for degree in get_args(Degree)): (
            "The cover that a Reflex save is made behind."
        )
    },
)
declare_traits(
    "armor", {("light-armor", "medium-armor", "heavy-armor"): "The proficiency that it takes."}
)
