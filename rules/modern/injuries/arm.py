"""Injuries to an arm or a hand."""

from vambrace.rules.core.defense.public import PutOn
from vambrace.rules.core.firearms.public import Reload
from vambrace.rules.core.gear.public import ARMS_USED, Handling
from vambrace.rules.core.medicine.public import DOSE_ALLOWED, DOSE_GIVEN, Dose
from vambrace.rules.kit.actions import ACTION_ALLOWED, Attempt, find_owned
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_PLANNED,
    Strike,
    weapon_for,
)
from vambrace.rules.kit.basics import Entity, Objection, Reason, Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, CHECK_ALLOWED, CHECK_BONUS, Check, Trial
from vambrace.rules.kit.conditions import set_conditions
from vambrace.rules.kit.creatures import Body, Limb, ability_modifier
from vambrace.rules.kit.damage import lose_hit_points
from vambrace.rules.kit.gear import ARMOR, UNARMED, arms_holding, drop_from, takes_an_arm
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.movement import THREAT_ALLOWED, Threat
from vambrace.rules.modern.firearms.fire_discipline import TakeAim
from vambrace.rules.modern.firearms.malfunction import ClearJam
from vambrace.rules.modern.firearms.shouldering import Shoulder
from vambrace.rules.modern.injuries.care import care_for, worst_in
from vambrace.rules.modern.injuries.limb_pools import INJURY_CHANGED, Injury, Severity
from vambrace.rules.modern.injuries.shields import LIMP, WITH_SHIELD, drop_shields, shield_arm

_INJURED = any_of("injured-arm", "injured-hand")
_GUN_DRILLS = (Reload, ClearJam, Shoulder, TakeAim)


def _worst(creature: Entity, arms: list[str]) -> Severity:
    return max((worst_in(creature, arm) for arm in arms), default=Severity.SOUND)


def _best_arm(creature: Entity) -> list[str]:
    """The least hurt, as a list that is empty for a creature with no arms."""
    return sorted(creature[Body].arms, key=lambda arm: worst_in(creature, arm))[:1]


