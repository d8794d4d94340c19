"""A weapon at the shoulder, and the sights that it brings to the eye."""

from collections.abc import Iterable, Mapping

from vambrace.rules.core.gear.public import ARMS_USED, Handling
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    Usage,
    WeaponName,
    any_ready_weapon,
    declares,
    spend,
)
from vambrace.rules.kit.attacks import ATTACK_DECLARED, ATTACK_ENDED, Strike, weapon_for
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.checks import BEFORE_ROLL, CHECKED, Check, Trial
from vambrace.rules.kit.conditions import CANNOT_ACT, CONDITION_GAINED, ConditionChange
from vambrace.rules.kit.gear import WEAPON, Weapon, arms_holding
from vambrace.rules.kit.measures import Name
from vambrace.rules.kit.movement import (
    LOAD_CHANGED,
    MOVE_STARTED,
    Interrupted,
    Journey,
    Load,
    provoke,
)
from vambrace.rules.modern.training.untrained import require_training

SIGHTING = "using-optics"
CONTROLLED = "firing-controlled"
KEEPS_AIM = "keeps-aim"
"""The trait of a save that is part of a shot, and so lowers no weapon."""


class Shouldered(Component, frozen=True, tag="shouldered"):
    fleeting = True
    in_plain_sight = True

    weapon: str
    optics: bool = False
    controlled: bool = False
    """It has been used for controlled fire since it was raised."""

    def marks(self) -> Iterable[str]:
        return [SIGHTING] * self.optics + [CONTROLLED] * self.controlled

    def shown(self) -> Mapping[str, object]:
        return {"shouldered": self.weapon, "sighting": self.optics}


class Shoulder(Action, frozen=True, tag="shoulder"):
    """Bring a ranged weapon that is held in both hands up to the eye."""

    weapon: WeaponName | None = None


class Lower(Action, frozen=True, tag="lower"):
    """Lower the shouldered weapon, for free."""


class WeaponShouldered(Event, tag="weapon-shouldered"):
    weapon: str
    raised: bool
    told = "{actor} {raised?shoulders|lowers} {weapon}."
    public = ("weapon", "raised")


def shouldered_weapon(creature: Entity) -> Entity | None:
    """The weapon at its shoulder. One that has left its hands is there no longer."""
    stance = creature.get(Shouldered)
    weapon = creature.owned(WEAPON).get(stance.weapon) if stance else None
    return weapon if weapon is not None and arms_holding(creature, weapon) else None


def is_shouldered(strike: Strike) -> bool:
    return shouldered_weapon(strike.actor) is strike.weapon


def lower(creature: Entity) -> None:
    weapon = creature[Shouldered].weapon
    creature.remove(Shouldered)
    creature.fight.emit(WeaponShouldered(weapon, False, actor=creature.name))


def _ranged_weapons(actor: Entity) -> list[str | None]:
    return [name for name in any_ready_weapon(actor) if weapon_for(actor, name)[Weapon].ranged]


class Shouldering(Rule, frozen=True):
    """`shoulder` is a move action that provokes, and lets a ranged weapon's sights be used.

    The weapon comes down on a Reflex save, a physical check, melee, or a gait faster than a jog.
    """

    id = "modern.shouldering"
    ruling = (
        "It takes training and both hands, on a pistol too, and nothing to keep up. Melee is a "
        "blow given or faced. A change of grip, or being unable to act, lowers the weapon as well."
    )

    cost: Cost = "move"
    physical_skills: tuple[Name, ...] = (
        *("balance", "climb", "escape-artist", "jump", "swim", "tumble"),
        *("strength", "dexterity"),
    )

    @COMMAND.handles(Shoulder)
    @declares(Usage(choices={"weapon": _ranged_weapons}))
    def shoulder(self, actor: Entity, command: Shoulder) -> None:
        fight, weapon = actor.fight, weapon_for(actor, command.weapon)
        if not weapon[Weapon].ranged:
            fight.reject("wrong-weapon", "{weapon} cannot be shouldered", weapon=weapon)
        if len(arms_holding(actor, weapon)) < 2:
            fight.reject(
                "no-hands", "{actor} must hold {weapon} in both hands", actor=actor, weapon=weapon
            )
        if shouldered_weapon(actor) is weapon:
            fight.reject("no-change", "{weapon} is shouldered already", weapon=weapon)
        require_training(actor, weapon[Weapon].skill, weapon)
        spend(actor, self.cost)
        if provoke(actor, "aiming") and arms_holding(actor, weapon):
            actor.set(Shouldered(weapon.name))
            fight.emit(WeaponShouldered(weapon.name, True, actor=actor.name))
        else:
            fight.emit(Interrupted("shoulder", actor=actor.name))

    @COMMAND.handles(Lower)
    @declares(Usage(actor=Shouldered))
    def let_down(self, actor: Entity, command: Lower) -> None:
        if Shouldered not in actor:
            actor.fight.reject("no-change", "{actor} has no weapon shouldered", actor=actor)
        spend(actor, "free")
        lower(actor)

    @CHECKED.reacts(when=any_of("reflex", "skill"), unless=KEEPS_AIM, actor=Shouldered)
    def exert(self, check: Check) -> None:
        if check.name == "reflex" or check.name in self.physical_skills:
            lower(check.actor)

    @ATTACK_DECLARED.reacts(when=any_of("melee", "on-the-run"), actor=Shouldered)
    @MOVE_STARTED.reacts(when="run", actor=Shouldered, after="modern.moving-fire")
    @ARMS_USED.reacts(actor=Shouldered)
    @CONDITION_GAINED.reacts(when=CANNOT_ACT, actor=Shouldered)
    def break_stance(self, about: Strike | Journey | Handling | ConditionChange) -> None:
        lower(about.actor)

    @LOAD_CHANGED.reacts(actor=Shouldered)
    def lose_the_weapon(self, load: Load) -> None:
        if shouldered_weapon(load.actor) is None:
            load.actor.remove(Shouldered)

    @ATTACK_ENDED.reacts(when="melee", target=Shouldered)
    def fend_off(self, strike: Strike) -> None:
        lower(strike.target)


class BattleSights(Rule, frozen=True):
    """A ranged weapon's own attack bonus counts only while it is shouldered."""

    id = "modern.battle-sights"
    needs = ("modern.shouldering",)
    ruling = "Melee and thrown weapons keep their bonus, and any weapon keeps a penalty."

    @BEFORE_ROLL.reacts(when=("ranged", "weapon-bonus"), unless=any_of("thrown", "natural"))
    def from_the_hip(self, trial: Trial) -> None:
        if (
            isinstance(trial, Strike)
            and trial.weapon[Weapon].bonus > 0
            and not is_shouldered(trial)
        ):
            trial.drop_traits("weapon-bonus")
            trial.add(0, "sights-unused")
