"""Shorthand for tests under the fantasy preset, to go with `scripted_hits`."""

from scripted_hits import spar


def joust(*without, tuned=None, **entries):
    """`spar` under the fantasy preset, with no massive damage."""
    rules = {"preset": "fantasy", "without": ["core.massive-damage", *without], "set": tuned or {}}
    return spar(rules, **entries)
