"""The traits of the rules of attack."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "iterative": "It is one of the several attacks of a full attack.",
        "natural-attack": "It is made with a claw, a bite or the like, and not with a fist.",
        "sole-natural": "It is made with the creature's only natural melee weapon.",
        "second-weapon": "It is an extra attack, made with the off hand.",
        "two-weapon-penalty-counted": "Another rule has it pay for its pair of weapons.",
        "strength-counted": "Another rule adds Strength to its damage.",
        "unscaled-strength": "Its Strength bonus to damage is the same in any grip.",
        "provoked:*": "It is an attack of opportunity for that act, as in `provoked:moving`.",
        "opposed": "It is one side of an opposed attack roll.",
        "coup-de-grace": "It finishes off the helpless. Also the provocation of trying to.",
        "maneuver": "It is a special way to attack, which the untrained may not use.",
    },
)
declare_traits(
    "weapon",
    {
        "light": (
            "It is easy to use in the off hand or a grapple, and gains nothing from a second hand."
        ),
        "light-off-hand": "It counts as light in the off hand.",
        "secondary": "It is a natural weapon, and not the creature's main one.",
        "on-arm": "It is a natural weapon that an arm cannot use while it holds something.",
        "double": "Its other end serves as a second weapon.",
        "one-hand-grip": "A second hand adds nothing to its damage.",
        "bow": "It adds Strength to damage up to its `strength_rating`.",
        "sling": "Its shots add Strength to damage.",
        "compact": "It is ranged, yet threatens as a melee weapon does.",
        "close-reach": "It has reach, and also strikes within its wielder's own.",
        "no-proficiency": "Everyone is proficient with it.",
    },
)
