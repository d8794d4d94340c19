"""The hook points of gravity, falls and load."""

from msgspec import Struct

from vambrace.ecs.dispatch.hooks import Mechanic, Moment, Situation, Tally, Veto
from vambrace.ecs.world import Entity


class Alight(Struct):
    """A creature has moved, or the gravity around it has changed."""

    creature: Entity


class Reweigh(Struct):
    """What a creature carries, or can carry, has changed."""

    creature: Entity


class Falling(Situation, eq=False):
    """`actor` falls."""

    feet: int


class Load(Situation, eq=False):
    """All that `actor` carries."""

    grams: int


FALL_ALLOWED = Veto[Entity]("fall-allowed", "Says why a creature floats rather than falls.")
FALL = Mechanic[Falling, None]("fall", "Deals the damage of a fall.")
CAPACITY = Tally[Entity](
    "capacity", "Carrying capacity, as a percentage of the usual. It starts at 100."
)
LOAD_CHANGED = Moment[Load]("load-changed", "Sets the conditions that follow from a load.")
