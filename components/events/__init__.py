"""The events of the systems. Rules add their own."""

from vambrace.components.events.attacks import (
    ArmorBypassed,
    ArmorStruck,
    AttackRolled,
    DamageRolled,
)
from vambrace.components.events.conditions import (
    ConditionChanged,
    ConditionEnded,
    ConditionGained,
    WeaponDropped,
)
from vambrace.components.events.damage import (
    AbilityChanged,
    DamageAdjusted,
    Damaged,
    Healed,
    PoolChanged,
    PoolSet,
)
from vambrace.components.events.gravity import FallPrevented, Fell, GravityChanged
from vambrace.components.events.movement import DoorMoved, Interrupted, Moved, Revealed
from vambrace.components.events.rolls import AmountRolled, CheckRolled, Rolled
from vambrace.components.events.table import (
    CommandDropped,
    CommandRestarted,
    DiceUnused,
    HabitsChanged,
    Prompted,
    PromptWithdrawn,
    Redone,
    Undone,
)
from vambrace.components.events.turns import (
    Delayed,
    FightEnded,
    FightResumed,
    InitiativeRolled,
    InitiativeShifted,
    Recurred,
    RoundStarted,
    SessionEnded,
    TimePassed,
    TurnStarted,
)

__all__ = [
    "AbilityChanged",
    "AmountRolled",
    "ArmorBypassed",
    "ArmorStruck",
    "AttackRolled",
    "CheckRolled",
    "CommandDropped",
    "CommandRestarted",
    "ConditionChanged",
    "ConditionEnded",
    "ConditionGained",
    "DamageAdjusted",
    "DamageRolled",
    "Damaged",
    "Delayed",
    "DiceUnused",
    "DoorMoved",
    "FallPrevented",
    "Fell",
    "FightEnded",
    "FightResumed",
    "GravityChanged",
    "HabitsChanged",
    "Healed",
    "InitiativeRolled",
    "InitiativeShifted",
    "Interrupted",
    "Moved",
    "PoolChanged",
    "PoolSet",
    "PromptWithdrawn",
    "Prompted",
    "Recurred",
    "Redone",
    "Revealed",
    "Rolled",
    "RoundStarted",
    "SessionEnded",
    "TimePassed",
    "TurnStarted",
    "Undone",
    "WeaponDropped",
]
