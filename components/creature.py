"""A combatant: its sheet, its body and its hit points."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from vambrace.components.stated import SheetFields
from vambrace.ecs.holds import SideName
from vambrace.ecs.labels import Label
from vambrace.ecs.rolling.notation import Dice
from vambrace.ecs.world import Component, Entity
from vambrace.formats.measures import Count, Feet, Grams, Name, Positive, Reach

COMBATANT = "combatant"
LIMB = "limb"

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITY_NAMES: Mapping[Ability, str] = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
Size = Literal[
    "fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"
]
SIZES: tuple[Size, ...] = get_args(Size)
WIDTHS: Mapping[Size, int] = {"large": 2, "huge": 3, "gargantuan": 4, "colossal": 6}
"""Squares across, where it is more than one."""
PER_SQUARE: Mapping[Size, int] = {"fine": 100, "diminutive": 25, "tiny": 4}
"""How many fit in one square, where it is more than one."""

NO_SCORE: Final = "none"
_DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212"


def size_steps(size: Size, other: Size = "medium") -> int:
    """How many sizes above `other` it is. Small is -1 from medium."""
    return SIZES.index(size) - SIZES.index(other)


def sizes_above(creature: Entity, other: Entity) -> int:
    """How many sizes larger than `other` the creature is. Below 0 it is smaller."""
    return size_steps(creature[Creature].size, other[Creature].size)


def fit_in_a_square(sizes: Iterable[Size]) -> bool:
    """Whether creatures of these sizes can all stand in one square."""
    whole = PER_SQUARE["fine"]
    return sum(whole // PER_SQUARE.get(size, 1) for size in sizes) <= whole


def _read_score(written: object) -> object:
    if not isinstance(written, str):
        return written
    text = written.strip()
    if text.lower() == NO_SCORE or (text and not text.strip(_DASHES)):
        return NO_SCORE
    if not re.fullmatch(r"[+-]?[0-9]{1,15}", text):
        raise ValueError(f"expected a whole number, or {NO_SCORE} or a dash for no score")
    return int(text)


StatedScore = Annotated[
    Annotated[int, Meta(ge=0, le=200)] | Literal["none"], Meta(extra={"read": _read_score})
]


class Creature(SheetFields, frozen=True, tag="creature"):
    side: SideName
    name: str = ""
    player: tuple[str, ...] = ()
    """Who controls it, besides the GM."""
    level: Annotated[int, Meta(ge=0, le=1000)] = 1
    size: Size = "medium"
    body: Name = "humanoid"
    speed: Feet = 30
    reach: Reach = 5
    abilities: dict[Ability, StatedScore] = {}
    base_attack: int = 0
    saves: dict[Name, int] = {}
    skills: dict[Name, int] = {}
    feats: tuple[Name, ...] = ()
    carried: Grams = 0
    """Weight carried besides weapons and armor."""

    def marks(self) -> Iterable[str]:
        return (
            "player-character" if self.player else "non-player",
            f"size:{self.size}",
            f"body:{self.body}",
            *(f"feat:{feat}" for feat in self.feats),
            *(f"chosen:{feat.partition('(')[0].strip('-')}" for feat in self.feats if "(" in feat),
            *(f"lacks:{name}" for name, score in self.abilities.items() if score == NO_SCORE),
        )


class StatedHitPoints(SheetFields, frozen=True, tag="stated-hit-points"):
    hit_points: Positive


class StatedConditions(SheetFields, frozen=True, tag="stated-conditions"):
    fleeting = True

    conditions: tuple[Name, ...]


class Veteran(Component, frozen=True, tag="veteran"):
    """On a creature from an earlier fight, which keeps its state and is not set up again."""

    fleeting = True


class Struck(Component, frozen=True, tag="struck"):
    """On one that has taken a blow and may bear no wound to show for it."""

    fleeting = True


class HitPoints(Component, frozen=True, tag="hit-points"):
    current: int
    maximum: int

    labels = (Label("hit_points", "Hit points", "max_hit_points", "{value}/{max} hp", gauge=True),)

    def shown(self) -> Mapping[str, object]:
        return {"hit_points": self.current, "max_hit_points": self.maximum}


class Body(Component, frozen=True, tag="body"):
    """A body plan, as it stands on a creature. Each part is an entity that the creature owns."""

    parts: tuple[str, ...]
    arms: tuple[str, ...] = ()
    """The parts that hold things, the main one first."""
    location_die: Dice | None = None
    locations: tuple[str, ...] = ()
    """The part that each face of the location die strikes."""


class Limb(Component, frozen=True, tag="limb"):
    kind: Name
    smaller: Count = 0
    """Size categories below the creature's own."""
    within: Name | None = None
    """The larger part that it belongs to, as a hand does to an arm."""

    def marks(self) -> Iterable[str]:
        return (self.kind,)


class Hands(Component, frozen=True, tag="hands"):
    held: dict[str, str] = {}
    """The weapon in each arm that holds one."""
