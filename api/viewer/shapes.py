"""The shapes of what the pages are given. Their TypeScript types are made from these."""

from typing import Any, Literal

from msgspec import Struct

from vambrace.components.grid.place import Square
from vambrace.encounters.views.legend import Legend
from vambrace.schemas.view_shapes import View
from vambrace.simulation.odds import Simulation


class Sum(Struct, omit_defaults=True):
    """How a number came about."""

    label: str
    modifiers: list[tuple[int, str, str, int]]
    """Each one's value, name and rule, and what it lost by not stacking."""
    total: int | None
    dice: str | None = None
    faces: list[int] = []


class Line(Struct, omit_defaults=True):
    """An event as the log shows it and the map draws it."""

    kind: str
    text: str
    story: Literal["line", "heading", "turn"] = "line"
    tone: str | None = None
    actor: str | None = None
    target: str | None = None
    rule: str | None = None
    path: list[Square] = []
    at: list[int] = []
    outcome: str | None = None
    sums: list[Sum] = []


class FilmStep(Struct):
    changes: list[list[Any]]
    lines: list[Line]


class Film(Struct):
    """A fight as its first view, and each step's changes to it."""

    first: View
    steps: list[FilmStep]
    legend: Legend


ALL = (Film, Simulation)
