"""The shape of a view, for its schema and types. A field with a default is not in every view."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from vambrace.components.grid.place import Gravity, Square, Zone
from vambrace.encounters.play.steps import Prompt

Ends = tuple[float, float, float, float]


class Part(Struct):
    """A limb or a piece of gear. Rules add keys."""

    conditions: list[str]


class ArmorPiece(Part):
    """A piece of armor. Rules add keys."""

    covers: list[str]
    max_ac: int | UnsetType = UNSET
    max_dr: int | UnsetType = UNSET


class Combatant(Struct, kw_only=True):
    """Its numbers are shown to its own side and the GM. Rules add keys, such as `health`."""

    name: str
    side: str
    size: str
    body: str
    position: Square | None
    """Its top left square, if the fight has a map."""
    elevation: int
    """In feet."""
    hidden: bool
    out_of_sight: bool | UnsetType = UNSET
    """Set if the viewer's side cannot see it now. The rest is as it was last seen."""
    conditions: list[str]
    holding: dict[str, str]
    """The weapon in each arm."""
    limbs: dict[str, Part]
    armor: dict[str, ArmorPiece]
    weapons: dict[str, Part]
    items: dict[str, Part] | UnsetType = UNSET
    speed: int | UnsetType = UNSET
    """In feet."""
    defense: int | UnsetType = UNSET
    fortitude: int | UnsetType = UNSET
    will: int | UnsetType = UNSET
    threshold: int | UnsetType = UNSET
    action_points: int | UnsetType = UNSET
    mastery_points: int | UnsetType = UNSET
    hit_points: int | UnsetType = UNSET
    max_hit_points: int | UnsetType = UNSET
    meta: Any = UNSET
    """The host's own, from the sheet."""


class Actions(Struct):
    """What is left of the turn."""

    standard: int
    move: int
    swift: int
    feet: int


class DoorSeen(Struct):
    at: Ends
    open: bool
    kind: Literal["window", "secret"] | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    """Set, for the GM alone, if it is locked."""


class DroppedWeapon(Struct):
    weapon: str
    position: Square


class Map(Struct):
    width: int
    height: int
    gravity: Gravity
    walls: list[Ends]
    """Each is x1, y1, x2, y2, in squares."""
    doors: dict[str, DoorSeen]
    zones: dict[str, Zone]
    dropped: list[DroppedWeapon]


class View(Struct):
    """The state of a fight as one viewer may see it."""

    fighting: bool
    round: int | None
    """Null out of combat, as `turn` and `actions` are."""
    time: int
    """In seconds."""
    turn: str | None
    """Whose turn it is, if the viewer can see them."""
    actions: Actions | None
    order: list[str]
    over: bool
    winner: str | None
    pending: Prompt | None
    combatants: dict[str, Combatant]
    map: Map | None
    meta: Any = UNSET
    """The host's own, from the scenario."""
