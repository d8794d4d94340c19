"""Several attacks in one full round."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.further_attacks import pay_as_full_attack
from vambrace.rules.core.attacks.two_weapons import NATURAL_ATTACK, earlier_with_same_hand
from vambrace.rules.kit.attacks import ATTACK_BONUS, ATTACK_PLANNED, SEVERAL_ATTACKS, Strike
from vambrace.rules.kit.basics import Component, Entity, Poll, Rule, any_of
from vambrace.rules.kit.creatures import SHEET, Creature
from vambrace.rules.kit.gear import UNARMED, WEAPON
from vambrace.rules.kit.measures import Positive

UNARMED_ATTACKS = Poll[Entity, int](
    "unarmed-attacks", "How many attacks a creature with extra ones has in a round, bare-handed."
)


class ExtraAttacks(Component, frozen=True, tag="extra-attacks"):
    """On a creature that has more than one attack with some weapon."""


class IterativeAttacks(Rule, frozen=True):
    """A base attack of 6, 11 and 16 each give one more attack in a full round, 5 below the last.

    Each is an `attack` command of its own, or `full-attack` makes them all.
    """

    id = "core.iterative-attacks"
    reads = ("sheet.base_attack",)
    ruling = (
        "The first attack is an ordinary one, and the second spends the move action. Each may "
        "have its own target and weapon, and a 5-ft step may come between them."
    )

    first_at: Positive = 6
    every: Positive = 5
    most: Positive = 4
    """Attacks in one turn."""
    penalty: int = -5

    def prowess(self, creature: Entity, weapon: Entity | None) -> int:
        """The number that earns attacks with a weapon or, given none, with the best one."""
        return creature[Creature].base_attack

    def attacks(self, creature: Entity, weapon: Entity | None) -> int:
        surplus = self.prowess(creature, weapon) - self.first_at
        return 1 if surplus < 0 else min(self.most, 2 + surplus // self.every)

    @UNARMED_ATTACKS.offers(when=ExtraAttacks)
    def bare_handed(self, creature: Entity) -> Iterator[int]:
        yield self.attacks(creature, creature.owned(WEAPON).get(UNARMED))

    @SHEET.reacts(stage="derived")
    def mark(self, creature: Entity) -> None:
        if self.attacks(creature, None) > 1:
            creature.set(ExtraAttacks())

    @ATTACK_PLANNED.reacts(
        actor=ExtraAttacks, unless=any_of("opportunity", NATURAL_ATTACK), stage="final"
    )
    def go_on(self, strike: Strike) -> None:
        earned = earlier_with_same_hand(strike) < self.attacks(strike.actor, strike.weapon)
        if strike.number and earned and strike.cost == "standard":
            pay_as_full_attack(strike)
            strike.add_traits("iterative")

    @ATTACK_BONUS.adds(when="iterative")
    def extra_attack(self, strike: Strike) -> int:
        return self.penalty * earlier_with_same_hand(strike)

    @SEVERAL_ATTACKS.offers(when=ExtraAttacks)
    def has_several(self, creature: Entity) -> Iterator[bool]:
        yield True
