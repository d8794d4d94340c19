"""The traits of the stars book."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "called-execution": "It is a called shot that counts as an execution attack.",
        "trades-penalty": "It takes disadvantage in place of a penalty.",
    },
)
