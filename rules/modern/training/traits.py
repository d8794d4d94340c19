"""The traits of the modern book's training."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("attack", {"technique:*": "The technique that it uses, by name."})
declare_traits("check", {("drive", "pilot"): "Its skill, one that armor hampers in the untrained."})
