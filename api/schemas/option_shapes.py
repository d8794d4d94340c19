"""The shape of an option's `info`, for its schema and its type."""

from msgspec import UNSET, Struct, UnsetType

from vambrace.components.grid.place import Degree, Square
from vambrace.ecs.events import Modifier


class Cost(Struct):
    """What it takes from the view's `actions`."""

    standard: int | UnsetType = UNSET
    move: int | UnsetType = UNSET
    swift: int | UnsetType = UNSET
    feet: int | UnsetType = UNSET


class OptionInfo(Struct):
    """What an option says of itself."""

    cost: Cost
    does: str | UnsetType = UNSET
    """What it does, in one line. An answer to a prompt has none."""
    feet: int | UnsetType = UNSET
    """The length of a move."""
    reach: int | UnsetType = UNSET
    """The feet that a gait buys."""
    dice: str | UnsetType = UNSET
    bonus: int | UnsetType = UNSET
    modifiers: list[Modifier] | UnsetType = UNSET
    distance: int | UnsetType = UNSET
    cover: Degree | UnsetType = UNSET
    concealment: Degree | UnsetType = UNSET
    defense: int | UnsetType = UNSET
    odds: float | UnsetType = UNSET
    """The chance, from 0 to 1, that the roll hits."""
    aims: list[str] | UnsetType = UNSET
    """The parts that may be given as `aim`."""
    amounts: dict[str, int] | UnsetType = UNSET
    """The most that an attack's option takes."""
    range: int | UnsetType = UNSET
    radius: int | UnsetType = UNSET
    area: dict[str, int] | UnsetType = UNSET
    """A feature's `burst`, `cone` or `line`, in feet."""
    uses: int | UnsetType = UNSET
    """How many a feature has left."""
    most_targets: int | UnsetType = UNSET
    """How many a feature's `targets` may name."""
    states: list[str] | UnsetType = UNSET
    """With no map: the fields that bear on it, which a sender may add or change."""


class Preview(Struct):
    """What is known of a command before it is sent."""

    info: OptionInfo
    squares: list[Square] | UnsetType = UNSET
    """Those that its area fills, if it lands where it is aimed."""
    caught: list[str] | UnsetType = UNSET
    """The combatants in sight who are in that area."""
    path: list[Square] | UnsetType = UNSET
    """Of a move, without its start."""
    provokes: list[str] | UnsetType = UNSET
    """The foes in sight to whom a move leaves an opening."""
    reach: list[Square] | UnsetType = UNSET
    """For a move with no `to` or `path`: where it can end."""
    in_range: list[Square] | UnsetType = UNSET
    """For a command aimed `at` a square: those within its range, if that is 150 ft or less."""
