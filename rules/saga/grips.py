"""Two hands on a weapon made for one, and one hand on a weapon made for two."""

from collections.abc import Iterator

from vambrace.rules.core.attacks.public import PENALTY_COUNTED
from vambrace.rules.core.gear.public import Draw, PickUp, is_serviceable, lying_within_reach
from vambrace.rules.kit.actions import Action
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    Strike,
)
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, Trial
from vambrace.rules.kit.conditions import Conditions
from vambrace.rules.kit.creatures import (
    Ability,
    Body,
    Hands,
    Size,
    ability_modifier,
    ability_score,
    size_steps,
)
from vambrace.rules.kit.gear import (
    Weapon,
    arms_holding,
    carried_weapons,
    held_weapons,
    is_usable,
    parts_of,
    worn_shields,
)
from vambrace.rules.kit.measures import Count, Name
from vambrace.rules.saga.disadvantage import ExtraDice, impose_disadvantage

KILOGRAM = 1000


def _rescaled(strike: Strike, ability: Ability, percent: int) -> int:
    """What turns the ability modifier, which is counted already, into `percent` of itself."""
    modifier = ability_modifier(strike.actor, ability, strike.ability_shift)
    return modifier * percent // 100 - modifier


def _pair(strike: Strike) -> list[Entity]:
    """The weapon and its like in another hand: both two-handed, both melee or both ranged."""
    ranged = strike.weapon[Weapon].ranged
    for other in held_weapons(strike.actor):
        alike = "needs-two-hands" in other.marks and other[Weapon].ranged == ranged
        if alike and other is not strike.weapon and len(arms_holding(strike.actor, other)) == 1:
            return [strike.weapon, other]
    return []


def _only_weapon(creature: Entity) -> Entity | None:
    """A one-handed weapon on which a sound, idle second hand could close."""
    held = creature[Hands].held
    if len(held) != 1 or worn_shields(creature):
        return None
    parts = [part for arm in creature[Body].arms for part in parts_of(creature, arm)]
    (weapon,) = held_weapons(creature)
    sound = not any(Conditions in part for part in parts)
    return weapon if sound and weapon[Weapon].hands == 1 else None


class MeleeDoubleGrip(Rule, frozen=True):
    """Two hands on a one-handed melee weapon, Medium or larger, double Strength on its damage."""

    id = "saga.melee-double-grip"
    needs = ("core.strength-damage", "core.weapon-handling")
    ruling = (
        "A Strength penalty is not doubled, and a second hand adds nothing to a smaller weapon. "
        "`draw` with `hands` changes the grip, as a free action."
    )

    smallest: Size = "medium"
    strength_percent: Count = 200

    @ATTACK_PLANNED.reacts(when=("melee", "two-handed"), unless="needs-two-hands", stage="house")
    def close_both_hands(self, strike: Strike) -> None:
        strike.add_traits("unscaled-strength")
        if self._is_big_enough(strike.weapon):
            strike.add_traits("double-grip")

    @DAMAGE_BONUS.adds(when=("melee", "double-grip"), unless="at-square")
    def doubled_strength(self, strike: Strike) -> int:
        strong = ability_modifier(strike.actor, "str", strike.ability_shift) > 0
        return _rescaled(strike, "str", self.strength_percent) if strong else 0

    def _is_big_enough(self, weapon: Entity) -> bool:
        return size_steps(weapon[Weapon].size, self.smallest) >= 0


class MeleeSingleGrip(Rule, frozen=True):
    """A two-handed melee weapon in one hand attacks at -10, and adds half Strength to damage."""

    id = "saga.melee-single-grip"
    reads = ("weapon.size",)
    needs = ("core.strength-damage", "core.weapon-handling")
    ruling = "The half is rounded down, for a penalty too, and is the same in either hand."

    penalty: int = -10
    strength_percent: Count = 50

    @ATTACK_PLANNED.reacts(when=("melee", "one-handed", "needs-two-hands"), stage="house")
    def allow(self, strike: Strike) -> None:
        strike.add_traits("single-grip", "unscaled-strength")

    @ATTACK_BONUS.adds(when=("melee", "single-grip"), unless="dual-grip")
    def single_grip(self, strike: Strike) -> int:
        return self.penalty

    @DAMAGE_BONUS.adds(when=("melee", "single-grip"), unless="at-square")
    def halved_strength(self, strike: Strike) -> int:
        return _rescaled(strike, "str", self.strength_percent)


