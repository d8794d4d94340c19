"""The traits of the modern book's firearms rules."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "weapon",
    {
        "arcing": "It can lob a shot over walls.",
        "indirect-only": "It fires only by lobbing.",
        "guided": "Its shots steer, so ranging does not help them.",
        "scope": "It has optics to sight through.",
        "no-sights": "It has no sights to aim along.",
        "mechanical": "It can malfunction.",
        "unreliable": "It malfunctions more often.",
    },
)
declare_traits("item", {"rangefinder": "It helps to find the range."})
declare_traits(
    "attack",
    {
        "on-the-run": "It is a shot made while moving.",
        "malfunction": "Its weapon failed to fire.",
        "fumble": "Its weapon failed for want of upkeep.",
    },
)
declare_traits(
    "check", {"keeps-aim": "It is a save that is part of a shot, and so lowers no weapon."}
)
declare_traits(
    "creature",
    {
        "using-optics": "It is sighting through a scope.",
        "firing-controlled": "It keeps up controlled fire.",
    },
)
