"""Commands and actions: declaring one, finding its target, and paying for it."""

from vambrace.components.commands.actions import MAX_TARGETS, Activate
from vambrace.components.turns import Cost
from vambrace.ecs.commands import Action, Command
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.holds import (
    ArmorName,
    ConditionName,
    DoorName,
    ItemName,
    LimbName,
    PlayerName,
    SideName,
    WeaponName,
    ZoneName,
    holds,
)
from vambrace.ecs.prompts import Choice, QuestionWording
from vambrace.systems.initiative.budget import (
    can_afford,
    is_restricted,
    require_peace,
    spend,
    turn_of,
)
from vambrace.systems.initiative.hooks import ACTION_ALLOWED, ACTION_TAKEN, EXERTED, Attempt
from vambrace.systems.lookup import (
    are_allies,
    choose,
    combatants,
    find_combatant,
    find_owned,
    is_hidden,
    knows_of,
    may_know_numbers_of,
    measured,
    require_consent,
)
from vambrace.systems.preferences import has_standing_answer
from vambrace.systems.usage import (
    ATTACK_USAGE,
    Targets,
    Usage,
    any_ready_weapon,
    declares,
    doors,
    owned,
    usages_of,
)

__all__ = [
    "ACTION_ALLOWED",
    "ACTION_TAKEN",
    "ATTACK_USAGE",
    "COMMAND",
    "EXERTED",
    "MAX_TARGETS",
    "Action",
    "Activate",
    "ArmorName",
    "Attempt",
    "Choice",
    "Command",
    "ConditionName",
    "Cost",
    "DoorName",
    "ItemName",
    "LimbName",
    "PlayerName",
    "QuestionWording",
    "SideName",
    "Targets",
    "Usage",
    "WeaponName",
    "ZoneName",
    "any_ready_weapon",
    "are_allies",
    "can_afford",
    "choose",
    "combatants",
    "declares",
    "doors",
    "find_combatant",
    "find_owned",
    "has_standing_answer",
    "holds",
    "is_hidden",
    "is_restricted",
    "knows_of",
    "may_know_numbers_of",
    "measured",
    "owned",
    "require_consent",
    "require_peace",
    "spend",
    "turn_of",
    "usages_of",
]
