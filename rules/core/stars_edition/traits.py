"""The traits of the base rules of Stars Without Number."""

from vambrace.rules.kit.basics import declare_traits

declare_traits(
    "attack",
    {
        "advanced": "It harms powered armor, whatever the weapon.",
        "at-ease-in-melee": "It is a shot that takes no penalty for being engaged.",
        "shocks-any-armor": "Its Shock counts the target's AC as 10.",
        "sure-shot": "It cannot miss.",
        "contest": "An opposed check follows a hit.",
        "execution": "It is an execution attack.",
        "snap-attack": "It is made out of turn, as an instant action.",
    },
)
declare_traits("check", {("physical", "evasion", "mental"): "The save that it is."})
declare_traits(
    "weapon",
    {
        "finesse": "It may use Dexterity in place of Strength.",
        "low-tech": "It is too primitive to harm powered armor or a vehicle.",
    },
)
declare_traits("armor", {"powered": "It is proof against primitive weapons."})
declare_traits("item", {"lazarus": "It is a patch that stabilizes the mortally wounded."})
declare_traits("creature", {("warrior:full", "warrior:partial"): "Its sheet's `warrior`."})
declare_traits("condition", {"shockproof": "The creature takes no Shock damage."})
declare_traits(
    "provocation", {"leaving-melee": "The creature moves away from a foe that engages it."}
)