class MeleeDualWield(Rule, frozen=True):
    """With a two-handed melee weapon in each hand, an attack rolls three d20 and keeps the lowest.

    It takes -5 for each kilogram that the two weigh over half the wielder's Strength score.
    """

    id = "saga.melee-dual-wield"
    needs = ("saga.melee-single-grip",)
    reads = ("weapon.weight",)
    brings = ("core.two-weapon-fighting",)
    ruling = (
        "A full round gives an `attack` with each weapon, and needs no declaring. Both are weighed "
        "together against half the score, rounded down, and only whole kilograms count. This "
        "replaces the -10 for one hand and the penalty for two weapons; Strength on damage is "
        "still halved."
    )

    extra_dice: ExtraDice = 2
    penalty_per_kilogram: int = -5
    strength_percent: Count = 50
    """The share of the Strength score that is borne freely, in kilograms."""

    @ATTACK_PLANNED.reacts(when=("melee", "one-handed", "needs-two-hands"), stage="house")
    def notice(self, strike: Strike) -> None:
        if _pair(strike):
            strike.add_traits("dual-grip", PENALTY_COUNTED)

    @BEFORE_ROLL.reacts(when=("melee", "dual-grip"))
    def hamper(self, trial: Trial) -> None:
        impose_disadvantage(trial, self.extra_dice)

    @ATTACK_BONUS.adds(when=("melee", "dual-grip"))
    def overweight(self, strike: Strike) -> int:
        grams = sum(weapon[Weapon].weight for weapon in _pair(strike))
        strength = ability_score(strike.actor, "str") + strike.ability_shift
        over = grams // KILOGRAM - strength * self.strength_percent // 100
        return self.penalty_per_kilogram * max(0, over)


class RangedDoubleGrip(Rule, frozen=True):
    """Two hands on a one-handed ranged weapon double the Dexterity bonus on its attack rolls."""

    id = "saga.ranged-double-grip"
    needs = ("core.attack-roll", "core.weapon-handling")
    ruling = "A Dexterity penalty is not doubled, and a thrown weapon gains nothing."

    dexterity_percent: Count = 200

    @ATTACK_BONUS.adds(when=("ranged", "two-handed"), unless=any_of("needs-two-hands", "thrown"))
    def double_grip(self, strike: Strike) -> int:
        deft = ability_modifier(strike.actor, "dex", strike.ability_shift) > 0
        return _rescaled(strike, "dex", self.dexterity_percent) if deft else 0

    @TACTICS.offers(stage="prepare", after="core.prone")
    def use_both_hands(self, creature: Entity) -> Iterator[Action]:
        weapon = _only_weapon(creature)
        if weapon and weapon[Weapon].ranged and ability_modifier(creature, "dex") > 0:
            yield Draw(creature.name, weapon.name, hands=2)


class RangedSingleGrip(Rule, frozen=True):
    """A two-handed ranged weapon in one hand fires only single shots, at -5 and half Dexterity."""

    id = "saga.ranged-single-grip"
    needs = ("core.attack-roll", "core.weapon-handling")
    ruling = "The half is rounded down, for a penalty too."

    penalty: int = -5
    dexterity_percent: Count = 50
    barred: tuple[Name, ...] = ("autofire", "burst", "double-tap")
    """The ways of firing that are not single shots."""

    @ATTACK_PLANNED.reacts(when=("ranged", "one-handed", "needs-two-hands"), stage="house")
    def allow(self, strike: Strike) -> None:
        strike.add_traits("single-grip")

    @ATTACK_ALLOWED.forbids(when=("ranged", "single-grip"))
    def single_shots_only(self, strike: Strike) -> Objection:
        single = strike.traits.isdisjoint(self.barred)
        return (
            None
            if single
            else Reason("in one hand, {weapon} fires only single shots", weapon=strike.weapon)
        )

    @ATTACK_BONUS.adds(when=("ranged", "single-grip"), unless="dual-grip")
    def single_grip(self, strike: Strike) -> int:
        return self.penalty

    @ATTACK_BONUS.adds(when=("ranged", "single-grip"))
    def unsteady(self, strike: Strike) -> int:
        return _rescaled(strike, "dex", self.dexterity_percent)

    @TACTICS.offers(stage="prepare")
    def shoot_one_armed(self, creature: Entity) -> Iterator[Action]:
        if creature[Hands].held or sum(is_usable(creature, a) for a in creature[Body].arms) != 1:
            return
        for weapon in carried_weapons(creature):
            if weapon[Weapon].ranged and is_serviceable(weapon):
                yield Draw(creature.name, weapon.name, hands=1)
        for weapon in lying_within_reach(creature):
            if weapon[Weapon].ranged and is_serviceable(weapon):
                yield PickUp(creature.name, weapon.name, hands=1)


class RangedDualWield(Rule, frozen=True):
    """With a two-handed ranged weapon in each hand, a shot takes the lower of two d20, at -10."""

    id = "saga.ranged-dual-wield"
    needs = ("saga.ranged-single-grip",)
    brings = ("core.two-weapon-fighting",)
    ruling = (
        "A full round gives an `attack` with each weapon, and needs no declaring. The -10 replaces "
        "the -5 for one hand and the penalty for two weapons. Dexterity is still halved, and shots "
        "are still single."
    )

    extra_dice: ExtraDice = 1
    penalty: int = -10

    @ATTACK_PLANNED.reacts(when=("ranged", "one-handed", "needs-two-hands"), stage="house")
    def notice(self, strike: Strike) -> None:
        if _pair(strike):
            strike.add_traits("dual-grip", PENALTY_COUNTED)

    @BEFORE_ROLL.reacts(when=("ranged", "dual-grip"))
    def hamper(self, trial: Trial) -> None:
        impose_disadvantage(trial, self.extra_dice)

    @ATTACK_BONUS.adds(when=("ranged", "dual-grip"))
    def dual_wield(self, strike: Strike) -> int:
        return self.penalty
