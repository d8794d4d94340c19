"""The traits of the modern book's medicine."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "item",
    {
        "replacement-part": "An operation uses it up to replace a part of the body.",
        "suspended-animation": "It can put a patient in suspended animation.",
    },
)
