"""Ranks that buy more attacks."""

from vambrace.rules.core.attacks.public import IterativeAttacks
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.gear import Weapon
from vambrace.rules.kit.measures import Positive
from vambrace.rules.modern.training.weapons import best_ranks, ranks_in


class TrainedAttacks(IterativeAttacks, frozen=True):
    """Each six ranks in a weapon's skill give one more attack in a full round, 5 below the last.

    Each is an `attack` command of its own.
    """

    id = "modern.extra-attacks"
    needs = ("modern.weapon-training",)
    replaces = ("core.iterative-attacks",)

    every: Positive = 6
    most: Positive = 100

    def prowess(self, creature: Entity, weapon: Entity | None) -> int:
        return best_ranks(creature) if weapon is None else ranks_in(creature, weapon[Weapon].skill)
