"""Shorthand for tests of the saga preset. Everyone has level 0 unless the sheet says otherwise."""

from vambrace.testing import Table

SPLASHLESS = {"without": ["saga.area-attack"], "with": ["core.area-attack"]}


def saga(rules=None, *, map=None, **sheets):
    """`a` and `b` are always at the table, and act in that order."""
    usual = {"level": 0, "hit_points": 100}
    sheets = {name: usual | sheet for name, sheet in ({"a": {}, "b": {}} | sheets).items()}
    return Table({"preset": "saga", **(rules or {})}, map=map or {}, **sheets)


def advised(table, count):
    """The next commands of the built-in tactics."""
    return [table.fight.auto().command for _ in range(count)]
