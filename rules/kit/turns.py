"""Initiative, rounds, turns and timers."""

from vambrace.components.commands import Delay, EndTurn
from vambrace.components.events import InitiativeRolled
from vambrace.components.turns import (
    Bystander,
    Delaying,
    Initiative,
    Order,
    Outcome,
    Peace,
    Timer,
    Turn,
)
from vambrace.systems.condition.hooks import FIGHT_ENDED, SESSION_ENDED
from vambrace.systems.initiative.hooks import (
    CAUGHT_UNAWARE,
    FIGHT_BEGUN,
    INITIATIVE,
    PEACE_BEGUN,
    ROUND_STARTING,
    TIMER_DUE,
    TURN_BUDGET,
    TURN_ENDED,
    TURN_STARTED,
    TURN_STARTING,
    Alarm,
    Budget,
    NewRound,
)
from vambrace.systems.initiative.order import (
    place_before_actor,
    roll_order,
    shift_initiative,
    shifted_order,
)
from vambrace.systems.initiative.peace import require_turns, turns_have_begun
from vambrace.systems.initiative.timers import (
    start_long_timer,
    start_timer,
    stop_timer,
    stop_timers,
    timer_of,
)

__all__ = [
    "CAUGHT_UNAWARE",
    "FIGHT_BEGUN",
    "FIGHT_ENDED",
    "INITIATIVE",
    "PEACE_BEGUN",
    "ROUND_STARTING",
    "SESSION_ENDED",
    "TIMER_DUE",
    "TURN_BUDGET",
    "TURN_ENDED",
    "TURN_STARTED",
    "TURN_STARTING",
    "Alarm",
    "Budget",
    "Bystander",
    "Delay",
    "Delaying",
    "EndTurn",
    "Initiative",
    "InitiativeRolled",
    "NewRound",
    "Order",
    "Outcome",
    "Peace",
    "Timer",
    "Turn",
    "place_before_actor",
    "require_turns",
    "roll_order",
    "shift_initiative",
    "shifted_order",
    "start_long_timer",
    "start_timer",
    "stop_timer",
    "stop_timers",
    "timer_of",
    "turns_have_begun",
]
