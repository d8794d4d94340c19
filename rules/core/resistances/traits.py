"""The traits of the rules of immunity and damage reduction."""

from vambrace.rules.core.resistances.bypasses import ALIGNMENTS, MATERIALS, PLUSES
from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "weapon",
    {
        MATERIALS: "What it is made of, for damage reduction.",
        ALIGNMENTS: "Its alignment, for damage reduction.",
        "magic": "It is magic, for damage reduction and against the incorporeal.",
        PLUSES: "It is magic of that strength. The trait adds nothing to its rolls.",
    },
)
declare_traits(
    "damage",
    {
        "spell": "It comes from a spell or a supernatural ability, and ignores damage reduction.",
        "stopped": "Damage reduction left nothing of it. Its attack has the trait too.",
        ("poison", "disease"): "Its type or its cause, to which a creature may be immune.",
        "force": "Its type, which always harms the incorporeal.",
    },
)
declare_traits(
    "creature",
    {
        "resistant": "Its own hide or nature may leave no wound of a blow.",
        "immune": "It has an immunity.",
        "immune:*": "What it is immune to, as in `immune:fire`.",
    },
)
