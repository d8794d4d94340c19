"""Damage to one arm or leg impairs it, and then makes it useless."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from vambrace.rules.core.attacks.public import StrengthRating
from vambrace.rules.core.defense.public import ArmorChanged, PutOn
from vambrace.rules.core.gear.public import ARMS_USED, Draw, Handling
from vambrace.rules.core.wounds.public import HEALTH_REGAINED, Health, outer_pool
from vambrace.rules.fantasy.armor_as_dr import strength_in_damage
from vambrace.rules.kit.actions import ACTION_ALLOWED, Action, Attempt, find_owned
from vambrace.rules.kit.advice import DIALS, TACTICS, Dial
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_PLANNED,
    DAMAGE_BONUS,
    Strike,
)
from vambrace.rules.kit.basics import Component, Entity, Label, Moment, Rule, any_of
from vambrace.rules.kit.checks import CHECK_ALLOWED, CHECK_BONUS, Trial
from vambrace.rules.kit.conditions import (
    USELESS,
    WOUNDED,
    Condition,
    declare_condition,
    set_conditions,
)
from vambrace.rules.kit.creatures import (
    ABILITY_SCORE,
    LIMB,
    Body,
    Hands,
    Limb,
    Score,
    ability_modifier,
)
from vambrace.rules.kit.damage import Harm, PoolShift
from vambrace.rules.kit.gear import (
    ARMOR,
    WEAPON,
    TakenOff,
    Weapon,
    arms_holding,
    drop_from,
    held_weapons,
    worn_armor,
)
from vambrace.rules.kit.healing import HIT_POINTS_REGAINED
from vambrace.rules.kit.measures import Count, Feet, Positive
from vambrace.rules.kit.movement import SPEED

IMPAIRED = declare_condition(
    "impaired", "A leg costs speed and Dexterity bonus, and an arm Strength bonus."
)
LIMP = declare_condition("useless", "The limb cannot be used.", (USELESS,))
_BY_STRENGTH = any_of("melee", "thrown", "sling", StrengthRating)

LIMB_DAMAGE_CHANGED = Moment[Entity]("limb-damage-changed", "An arm or leg is hurt or healed.")


class LimbDamage(Component, frozen=True, tag="limb-damage"):
    """On an arm or leg: the damage that it has taken, less what has healed."""

    amount: int

    labels = (Label("damage", "Damage", note="{value} damage"),)

    def shown(self) -> Mapping[str, object]:
        return {"damage": self.amount}


class FailingLimbs(Component, frozen=True, tag="failing-limbs"):
    """On a creature: "impaired-leg", "useless-arm" and so on, once for each such limb."""

    states: tuple[str, ...]

    def marks(self) -> Iterable[str]:
        return self.states


def _update_condition(limb: Entity, condition: Condition, percent: int) -> bool:
    """Give the limb the condition if it has taken its share of hit points, or else lift it."""
    creature = limb.owner
    failing = limb[LimbDamage].amount >= max(1, outer_pool(creature).maximum * percent // 100)
    set_conditions(limb, [condition] if failing else [])
    states = tuple(
        f"{state}-{each[Limb].kind}"
        for each in creature.owned(LIMB).values()
        for state in (IMPAIRED.name, LIMP.name)
        if LimbDamage in each and state in each.marks
    )
    if states or FailingLimbs in creature:
        creature.set(FailingLimbs(states))
    return failing


def _any_is(condition: Condition, creature: Entity, arms: Iterable[str]) -> bool:
    return any(condition.name in creature.owned(LIMB)[arm].marks for arm in arms)


class LimbImpaired(Rule, frozen=True):
    """An arm or leg that has taken a quarter of the creature's hit points is impaired.

    A leg costs 10 ft of speed and 1 of the Dexterity bonus. An arm has half the Strength bonus,
    rounded up and at least 1 less, and -2 on attacks with a weapon that needs two hands.
    """

    id = "fantasy.limb-impaired"
    brings = ("fantasy.hit-location",)
    ruling = (
        "Damage after DR adds up over hits, against maximum hit points, or health where there is "
        "any; a hand or foot counts as its limb. Each limb heals by as much as the creature does, "
        "and is whole when that is. Each leg costs its own share, but leaves 5 ft of speed. What "
        "is done with both arms is halved if either is impaired."
    )

    percent: Positive = 25
    speed_lost: Feet = 10
    least_speed: Feet = 5
    dexterity: int = -2
    """Added to the score: two points are one of the bonus."""
    strength_percent: Count = 50
    least_strength_lost: Count = 1
    two_handed: int = -2

    @WOUNDED.reacts(unless="fatal", stage="injury")
    def take_damage(self, harm: Harm) -> None:
        if harm.part is None:
            return
        limb = harm.target.owned(LIMB)[harm.part[Limb].within or harm.part.name]
        if limb[Limb].kind in ("arm", "leg"):
            before = limb[LimbDamage].amount if LimbDamage in limb else 0
            self._record(limb, before + harm.amount)

    @HIT_POINTS_REGAINED.reacts(unless_actor=Health)
    @HEALTH_REGAINED.reacts()
    def mend(self, gain: PoolShift) -> None:
        pool = outer_pool(gain.actor)
        # Where hit points stop at 0, a limb can have taken more than is left to heal.
        whole = pool.current >= pool.maximum
        for limb in gain.actor.owned(LIMB).values():
            if LimbDamage in limb:
                self._record(limb, 0 if whole else max(0, limb[LimbDamage].amount - gain.amount))

    @DIALS.offers(when=Limb)
    def dials(self, limb: Entity) -> Iterator[Dial]:
        if limb[Limb].kind in ("arm", "leg"):
            yield Dial("damage", partial(self._record, limb), whole=0)

    def _record(self, limb: Entity, amount: int) -> None:
        limb.set(LimbDamage(amount))
        _update_condition(limb, IMPAIRED, self.percent)
        LIMB_DAMAGE_CHANGED.fire(limb)
        if not amount:
            limb.remove(LimbDamage)

    @SPEED.adjusts(when="impaired-leg", stage="shift")
    def impaired_leg(self, creature: Entity, speed: int) -> int:
        lost = self.speed_lost * creature[FailingLimbs].states.count("impaired-leg")
        return max(speed - lost, min(speed, self.least_speed))

    @ABILITY_SCORE.adds(when="dex", actor="impaired-leg")
    def unsteady(self, score: Score) -> int:
        return self.dexterity * score.actor[FailingLimbs].states.count("impaired-leg")

    @ATTACK_PLANNED.reacts(actor="impaired-arm", stage="final")
    def note_arms(self, strike: Strike) -> None:
        if _any_is(IMPAIRED, strike.actor, strike.arms):
            strike.add_traits("with-impaired-arm")

    @ATTACK_BONUS.adds(when="with-impaired-arm")
    @CHECK_BONUS.adds(when="str-based", actor="impaired-arm")
    def weak_arm(self, trial: Trial) -> int:
        if trial.ability != "str" or not _any_is(IMPAIRED, trial.actor, trial.arms):
            return 0
        return -self._lost_of(ability_modifier(trial.actor, "str"))

    @ATTACK_BONUS.adds(when="with-impaired-arm")
    def two_handed_weapon(self, strike: Strike) -> int:
        return self.two_handed if strike.weapon[Weapon].hands > 1 else 0

    @DAMAGE_BONUS.adds(when=("with-impaired-arm", _BY_STRENGTH), unless="at-square")
    def lost_strength(self, strike: Strike) -> int:
        sound = replace(strike, traits=strike.traits - {"with-impaired-arm"})
        return -self._lost_of(strength_in_damage(sound))

    def _lost_of(self, bonus: int) -> int:
        return max(self.least_strength_lost, max(0, bonus) * (100 - self.strength_percent) // 100)


class LimbUseless(Rule, frozen=True):
    """An arm or leg that has taken half of the creature's hit points is useless.

    With such a leg, speed is 5 ft. Such an arm can hold something light, and do nothing else.
    """

    id = "fantasy.limb-useless"
    needs = ("fantasy.limb-impaired",)
    ruling = (
        "The limb is impaired as well. An arm drops any weapon without the trait `light`. A shield "
        "is borne on the last arm, and comes off when that is useless."
    )

    percent: Positive = 50
    speed: Feet = 5

    @LIMB_DAMAGE_CHANGED.reacts()
    def give_out(self, limb: Entity) -> None:
        creature = limb.owner
        if not _update_condition(limb, LIMP, self.percent):
            return
        if not _holds_little(creature, limb.name):
            drop_from(creature, limb.name)
        for piece in worn_armor(creature):
            if "shield" in piece.marks and limb.name in creature[Body].arms[-1:]:
                piece.set(TakenOff())
                limb.fight.emit(ArmorChanged(piece.name, False, actor=creature.name))

    @SPEED.adjusts(when="useless-leg", stage="limit", after="core.prone")
    def useless_leg(self, creature: Entity, speed: int) -> int:
        return min(speed, self.speed)

    @ATTACK_ALLOWED.forbids(actor="useless-arm")
    @CHECK_ALLOWED.forbids(actor="useless-arm")
    def needs_the_arm(self, trial: Trial) -> str | None:
        return "a useless arm cannot do that" if _any_is(LIMP, trial.actor, trial.arms) else None

    @ACTION_ALLOWED.forbids(when=PutOn, actor="useless-arm")
    def no_shield(self, attempted: Attempt) -> str | None:
        creature, command = attempted.actor, attempted.command
        assert isinstance(command, PutOn)
        shield = "shield" in find_owned(creature, ARMOR, command.armor).marks
        unfit = shield and _any_is(LIMP, creature, creature[Body].arms[-1:])
        return "a useless arm cannot bear a shield" if unfit else None

    @ARMS_USED.reacts(actor="useless-arm")
    def only_light_things(self, handling: Handling) -> None:
        for arm in handling.arms:
            if _any_is(LIMP, handling.actor, [arm]) and not _holds_little(handling.actor, arm):
                handling.fight.reject("no-hands", "a useless arm holds only something light")

    @TACTICS.offers(when="useless-arm", stage="prepare")
    def change_hands(self, creature: Entity) -> Iterator[Action]:
        for weapon in held_weapons(creature)[:1]:
            if _any_is(LIMP, creature, arms_holding(creature, weapon)):
                yield Draw(creature.name, weapon.name)


def _holds_little(creature: Entity, arm: str) -> bool:
    name = creature[Hands].held.get(arm)
    return name is None or "light" in creature.owned(WEAPON)[name].marks
