"""Dice, checks and saves."""

from vambrace.components.commands import RollCheck
from vambrace.components.events import AmountRolled, Rolled
from vambrace.components.events.rolls import CheckRolled
from vambrace.ecs.rolling.dice import OWN_ACTION
from vambrace.ecs.rolling.notation import MAX_DICE, Dice
from vambrace.systems.attack.checks import (
    attempt,
    make_check,
    natural_of,
    new_check,
    report_roll,
    roll_amount,
    save,
    skill_check,
    throw,
)
from vambrace.systems.attack.hooks import (
    AFTER_ROLL,
    BEFORE_ROLL,
    CHECK_ALLOWED,
    CHECK_BONUS,
    CHECK_OPTION,
    CHECK_OUTCOME,
    CHECK_PLANNED,
    CHECKED,
    D20,
    DICE_SEEN,
    Cast,
    Check,
    Trial,
)
from vambrace.systems.corrections import table_result, table_skips, table_total

__all__ = [
    "AFTER_ROLL",
    "BEFORE_ROLL",
    "CHECKED",
    "CHECK_ALLOWED",
    "CHECK_BONUS",
    "CHECK_OPTION",
    "CHECK_OUTCOME",
    "CHECK_PLANNED",
    "D20",
    "DICE_SEEN",
    "MAX_DICE",
    "OWN_ACTION",
    "AmountRolled",
    "Cast",
    "Check",
    "CheckRolled",
    "Dice",
    "RollCheck",
    "Rolled",
    "Trial",
    "attempt",
    "make_check",
    "natural_of",
    "new_check",
    "report_roll",
    "roll_amount",
    "save",
    "skill_check",
    "table_result",
    "table_skips",
    "table_total",
    "throw",
]
