"""The traits of the rules of firearms."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "weapon",
    {
        "semiautomatic": "It can fire a double tap.",
        "automatic": "It can fire bursts and on autofire.",
        "autofire-only": "It fires only on autofire.",
        "three-round-burst": "Its burst spends three rounds.",
    },
)
declare_traits("provocation", {"reloading": "The creature reloads."})