class ArmInjury(Rule, frozen=True):
    """With a disabled arm or hand: -4 Strength and Dexterity, -4 on attacks and -10 on skills.

    A crippled one makes no attack or skill check, and any other use of it costs a hit point. A
    destroyed one must be replaced.
    """

    id = "modern.arm-injury"
    needs = ("modern.limb-pools",)
    ruling = (
        "The weaker abilities count on top of the -4 and the -10. What takes one hand is done with "
        "the better one. A crippled arm lets go of what it holds, and threatens nothing. A shield "
        "is on the last arm that holds no weapon: it comes off when that arm is crippled or is "
        "needed for a weapon, and `put-on` moves it to a free one."
    )

    abilities: int = -4
    attack: int = -4
    skills: int = -10
    strain: Count = 1

    @INJURY_CHANGED.reacts(when=any_of("arm", "hand"))
    def suffer(self, injury: Injury) -> None:
        part, useless = injury.target, injury.severity >= Severity.CRIPPLED
        arm = part[Limb].within or part.name
        if useless and arm == shield_arm(injury.actor):
            drop_shields(injury.actor)
        set_conditions(part, [LIMP, *care_for(injury)] if useless else [])
        if useless:
            drop_from(injury.actor, arm)

    # An attack of opportunity may disable the arm after the attack is planned.
    @ATTACK_DECLARED.reacts(actor=_INJURED, unless="injured-arm")
    @ATTACK_PLANNED.reacts(actor=_INJURED, stage="house")
    def weaken(self, strike: Strike) -> None:
        if _worst(strike.actor, strike.arms):
            strike.ability_shift += self.abilities
            strike.add_traits("injured-arm")

    @BEFORE_ROLL.reacts(when=WITH_SHIELD, actor=_INJURED)
    def weaken_shield(self, trial: Trial) -> None:
        assert isinstance(trial, Strike)
        if "injured-arm" in trial.traits:
            trial.ability_shift -= self.abilities
            trial.drop_traits("injured-arm")
        arm = shield_arm(trial.actor)
        trial.arms = [arm] if arm else []
        self.weaken(trial)

    @ATTACK_ALLOWED.forbids(when="injured-arm")
    def cannot_strike(self, strike: Strike) -> str | None:
        crippled = _worst(strike.actor, strike.arms) >= Severity.CRIPPLED
        return "a crippled arm cannot attack" if crippled else None

    @THREAT_ALLOWED.forbids(actor=_INJURED)
    def cannot_threaten(self, threat: Threat) -> str | None:
        actor, weapon = threat.actor, threat.weapon
        arms = _best_arm(actor) if weapon.name == UNARMED else arms_holding(actor, weapon)
        return "a crippled arm" if _worst(actor, arms) >= Severity.CRIPPLED else None

    @ACTION_ALLOWED.forbids(when=any_of(*_GUN_DRILLS), actor=_INJURED)
    def cannot_handle(self, attempt: Attempt) -> str | None:
        actor, command = attempt.actor, attempt.command
        assert isinstance(command, _GUN_DRILLS)
        arms = arms_holding(actor, weapon_for(actor, command.weapon))
        crippled = _worst(actor, arms) >= Severity.CRIPPLED
        return "a crippled arm cannot work a weapon" if crippled else None

    @ACTION_ALLOWED.forbids(when=PutOn, actor=_INJURED)
    def cannot_bear(self, attempt: Attempt) -> Objection:
        actor, command = attempt.actor, attempt.command
        assert isinstance(command, PutOn)
        unfit = takes_an_arm(find_owned(actor, ARMOR, command.armor)) and not shield_arm(actor)
        return (
            Reason("{actor} has no free arm that can bear a shield", actor=actor) if unfit else None
        )

    @ATTACK_BONUS.adds(when="injured-arm")
    def arm_injury(self, strike: Strike) -> int:
        return self.attack

    @CHECK_BONUS.adds(when="skill", actor=_INJURED)
    def injured_arm(self, check: Check) -> int:
        return self.skills if _worst(check.actor, check.arms) else 0

    @CHECK_BONUS.adds(when=any_of("str-based", "dex-based"), actor=_INJURED)
    def weak_arm(self, check: Check) -> int:
        creature, ability = check.actor, check.ability
        if ability is None or not _worst(creature, check.arms):
            return 0
        weakened = ability_modifier(creature, ability, self.abilities)
        return weakened - ability_modifier(creature, ability)

    @CHECK_ALLOWED.forbids(when="skill", actor=_INJURED)
    def cannot_work(self, check: Check) -> Objection:
        crippled = _worst(check.actor, check.arms) >= Severity.CRIPPLED
        return (
            Reason("{check} cannot be done with a crippled arm", check=check.name)
            if crippled
            else None
        )

    @ARMS_USED.reacts(actor=_INJURED)
    def strain_arm(self, handling: Handling) -> None:
        self._use(handling.actor, handling.arms)
        if not shield_arm(handling.actor):
            drop_shields(handling.actor)

    @DOSE_ALLOWED.forbids(actor=_INJURED)
    def cannot_dose(self, dose: Dose) -> str | None:
        armless = _worst(dose.actor, _best_arm(dose.actor)) == Severity.DESTROYED
        return "a destroyed arm holds nothing" if armless else None

    @DOSE_GIVEN.reacts(actor=_INJURED, after="core.drugs")
    def strain_to_dose(self, dose: Dose) -> None:
        self._use(dose.actor, _best_arm(dose.actor))

    def _use(self, creature: Entity, arms: list[str]) -> None:
        worst = _worst(creature, arms)
        if worst == Severity.DESTROYED:
            creature.fight.reject("no-hands", "a destroyed arm holds nothing")
        if worst == Severity.CRIPPLED:
            lose_hit_points(creature, self.strain)
