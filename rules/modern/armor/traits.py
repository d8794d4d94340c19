"""The traits of the modern book's armor rules."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "weapon",
    {
        "heavy": "It halves the DR of armor, and can harm what lighter weapons cannot.",
        "ignores-armor": "It meets no DR from armor.",
    },
)
declare_traits(
    "attack",
    {
        "base-damage": "It deals only its weapon's dice and the ability modifier.",
        "bare-part": "It is at a part that no armor covers, and so at a soft spot unasked.",
        "from-hiding": "Its target did not know of the attacker, and cannot twist away.",
        "target-blundered": "Its target tried to twist away, and made things worse.",
        "twisted-clear": "Its target twisted the soft spot out of its way.",
    },
)
