"""Shorthand for tests under the fantasy preset, to go with `sparring`."""

from sparring import spar


def joust(*without, tuned=None, **entries):
    """`spar` under the fantasy preset, with no massive damage."""
    rules = {"preset": "fantasy", "without": ["core.massive-damage", *without], "set": tuned or {}}
    return spar(rules, **entries)
