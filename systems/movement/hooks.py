"""The hook points of movement, reach and provoking."""

from vambrace.components.grid.geometry import Diagonals
from vambrace.components.grid.place import Square
from vambrace.components.turns import Cost
from vambrace.ecs.dispatch.hooks import Mechanic, Menu, Moment, Poll, Situation, Tally, Veto
from vambrace.ecs.world import Entity


class Journey(Situation, eq=False):
    """`actor` moves. Its gait is a trait; "careful" keeps it from provoking."""

    gait: str = "walk"
    rule: str | None = None
    """The rule that the events name: the gait's."""
    speed: int = 0
    cost: Cost | None = None
    """None pays with a move action for each multiple of speed."""
    allowance: int = 0
    """The feet that `cost` buys."""
    climbs: bool = False
    straight: bool = False
    """It may not bend."""
    forced: bool = False
    """Someone else moves it, so its turn is not charged."""
    path: list[Square] = []
    """Empty with no map."""
    feet: int = 0
    """The length of the whole path."""
    elevation: int | None = None
    steps_taken: int = 0
    halted: bool = False
    arrived: bool = False
    """It went the whole way."""


class Going(Situation, eq=False):
    """How `actor` gets over the map. Its gait is the one trait. Costs are percentages."""

    on_land: int | None = 100
    """None if it cannot go there."""
    in_water: int = 100
    upward: int = 100
    """For the height that it climbs, up or down."""
    scales: bool = False
    """It takes ledges in its stride."""
    skims: bool = False
    """Water and difficult ground cost it nothing."""
    tunnels: bool = False
    """Creatures are not in its way."""


class Threat(Situation, eq=False):
    """Could `actor` strike at `target` with `weapon`, which is ready? Traits: the weapon's."""

    weapon: Entity


class Provocation(Situation, eq=False):
    """`actor` drops its guard, to every foe or, if that is not itself, to `target` alone."""

    reason: str
    """The one trait too: "moving", "shooting", "reloading", "standing", "unarmed" and so on."""


SPEED = Tally[Entity](
    "speed", "Feet for each move action.", stages=("base", "burden", "shift", "scale", "limit")
)
OWN_SPEED = Poll[Entity, int]("own-speed", "What stands for the sheet's `speed`. The first counts.")
GOING = Moment[Going]("going", "Sets what water, ledges and rough ground are to a mover.")
MOVE_PLANNED = Moment[Journey]("move-planned", "Before it is routed. It must not write or roll.")
DIAGONALS = Mechanic[Entity, Diagonals]("diagonals", "What diagonal steps cost.")
GAIT = Menu[Journey]("gait", "A way of moving: sets its cost and allowance before it is routed.")
MOVE_ALLOWED = Veto[Journey]("move-allowed", "Refuses a move whose path is known.")
MOVE_STARTED = Moment[Journey]("move-started", "The move is paid for. Set `halted` to stop it.")
SQUARE_ENTERED = Moment[Journey]("square-entered", "After each step. Set `halted` to stop there.")
MOVE_ENDED = Moment[Journey]("move-ended", "The mover has stopped, for whatever reason.")
TAKEN_ALONG = Poll[Entity, Entity]("taken-along", "Who leaves the fight with one who flees.")
PASSAGE = Poll[Situation, bool]("passage", "Whether `actor` may move through the space of a foe.")
THREAT_ALLOWED = Veto[Threat]("threat-allowed", "Says why a ready weapon threatens nobody.")
PROVOKED = Moment[Provocation]("provoked", "Someone has dropped their guard.")
