"""The traits of the rules of medicine."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "item",
    {
        "first-aid": "It is a kit for treating the wounded.",
        "surgery": "It is a kit for operations.",
        "for-the-dead": "It may be used on the dead.",
        "for-vehicles": "It is used on a vehicle.",
    },
)
declare_traits(
    "check",
    {
        "treat-injury": "Its skill, that of all medical care.",
        "sustaining": "It keeps a patient going, and treats no injury.",
    },
)
declare_traits("healing", {"proper-surgery": "It comes from surgery in a facility."})
declare_traits(
    "condition",
    {
        "preserved": "A dead body does not decay.",
        "slow-to-revive": "It takes a full round to bring the creature round.",
    },
)
declare_traits("provocation", {"treating": "The creature treats a patient."})
