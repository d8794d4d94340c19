"""The traits of the fantasy book."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("weapon", {"ignores-dr": "It ignores all DR."})
declare_traits(
    "attack",
    {
        "ignores-natural-dr": "It ignores its target's natural DR.",
        "with-impaired-arm": "It is made with an impaired arm.",
    },
)
declare_traits(
    "creature",
    {
        "destined": "It has destiny points left.",
        ("impaired-arm", "impaired-leg", "useless-arm", "useless-leg"): (
            "It has a limb in that state."
        ),
    },
)
