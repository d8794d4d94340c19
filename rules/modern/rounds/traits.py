"""The traits of the modern book's rules of the round."""

from vambrace.rules.kit.basics import declare_traits

declare_traits("creature", {"points-on-saves": "It is asked whether to spend points on its saves."})
