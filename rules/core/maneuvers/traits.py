"""The traits of the rules of maneuvers."""

from vambrace.rules.core.maneuvers.opposed import MANEUVER
from vambrace.rules.kit.basics import declare_entry_traits, declare_traits

declare_entry_traits(MANEUVER, "maneuver", "Its kind, from {}. Also the provocation of trying it.")

declare_traits(
    "maneuver",
    {
        "careful": "It gives its target no opening.",
        "overrun": "Its kind, from core.overrun.",
        "own-maneuver": "It is the opposed roll of the one who tries it. Its kind is a trait too.",
        "no-avoiding": "It is an overrun whose target may not step aside.",
        "no-counter": "Its failure lets its target try nothing in return.",
    },
)
declare_traits(
    "attack", {"in-turn": "It is an opposed roll that counts among the attacks of the turn."}
)
declare_traits("attack", {"feinted": "It follows a feint, so its target cannot dodge."})
declare_traits("check", {"feint": "It is the Bluff check of a feint."})
declare_traits("check", {("bluff", "sense-motive"): "Its skill, one that a feint tests."})
declare_traits("move", {"dragged": "It is part of moving a grapple."})
declare_traits("weapon", {"trip": "It can be used to trip."})
declare_traits("check", {"grapple": "It is a grapple check."})
