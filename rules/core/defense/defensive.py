"""Giving up accuracy, or the whole attack, for defense."""

from vambrace.rules.core.defense.dodging import can_dodge
from vambrace.rules.core.stars_edition.instant_actions import ON_GUARD, Guarding
from vambrace.rules.kit.actions import Usage, declares, spend
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_OPTION,
    DEFENSE,
    Strike,
)
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule
from vambrace.rules.kit.conditions import declare_condition, impose
from vambrace.rules.kit.measures import ROUND

DEFENSIVE = declare_condition(
    "fighting-defensively", "Gives up some of its attack for a dodge bonus.", ailment=False
)


class FightingDefensively(Rule, frozen=True):
    """The option `defensive` takes -4 on attacks and gives a +2 dodge bonus, for one round."""

    id = "core.fighting-defensively"
    ruling = (
        "It is chosen with the turn's first attack. Both last until the fighter's next turn, so "
        "the penalty is on attacks of opportunity too. One who cannot dodge has no bonus."
    )

    attack: int = -4
    dodge: int = 2

    @ATTACK_OPTION.entry("defensive")
    @declares(Usage("Fight defensively: a worse attack for a better defense."))
    def keep_guard_up(self, strike: Strike) -> None:
        if strike.number and DEFENSIVE.name not in strike.actor.marks:
            strike.fight.reject("bad-option", "fighting defensively starts with the first attack")
        strike.add_traits("maneuver")

    @ATTACK_DECLARED.reacts(when="defensive")
    def take_stance(self, strike: Strike) -> None:
        impose(strike.actor, DEFENSIVE, ROUND)

    @ATTACK_BONUS.adds(when="defensive", unless_actor=DEFENSIVE.name)
    @ATTACK_BONUS.adds(actor=DEFENSIVE.name)
    def caution(self, strike: Strike) -> int:
        return self.attack

    @DEFENSE.adds(target=DEFENSIVE.name, stage="bonus")
    def fighting_defensively(self, strike: Strike) -> int:
        return self.dodge if can_dodge(strike) else 0


class TotalDefense(Guarding, frozen=True):
    """The command `guard` trades the standard action for a +4 dodge bonus, for one round."""

    id = "core.total-defense"
    ruling = (
        "It is taken in one's own turn, and rules out attacks of opportunity. One who cannot "
        "dodge has no bonus."
    )

    bonus: int = 4

    def pay(self, actor: Entity) -> None:
        spend(actor, "standard")

    @DEFENSE.adds(target=ON_GUARD.name, stage="bonus")
    def total_defense(self, strike: Strike) -> int:
        return self.bonus if can_dodge(strike) else 0

    @ATTACK_ALLOWED.forbids(when="opportunity", actor=ON_GUARD.name)
    def only_defends(self, strike: Strike) -> Objection:
        return Reason("{actor} is on total defense", actor=strike.actor)
