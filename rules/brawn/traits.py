"""The traits of the brawn book."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("attack", {"held-back": "It uses no more Strength than its weapon can bear."})
