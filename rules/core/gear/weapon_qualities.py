"""What sets some weapons of the d20 tables apart from the rest."""

from msgspec import Struct

from vambrace.rules.core.attacks.two_weapons import SECOND_WEAPON
from vambrace.rules.core.defense.armor_class import NaturalArmor
from vambrace.rules.core.firearms.shooting import increment_of
from vambrace.rules.core.gear.gear_sizes import Sizing, dice_for_size
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_HIT,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    Strike,
)
from vambrace.rules.kit.basics import Rule
from vambrace.rules.kit.checks import Dice
from vambrace.rules.kit.conditions import CANNOT_ACT
from vambrace.rules.kit.creatures import WeaponFields
from vambrace.rules.kit.damage import DAMAGE_TAKEN, Harm
from vambrace.rules.kit.gear import Protection, worn_armor
from vambrace.rules.kit.measures import Positive
from vambrace.rules.kit.movement import THREAT_ALLOWED, Threat, provoke


class End(Struct, frozen=True, forbid_unknown_fields=True):
    damage: Dice
    multiplier: Positive | None = None


class OtherEnd(WeaponFields, frozen=True, tag="other-end"):
    other_end: End
    """Of a double weapon whose ends differ, as it is for a Medium wielder."""


class WeaponQualities(Rule, frozen=True):
    """A double weapon's `other_end` has dice of its own, and one `for-throwing` takes -4 in melee.

    A `shotgun` deals 1 less for each full range increment. A `lash` provokes, threatens nothing,
    and does no harm through any armor or through natural armor of +3.
    """

    id = "core.weapon-qualities"
    ruling = "Both ends of a double weapon deal the same type of damage."

    thrown_in_melee: int = -4
    shot_spread: int = -1
    stops_a_lash: int = 3

    @ATTACK_PLANNED.reacts(
        when=(OtherEnd, SECOND_WEAPON), stage="final", after="core.two-weapon-fighting"
    )
    def turn_it_round(self, strike: Strike) -> None:
        sizing = strike.weapon.get(Sizing)
        size = (sizing.made_for if sizing else None) or "medium"
        strike.damage = dice_for_size(strike.weapon[OtherEnd].other_end.damage, size)
        strike.add(0, "other-end")

    @ATTACK_HIT.reacts(when=(OtherEnd, SECOND_WEAPON, "critical"), stage="effect")
    def other_multiplier(self, strike: Strike) -> None:
        strike.multiplier = strike.weapon[OtherEnd].other_end.multiplier or strike.multiplier

    @ATTACK_BONUS.adds(when=("for-throwing", "melee"))
    def made_for_throwing(self, strike: Strike) -> int:
        return self.thrown_in_melee

    @DAMAGE_BONUS.adds(when=("shotgun", "ranged"))
    def spread(self, strike: Strike) -> int:
        return self.shot_spread * (strike.distance // increment_of(strike))

    @THREAT_ALLOWED.forbids(when="lash")
    def no_threat(self, threat: Threat) -> str:
        return "a lash"

    @ATTACK_DECLARED.reacts(when="lash")
    def leave_an_opening(self, strike: Strike) -> None:
        provoke(strike.actor, "shooting")
        strike.cancelled = strike.cancelled or CANNOT_ACT in strike.actor.marks

    @DAMAGE_TAKEN.adjusts(when="lash", stage="scale")
    def lash(self, harm: Harm, amount: int) -> int:
        hide = harm.target.get(NaturalArmor)
        armored = any("suit" in p.marks and p[Protection].ac for p in worn_armor(harm.target))
        return 0 if armored or (hide and hide.natural_armor >= self.stops_a_lash) else amount
