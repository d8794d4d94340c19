"""The traits of the rules of gear."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "weapon",
    {
        "masterwork": "It gives +1 to attack. On armor, it eases the `penalty` by 1.",
        "shield-bash": "It is a blow with a shield, and is held in the shield's arm.",
        "worn": "It is `natural` since it is worn, and is no claw or the like.",
        "for-throwing": "It is clumsy in melee.",
        "shotgun": "Its damage falls with the range.",
        "lash": "It provokes, threatens nothing, and does not harm the armored.",
        "resized": "It was made for a size other than medium.",
    },
)
declare_traits(
    "armor",
    {
        "fitted": "Its weight follows its wearer's size.",
        "buckler": "It is a shield that hampers the use of its arm.",
        "tower-shield": "It is a shield that hampers attacks, and can give total cover.",
        "barrier": "It is a shield that takes no arm.",
    },
)
declare_traits(
    "check",
    {
        ("balance", "escape-artist", "hide", "jump", "move-silently", "swim", "tumble"): (
            "Its skill, one that armor and a load hamper."
        )
    },
)
declare_traits(
    "provocation",
    {
        "picking-up": "The creature picks up a weapon.",
        "stowing": "The creature puts a weapon away.",
    },
)
