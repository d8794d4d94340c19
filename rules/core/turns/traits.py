"""The traits of the rules of turns."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("attack", {"held": "It was readied or held, and is made out of turn."})
declare_traits("check", {"initiative": "It is the roll for initiative."})
