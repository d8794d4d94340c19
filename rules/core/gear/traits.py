"""The traits of the rules of gear."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "weapon",
    {
        "masterwork": "It gives +1 to attack. On armor, it eases the `penalty` by 1.",
        "resized": "It was made for a size other than medium.",
    },
)
declare_traits(
    "armor",
    {
        "fitted": "Its weight follows its wearer's size.",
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
