"""The traits of the rules of conditions."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "condition",
    {
        "ensnared": "The creature is entangled as by a net or a web.",
        "fleeing": "The tactics take the creature away from its foes.",
        "terrified": "The creature does nothing but flee.",
        "sees-invisible": "The creature fights the invisible as if they were not.",
    },
)
declare_traits("weapon", {"ghost-touch": "It always harms the incorporeal."})
declare_traits("check", {"search": "Its skill, one that suffers in the dazzled."})
