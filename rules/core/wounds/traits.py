"""The traits of the rules of wounds."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("weapon", {"nonlethal": "Its damage is nonlethal."})
declare_traits("attack", {"pulled": "It deals nonlethal damage with a lethal weapon."})
declare_traits("check", {"perception": "Its skill, one that takes sight."})
declare_traits("condition", {"cannot-wake": "A stable creature makes no save to wake."})
declare_traits("condition", {"afraid": "The creature takes the penalties of the shaken."})
declare_traits("provocation", {"standing": "The creature stands up."})
