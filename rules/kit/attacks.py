"""An attack, from its plan to its damage roll."""

from vambrace.components.commands import Attack, FullAttack
from vambrace.components.events import DamageRolled
from vambrace.systems.attack.command import plan_attack, weapon_for
from vambrace.systems.attack.full_attack import make_full_attack
from vambrace.systems.attack.hooks import (
    AIMING,
    AREA_ATTACK,
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_ENDED,
    ATTACK_HIT,
    ATTACK_JUDGED,
    ATTACK_MISSED,
    ATTACK_OPTION,
    ATTACK_OUTCOME,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    DAMAGE_ROLLS,
    DEFENSE,
    HIT_CONTESTED,
    RIDERS,
    ROUTINE_PLANNED,
    Rider,
    Routine,
    Strike,
)
from vambrace.systems.attack.planning import (
    LOBBED,
    note_range_and_cover,
    option_amount,
    plan_strike,
    standing_defense,
)
from vambrace.systems.attack.riders import add_riders, send_riders
from vambrace.systems.attack.system import deliver, roll_attack, roll_damage

__all__ = [
    "AIMING",
    "AREA_ATTACK",
    "ATTACK_ALLOWED",
    "ATTACK_BONUS",
    "ATTACK_DECLARED",
    "ATTACK_ENDED",
    "ATTACK_HIT",
    "ATTACK_JUDGED",
    "ATTACK_MISSED",
    "ATTACK_OPTION",
    "ATTACK_OUTCOME",
    "ATTACK_PLANNED",
    "DAMAGE_BONUS",
    "DAMAGE_ROLLS",
    "DEFENSE",
    "HIT_CONTESTED",
    "LOBBED",
    "RIDERS",
    "ROUTINE_PLANNED",
    "Attack",
    "DamageRolled",
    "FullAttack",
    "Rider",
    "Routine",
    "Strike",
    "add_riders",
    "deliver",
    "make_full_attack",
    "note_range_and_cover",
    "option_amount",
    "plan_attack",
    "plan_strike",
    "roll_attack",
    "roll_damage",
    "send_riders",
    "standing_defense",
    "weapon_for",
]
