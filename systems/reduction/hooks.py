"""The hook points of armor."""

from msgspec import Struct

from vambrace.ecs.dispatch.hooks import Moment, Situation, Tally, Veto
from vambrace.ecs.events import Modifier
from vambrace.ecs.world import Entity
from vambrace.systems.damage.hooks import Harm

ON_ARMOR = "armor:"
"""Comes before each of a piece's marks, among the traits of a `Layer`."""


class Blow(Struct):
    """Harm that armor may reduce."""

    harm: Harm


class Layer(Situation, eq=False):
    """One armor piece in the way of `harm`.

    Traits: the harm's, and the piece's marks with "armor:" before each name, as in "armor:partial".
    """

    harm: Harm
    piece: Entity
    bypassed: bool = False
    dr: int = 0
    modifiers: list[Modifier] = []


class Impact(Situation, eq=False):
    """All the armor that `harm` meets. With more than one layer it has the trait "layered"."""

    harm: Harm
    layers: list[Layer]
    """Those that are not bypassed, the highest DR first. The tally starts from its DR."""


ARMOR_APPLIES = Veto[Layer]("armor-applies", "Says why a hit gets past a piece that covers it.")
PIECE_DR = Tally[Layer]("piece-dr", "One piece's DR against this hit.", ("base", "limit"))
TOTAL_DR = Tally[Impact](
    "total-dr", "The DR of all the armor, from the best piece's on.", ("combine", "gap", "pierce")
)
ARMOR_HIT = Moment[Layer](
    "armor-hit", "For each covering piece, bypassed or not, once DR is known.", ("gaps", "wear")
)
