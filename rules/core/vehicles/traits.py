"""The traits of the rules of vehicles."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "as-a-creature": "It is not made: it finds a vehicle's defense as a creature's.",
        "stationary": "It is at a vehicle that is not under way.",
        "sitting-target": "It is at a standing vehicle, whose defense another rule sets.",
    },
)
declare_traits(
    "weapon",
    {
        "demolition": "It is a charge that can harm a starship.",
        "ship-class": "It is a starship's weapon.",
    },
)
declare_traits("creature", {"starship": "It is a vehicle of a starship's scale."})
declare_traits("damage", {"crash": "Its type, that of a vehicle's crash."})
