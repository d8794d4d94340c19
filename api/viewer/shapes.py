"""The shapes of what the pages are given. Their TypeScript types are made from these."""

from typing import Any, Literal

from msgspec import Struct

from vambrace.components.grid.place import Square
from vambrace.encounters.narration.questions import WordedPrompt
from vambrace.encounters.views.catalog import GmCatalog, Settable
from vambrace.encounters.views.legend import Legend
from vambrace.replays.regression.report import Group
from vambrace.schemas.view_shapes import View
from vambrace.simulation.odds import Simulation
from vambrace.simulation.sweeping import Sweep
from vambrace.viewer.ground import Ground
from vambrace.viewer.pictures import Picture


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
    command: str | None = None
    """At a live table, a mark that the lines of one command share."""
    undoes: str | None = None
    """The command whose earlier lines no longer stand."""


class Member(Struct, frozen=True):
    id: str
    name: str
    side: str


class FilmStep(Struct):
    changes: list[list[Any]]
    lines: list[Line]


class Film(Struct):
    """A fight as its first view, and each step's changes to it."""

    first: View
    steps: list[FilmStep]
    legend: Legend
    cast: list[Member]
    """Everyone whom the viewer meets, in that order."""


class ReplayData(Struct):
    title: str
    viewer: str | None
    film: Film
    grounds: list[tuple[int, Ground]]
    """Each with the step from which it holds."""
    picture: Picture | None


class Difference(Struct):
    step: int
    """In the films, where a command and its answers are one step."""
    recorded: int
    """In the recording, as the report numbers it."""
    text: str


class Comparison(Struct):
    file: str
    note: str
    differences: list[Difference]
    before: Film
    after: Film


class ChangedFight(Struct):
    file: str
    verdict: str
    note: str
    first_difference: str | None


class CheckData(Struct):
    title: str
    change: list[str]
    """What is under test."""
    counts: list[tuple[str, str, int]]
    """Each verdict, its words, and how many recordings have it."""
    notes: list[str]
    groups: list[Group]
    recordings: list[ChangedFight]
    fights: list[Comparison]


class OddsData(Struct, tag="odds"):
    simulation: Simulation
    against: str
    changes: list[str]
    verdicts: list[str]
    notes: list[str]
    house_rules: list[str]
    """The rules and features in play that are not the base game's."""


class SweepData(Struct, tag="sweep"):
    sweep: Sweep
    against: str
    values: list[str]
    """Each point's value, as it is typed."""
    nearest: str | None
    answer: list[str]
    notes: list[str]


ALL = (WordedPrompt, GmCatalog, Settable, ReplayData, CheckData, OddsData, SweepData)
