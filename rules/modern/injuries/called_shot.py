"""Aiming at a part of the body."""

from vambrace.rules.core.attacks.public import aim_penalty
from vambrace.rules.kit.attacks import AIMING, ATTACK_BONUS, ATTACK_DECLARED, DEFENSE, Strike
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.conditions import declare_condition, impose
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    any_weapon,
    move_initiative,
)

CALLED_SHOT = "called-shot"
OFF_BALANCE = declare_condition("off-balance", "Has lost defense by making a called shot.")


class Marksman(Component, frozen=True, tag="marksman"):
    """Only in a fight that 0.1.0 stored. Nothing reads it."""

    fleeting = True


class CalledShot(Rule, frozen=True):
    """An attack with an `aim` takes -4, and more for a small part, and a hit lands on that part.

    The attacker loses 1 defense and 4 initiative.
    """

    id = "modern.called-shot"
    reads = ("armor.covers", "armor.total")
    ruling = (
        "The part's size counts by how far its size modifier is from the creature's. The defense "
        "penalty lasts until the attacker's next turn, and the initiative is lost for the next "
        "round, or for this one where it must be declared. A shot at a weak spot takes the size "
        "penalty alone."
    )

    penalty: int = -4
    defense: int = -1
    initiative: int = -4

    @AIMING.owns()
    def take_aim(self, strike: Strike) -> None:
        strike.add_traits(CALLED_SHOT)

    @ATTACK_BONUS.adds(when=CALLED_SHOT, unless="weak-spot")
    def called_shot(self, strike: Strike) -> int:
        return self.penalty

    @ATTACK_BONUS.adds(when=CALLED_SHOT)
    def size_of_part(self, strike: Strike) -> int:
        return aim_penalty(strike)

    @ATTACK_DECLARED.reacts(
        when=CALLED_SHOT,
        unless_actor=OFF_BALANCE.name,
        after=("core.fighting-defensively", "core.grapple"),
    )
    def concentrate(self, strike: Strike) -> None:
        impose(strike.actor, OFF_BALANCE, ROUND)
        move_initiative(strike, CALLED_SHOT, self.initiative)

    @DEFENSE.adds(target=OFF_BALANCE.name, stage="bonus")
    def off_balance(self, strike: Strike) -> int:
        return self.defense

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(CALLED_SHOT, self.initiative, fits=any_weapon)]
