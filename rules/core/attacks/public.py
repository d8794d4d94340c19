"""What the books, and a host's rules, may take from this folder."""

from vambrace.rules.core.attacks.aiming import aim_penalty, size_penalty
from vambrace.rules.core.attacks.iterative_attacks import (
    UNARMED_ATTACKS,
    ExtraAttacks,
    IterativeAttacks,
)
from vambrace.rules.core.attacks.natural_attacks import natural_weapons
from vambrace.rules.core.attacks.opposed_rolls import opposed_attack, opposing_strike, roll_opposed
from vambrace.rules.core.attacks.prowess import PROWESS, Discipline, prowess
from vambrace.rules.core.attacks.rolls import STRENGTH_COUNTED, Proficiencies, StrengthRating
from vambrace.rules.core.attacks.training import TRAINING_NEEDED, Drill, lack_of_training
from vambrace.rules.core.attacks.two_weapons import ONE_WEAPON, PENALTY_COUNTED, TWO_WEAPONS

__all__ = [
    "ONE_WEAPON",
    "PENALTY_COUNTED",
    "PROWESS",
    "STRENGTH_COUNTED",
    "TRAINING_NEEDED",
    "TWO_WEAPONS",
    "UNARMED_ATTACKS",
    "Discipline",
    "Drill",
    "ExtraAttacks",
    "IterativeAttacks",
    "Proficiencies",
    "StrengthRating",
    "aim_penalty",
    "lack_of_training",
    "natural_weapons",
    "opposed_attack",
    "opposing_strike",
    "prowess",
    "roll_opposed",
    "size_penalty",
]
