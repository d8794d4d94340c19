"""Shorthand for tests of d20 3.5 and the books that change it."""

from vambrace.testing import Table


def duel(preset="d20", *, add=(), settings=None, b=None, **entries):
    """`a` acts first, next to `b`, who has 500 hit points."""
    rules = {"preset": preset, "with": list(add), "set": settings or {}}
    return Table(rules, a=entries.pop("a", {}), b={"hit_points": 500, **(b or {})}, **entries)
