"""The traits of the modern book's injuries."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "called-shot": "It is a called shot at a part of the body.",
        "with-shield": "It is an opposed roll made with the shield's arm.",
        "injured-arm": "It is made with an injured arm. A check may be too.",
    },
)
declare_traits(
    "creature",
    {
        "injured-*": "A part of that kind is injured, as in `injured-leg`.",
        "male": "Its sheet says so, which bears on a groin injury.",
    },
)
