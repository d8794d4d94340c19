"""The hook points of turns and timers."""

from msgspec import Struct

from vambrace.components.turns import Timer
from vambrace.ecs.commands import Action
from vambrace.ecs.dispatch.hooks import Mechanic, Menu, Moment, Situation, Veto
from vambrace.ecs.world import Entity


class Budget(Struct, frozen=True):
    """The actions of one turn. A larger action can always be spent as a smaller one."""

    standard: int = 1
    move: int = 1
    swift: int = 0
    single: bool = False


class Exertion(Struct):
    creature: Entity


class Attempt(Situation, eq=False):
    """`actor` is about to carry out `command`, whose type is the one trait."""

    command: Action


class Alarm(Situation, eq=False):
    """A timer of `actor`'s has fallen due."""

    timer: Timer


class NewRound(Situation, eq=False):
    """`actor` is the scene."""

    number: int
    order: list[str]
    """Who takes a turn, and when. Handlers may change it for this round."""
    shifts: dict[str, int]
    """What has moved each creature's initiative for this round."""


INITIATIVE = Mechanic[Entity, tuple[int, ...]](
    "initiative", "A creature's initiative score, followed by what breaks its ties."
)
FIGHT_BEGUN = Moment[Entity]("fight-begun", "For each creature, once the order is known.")
CAUGHT_UNAWARE = Moment[Entity]("caught-unaware", "The GM starts a fight that surprises it.")
PEACE_BEGUN = Moment[Entity](
    "peace-begun", "For each creature, as the scene goes out of combat or it enters one that is."
)
ROUND_STARTING = Moment[NewRound](
    "round-starting", "Before the first turn of a round.", stages=("order", "effects")
)
TURN_STARTING = Moment[Entity](
    "turn-starting", "A creature's turn has come, whether or not it can act. Timers have run."
)
TURN_BUDGET = Mechanic[Entity, Budget]("turn-budget", "The actions that a turn brings.")
TURN_STARTED = Moment[Entity]("turn-started", "A creature has its actions, and has used none.")
TURN_ENDED = Moment[Entity]("turn-ended", "A creature that could act has finished its turn.")
ACTION_ALLOWED = Veto[Attempt]("action-allowed", "Refuses a combatant's command.")
ACTION_TAKEN = Moment[Entity]("action-taken", "A creature has spent an action, even a free one.")
EXERTED = Moment[Entity]("exerted", "A creature's standard or full-round action is complete.")
TIMER_DUE = Menu[Alarm]("timer", "What a timer of each kind does when it falls due.")
