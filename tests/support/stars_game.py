"""Shorthand for tests of the `stars` preset."""

from vambrace.testing import Table

PLAYER = {"player": "alice"}
BLADE = {"weapons": ["medium-advanced-weapon"]}
PISTOL = {"weapons": ["revolver"]}


def stars(*without, **entries):
    """`a` and `b` are always at the table, and act in that order."""
    return Table({"preset": "stars", "without": list(without)}, **{"a": {}, "b": {}, **entries})


def east(squares):
    """A place that many squares from `a`."""
    return {"position": [5 + squares, 5]}


def lost(events, who="b"):
    return sum(event["amount"] for event in events.all("damaged", target=who))


def outcome(events):
    return events.one("attack-rolled")["outcome"]
