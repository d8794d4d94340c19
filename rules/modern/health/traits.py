"""The traits of the modern book's health rules."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "damage",
    {
        "to-hit-points": (
            "It passes by any pool in front of hit points. So does healing that has it."
        )
    },
)
declare_traits(
    "healing",
    {
        "to-health": "It restores health and never hit points.",
        "revival": "It comes from bringing someone round.",
    },
)
declare_traits("item", {"stimulant": "Its healing can raise health above the maximum."})
declare_traits(
    "check",
    {("listen", "spot"): "Its skill, one that suffers while the creature catches its breath."},
)
declare_traits(
    "creature",
    {
        "states-no-constitution": "Its sheet says that it has no Constitution.",
        "mending": "It has something that rest will heal. A limb may have it too.",
    },
)
