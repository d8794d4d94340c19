"""Marks: the names and component types by which handlers are selected."""

from collections.abc import Hashable
from functools import lru_cache

MAX_CACHED = 4096

Marks = frozenset[Hashable]
NO_MARKS: Marks = frozenset()

Shape = frozenset[tuple[type, tuple[str, ...]]]
"""An entity's component types, each with the names that it bears."""


def any_of(*marks: Hashable) -> Marks:
    """A gate that one of these marks is enough to open."""
    return frozenset(marks)


@lru_cache(MAX_CACHED)
def _interned(marks: Marks) -> Marks:
    # Equal sets become one object, so that looking up handlers compares by identity.
    return marks


@lru_cache(MAX_CACHED)
def combined(marks: Marks, *more: Hashable) -> Marks:
    """The marks with some more."""
    return _interned(marks.union(more))


@lru_cache(MAX_CACHED)
def reshaped(shape: Shape, kind: type, names: tuple[str, ...] | None) -> tuple[Shape, Marks]:
    """An entity's shape and marks after a write. No names means that `kind` was removed."""
    entries = {entry for entry in shape if entry[0] is not kind}
    return _marked(frozenset(entries if names is None else entries | {(kind, names)}))


@lru_cache(MAX_CACHED)
def _marked(shape: Shape) -> tuple[Shape, Marks]:
    marks = _interned(frozenset(mark for kind, names in shape for mark in (kind, *names)))
    return shape, marks
