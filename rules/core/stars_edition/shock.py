"""Damage that a melee miss still deals."""

from vambrace.rules.core.stars_edition.combat_skills import ability_bonus
from vambrace.rules.kit.attacks import (
    ATTACK_MISSED,
    DAMAGE_BONUS,
    Strike,
    deliver,
    standing_defense,
)
from vambrace.rules.kit.basics import Bonus, Event, Modifier, Rule, Summed, Tally, Veto
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.measures import Count

SHOCKPROOF = "shockproof"
SHOCKS_ANY_ARMOR = "shocks-any-armor"
_UNARMORED = 10

SHOCK_BONUS = Tally[Strike]("shock-bonus", "What is added to a weapon's Shock.")
SHOCK_AVOIDED = Veto[Strike]("shock-avoided", "Says why the target takes no Shock.")


class ShockRating(WeaponFields, frozen=True, tag="shock-rating"):
    shock: Count
    shock_ac: int


class Shocked(Event, tag="shock-dealt"):
    amount: int
    modifiers: list[Modifier]
    summed = Summed("Shock", "amount")
    told = "The miss still deals {target} [{amount} ]Shock[ ({modifiers})]."


class Shock(Rule, frozen=True):
    """A melee miss deals the weapon's `shock` plus its ability, against AC up to its `shock_ac`.

    A hit on such a target never deals less.
    """

    id = "core.shock"
    ruling = "The AC that counts is the target's own, without cover."

    @ATTACK_MISSED.reacts(when=("melee", ShockRating), unless="harmless")
    def graze(self, strike: Strike) -> None:
        deal_shock(strike)

    @DAMAGE_BONUS.adjusts(when=("melee", ShockRating), stage="minimum")
    def shock(self, strike: Strike, total: int) -> int:
        terms = _terms(strike)
        return max(total, sum(term.value for term in terms)) if terms else total


def deal_shock(strike: Strike) -> None:
    """Deal the Shock of the strike's weapon, if its target is open to it."""
    terms = _terms(strike)
    if (amount := sum(term.value for term in terms)) > 0:
        event = Shocked(amount, terms, actor=strike.actor.name, target=strike.target.name)
        strike.fight.emit(event)
        deliver(strike, strike.target, amount)


def _terms(strike: Strike) -> list[Modifier]:
    rating, target = strike.weapon[ShockRating], strike.target
    if "at-square" in strike.traits or SHOCKPROOF in target.marks:
        return []
    armor_class = _UNARMORED if SHOCKS_ANY_ARMOR in strike.traits else standing_defense(target)
    if armor_class > rating.shock_ac or SHOCK_AVOIDED.objection(strike):
        return []
    bonuses = (Bonus(rating.shock, strike.weapon.name), ability_bonus(strike))
    terms = [Modifier(Shock.id, each.name, each.value) for each in bonuses if each.value]
    SHOCK_BONUS.tally(strike, terms)
    return terms
