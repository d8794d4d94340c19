"""The traits of the rules of feats."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "follow-through": "It is an extra blow at the bonus of the one that earned it.",
        "at-standing-foe": "It hit a foe who was still in the fight.",
        "whirlwind": "It is one blow of a whirlwind attack.",
        "extra-arrow": "It is a further arrow of one shot, and adds no precision damage.",
        "sole-attack": "It is a standard action that opens no full attack.",
        "precise": "It ignores cover and concealment short of total, and picks out a grappler.",
        "mid-move": "It is made part of the way through a move.",
        "snatched": "Its target caught the weapon.",
        "stunning": "It is a stunning fist that has hurt its target.",
    },
)
declare_traits(
    "provocation",
    {
        "missing": "The creature has missed a foe who can riposte.",
        "overreaching": "The creature has missed a foe who can throw it.",
    },
)
