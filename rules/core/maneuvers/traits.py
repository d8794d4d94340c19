"""The traits of the rules of maneuvers."""

from vambrace.rules.core.maneuvers.opposed import MANEUVER
from vambrace.rules.kit.basics import declare_entry_traits, declare_traits

declare_entry_traits(MANEUVER, "maneuver", "Its kind, from {}. Also the provocation of trying it.")

declare_traits(
    "maneuver",
    {
        "careful": "It gives its target no opening.",
        "no-counter": "Its failure lets its target try nothing in return.",
    },
)
declare_traits(
    "attack", {"in-turn": "It is an opposed roll that counts among the attacks of the turn."}
)
declare_traits("weapon", {"trip": "It can be used to trip."})
declare_traits("check", {"grapple": "It is a grapple check."})
