"""The traits of Saga Edition's base rules."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("weapon", {"inaccurate": "It cannot reach its longest range band."})
declare_traits("provocation", {"aiming": "The creature takes aim."})
