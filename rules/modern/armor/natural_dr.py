"""A creature's own DR, which comes after all armor."""

from collections.abc import Iterable
from typing import Literal

from vambrace.rules.core.resistances.public import RESISTANT
from vambrace.rules.kit.basics import Rule, any_of
from vambrace.rules.kit.conditions import GONE, IMPOSABLE, impose
from vambrace.rules.kit.creatures import SheetFields, WeaponFields
from vambrace.rules.kit.damage import DAMAGE_ARRIVING, DAMAGE_TAKEN, Harm
from vambrace.rules.kit.measures import ROUND, Count, Positive


class Hide(SheetFields, frozen=True, tag="natural-dr"):
    natural_dr: Count

    shows_when_struck = True

    def marks(self) -> Iterable[str]:
        return (RESISTANT,)


class SecondaryEffect(WeaponFields, frozen=True, tag="secondary-effect"):
    inflicts: Literal["blinded", "dazed", "fatigued", "paralyzed", "shaken", "stunned"]
    inflicts_rounds: Positive = 1


class NaturalDamageReduction(Rule, frozen=True):
    """The sheet's `natural_dr` comes off damage last, after all armor and apart from it.

    A weapon's secondary effect, the condition that it `inflicts` for `inflicts_rounds`, takes hold
    once any damage is past the armor, even if natural DR stops all of that.
    """

    id = "modern.natural-dr"
    ruling = "It counts against criticals, falls and the GM's damage too. It never wears."

    @DAMAGE_TAKEN.adjusts(target=Hide, unless="ignores-natural-dr")
    def natural_dr(self, harm: Harm, amount: int) -> int:
        return max(0, amount - harm.target[Hide].natural_dr)

    @DAMAGE_ARRIVING.reacts(when=SecondaryEffect, unless_target=any_of(GONE, "body:vehicle"))
    def take_hold(self, harm: Harm) -> None:
        if harm.strike and harm.rolled > harm.dr:
            effect = harm.strike.weapon[SecondaryEffect]
            impose(harm.target, IMPOSABLE[effect.inflicts], effect.inflicts_rounds * ROUND)
