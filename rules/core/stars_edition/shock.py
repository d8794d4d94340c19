"""Damage that a melee miss still deals."""

from vambrace.rules.core.stars_edition.combat_skills import ability_bonus
from vambrace.rules.kit.attacks import (
    ATTACK_MISSED,
    DAMAGE_BONUS,
    Strike,
    deliver,
    standing_defense,
)
from vambrace.rules.kit.basics import Bonus, Event, Modifier, Rule
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.measures import Count

SHOCKPROOF = "shockproof"


class ShockRating(WeaponFields, frozen=True, tag="shock-rating"):
    shock: Count
    shock_ac: int


class Shocked(Event, tag="shock-dealt"):
    amount: int
    modifiers: list[Modifier]
    told = "The miss still deals {target} [{amount} ]Shock[ ({modifiers})]."


class Shock(Rule, frozen=True):
    """A melee miss deals the weapon's `shock` plus its ability, against AC up to its `shock_ac`.

    A hit on such a target never deals less.
    """

    id = "core.shock"
    ruling = "The AC that counts is the target's own, without cover."

    @ATTACK_MISSED.reacts(when=("melee", ShockRating), unless="harmless", unless_target=SHOCKPROOF)
    def graze(self, strike: Strike) -> None:
        terms = self._terms(strike)
        if (amount := sum(term.value for term in terms)) > 0:
            event = Shocked(amount, terms, actor=strike.actor.name, target=strike.target.name)
            strike.fight.emit(event)
            deliver(strike, strike.target, amount)

    @DAMAGE_BONUS.adjusts(when=("melee", ShockRating), unless_target=SHOCKPROOF, stage="minimum")
    def shock(self, strike: Strike, total: int) -> int:
        terms = self._terms(strike)
        return max(total, sum(term.value for term in terms)) if terms else total

    def _terms(self, strike: Strike) -> list[Modifier]:
        rating = strike.weapon[ShockRating]
        if "at-square" in strike.traits or standing_defense(strike.target) > rating.shock_ac:
            return []
        bonuses = (Bonus(rating.shock, strike.weapon.name), ability_bonus(strike))
        return [Modifier(self.id, each.name, each.value) for each in bonuses if each.value]
