"""The traits of the rules of magic."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "hastened": "A full attack with this weapon has one more blow.",
        "haste-attack": "It is that blow.",
        "blurred-target": "Its target has concealment by magic.",
        "displaced-target": "Its target has total concealment by magic.",
        "unerring": "It ignores concealment.",
    },
)
declare_traits("condition", {"fleet": "Magic adds to its speed.", "sluggish": "Magic halves it."})
declare_traits("provocation", {"casting": "The creature casts a spell or drinks a potion."})
declare_traits(
    "check",
    {
        "concentration": "Its skill, the one that keeps a spell from being lost.",
        "caster-level": "It is a caster's roll against spell resistance.",
    },
)
declare_traits("check", {"fear": "It is a save against fear."})
declare_traits(
    "check",
    {
        ("mind-affecting", "charm", "compulsion", "sleep"): "It is a save against such an effect.",
        (
            *("conjuration", "enchantment", "evocation"),
            *("illusion", "necromancy", "transmutation"),
        ): "It is a save against a spell of that school.",
    },
)
