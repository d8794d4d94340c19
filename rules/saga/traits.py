"""The traits of the saga book."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "limb-attack": "It is an attack on a limb.",
        ("at-arm", "at-leg", "at-head"): "The kind of limb that it is at.",
        "single-grip": "It uses a two-handed weapon in one hand.",
        "double-grip": "It uses a one-handed weapon in two hands.",
        "dual-grip": "It uses one of a pair of two-handed weapons, one in each hand.",
    },
)
declare_traits("weapon", {"stun": "It always stuns.", "stun-setting": "It can be set to stun."})
declare_traits("damage", {"spares-track": "It moves its target no step down the condition track."})
declare_traits("creature", {"down-the-track": "It is at least a step down the condition track."})
declare_traits("provocation", {"failed-maneuver": "The creature has failed at a maneuver."})
