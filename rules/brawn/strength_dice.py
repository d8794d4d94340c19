"""Melee damage that grows with Strength."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from vambrace.rules.brawn.tables import row_for
from vambrace.rules.core.attacks.public import STRENGTH_COUNTED
from vambrace.rules.kit.attacks import ATTACK_PLANNED, DAMAGE_BONUS, Strike
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import MAX_DICE, Dice
from vambrace.rules.kit.creatures import ability_score
from vambrace.rules.kit.measures import Positive

_BY_STRENGTH = (
    *((1, -2), (1, -2), (1, -2), (1, -2), (1, -2)),
    *((1, -1), (1, -1), (1, -1), (1, 0), (1, 0)),
    *((1, 1), (1, 2), (2, 1), (2, 2), (3, 1)),
    *((3, 2), (4, 1), (5, 1), (5, 2), (6, 1)),
)


@lru_cache(maxsize=1024)
def with_more(dice: Dice, more: int) -> Dice:
    """`dice` with more, or fewer, of the first die that they add."""
    terms = list(dice.terms)
    for index, term in enumerate(terms):
        if term.sign > 0:
            counted = abs(term.keep) or term.number
            more = max(1 - counted, min(more, MAX_DICE - len(dice.sides)))
            keep = term.keep // counted * (counted + more)
            terms[index] = term._replace(number=term.number + more, keep=keep)
            return dice.changed_to(f"{''.join(map(str, terms))}{dice.bonus:+}")
    return dice


class StrengthDice(Rule, frozen=True):
    """In melee the weapon gives the size of the damage dice, and Strength their number and bonus.

    Strength 15 with a d8 weapon deals 3d8+1. A hit deals at least 1.
    """

    id = "brawn.strength-dice"
    ruling = (
        "This stands in place of the Strength bonus, and neither two hands nor the off hand "
        "change it. A weapon of several dice adds those after the first, so at Strength 15 2d6 "
        "becomes 4d6+1. Above 20 the last row holds. A critical multiplies all of it. A throw "
        "keeps the usual Strength bonus."
    )

    rows: Annotated[tuple[tuple[Positive, int], ...], Meta(min_length=1)] = _BY_STRENGTH
    """The number of dice and the modifier for each score, from 1 up."""

    @ATTACK_PLANNED.reacts(when="melee", stage="house")
    def count_dice(self, strike: Strike) -> None:
        count, _ = self._row(strike)
        strike.damage = with_more(strike.damage, count - 1)
        strike.add_traits(STRENGTH_COUNTED)

    @DAMAGE_BONUS.adds(when="melee")
    def strength(self, strike: Strike) -> int:
        _, modifier = self._row(strike)
        return modifier

    @DAMAGE_BONUS.adjusts(when="melee", stage="minimum", before="core.strength-damage")
    def minimum(self, strike: Strike, total: int) -> int:
        return max(1, total)

    def _row(self, strike: Strike) -> tuple[int, int]:
        return row_for(self.rows, ability_score(strike.actor, "str") + strike.ability_shift)
