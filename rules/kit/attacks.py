"""An attack, from its plan to its damage roll."""

from vambrace.components.commands import Attack, FullAttack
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
    ROUTINE_PLANNED,
    Routine,
    Strike,
)
from vambrace.systems.attack.planning import LOBBED, option_amount, plan_strike, standing_defense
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
    "ROUTINE_PLANNED",
    "Attack",
    "FullAttack",
    "Routine",
    "Strike",
    "deliver",
    "make_full_attack",
    "option_amount",
    "plan_attack",
    "plan_strike",
    "roll_attack",
    "roll_damage",
    "standing_defense",
    "weapon_for",
]
