"""Aiming at a part of the body."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.public import aim_penalty, size_penalty
from vambrace.rules.kit.actions import Action
from vambrace.rules.kit.advice import ATTACK_TACTICS, SHEET_EDITED, Opening
from vambrace.rules.kit.attacks import (
    AIMING,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    DEFENSE,
    Attack,
    Strike,
)
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.conditions import declare_condition, impose
from vambrace.rules.kit.creatures import LIMB, Limb, ability_modifier
from vambrace.rules.kit.damage import covers
from vambrace.rules.kit.gear import Weapon, worn_armor
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.kit.turns import FIGHT_BEGUN
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    any_weapon,
    declare_ahead,
    move_initiative,
)
from vambrace.rules.modern.training.weapons import Training, best_ranks, ranks_in

CALLED_SHOT = "called-shot"
OFF_BALANCE = declare_condition("off-balance", "Has lost defense by making a called shot.")

_MARKSMAN_RANKS = 5
_EVEN_ODDS = 4
"""The attack bonus that hits a usual Defense of 15 half the time."""


class Marksman(Component, frozen=True, tag="marksman"):
    """On a creature so well trained that the tactics weigh called shots for it."""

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

    @FIGHT_BEGUN.reacts(when=Training)
    @SHEET_EDITED.reacts(when=Training)
    def note_marksman(self, creature: Entity) -> None:
        if best_ranks(creature) >= _MARKSMAN_RANKS:
            creature.set(Marksman())

    @ATTACK_TACTICS.offers(actor=Marksman, before="modern.double-tap", after="core.coup-de-grace")
    def go_for_the_head(self, opening: Opening) -> Iterator[Action]:
        """A bare head takes little to disable, so it is worth any shot that keeps even odds."""
        actor, target, weapon = opening.actor, opening.target, opening.weapon[Weapon]
        ability = ability_modifier(actor, "dex" if weapon.ranged else "str")
        bonus = ranks_in(actor, weapon.skill) + ability + self.penalty
        for part in target.owned(LIMB).values():
            if part[Limb].kind != "head":
                continue
            bare = not any(covers(piece, part) for piece in worn_armor(target))
            if bare and bonus + size_penalty(part) >= _EVEN_ODDS:
                yield from declare_ahead(actor, CALLED_SHOT)
                yield Attack(actor.name, target.name, opening.weapon.name, part.name)
