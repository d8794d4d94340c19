"""Trading time for accuracy: snap shots, controlled fire and aimed fire."""

from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Cost,
    Usage,
    WeaponName,
    any_ready_weapon,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.attacks import (
    ATTACK_ALLOWED,
    ATTACK_BONUS,
    ATTACK_DECLARED,
    ATTACK_ENDED,
    ATTACK_OPTION,
    Strike,
    weapon_for,
)
from vambrace.rules.kit.basics import Component, Entity, Event, Rule
from vambrace.rules.kit.checks import CHECKED, Check
from vambrace.rules.kit.conditions import WOUNDED
from vambrace.rules.kit.damage import Harm
from vambrace.rules.kit.gear import Weapon, ready_weapons
from vambrace.rules.kit.movement import MOVE_STARTED, Journey
from vambrace.rules.kit.space import can_see
from vambrace.rules.modern.firearms.shouldering import (
    CONTROLLED,
    KEEPS_AIM,
    Shouldered,
    is_shouldered,
    lower,
)
from vambrace.rules.modern.rounds.declarations import (
    DECLARABLE,
    Declarable,
    move_initiative,
    shoots,
)
from vambrace.rules.modern.training.untrained import MANEUVER, require_training

SNAP_SHOT = "snap-shot"
CONTROLLED_FIRE = "controlled-fire"


def _require_a_shot(strike: Strike) -> None:
    if "ranged" not in strike.traits or "thrown" in strike.traits:
        strike.fight.reject("wrong-weapon", "{weapon} does not shoot", weapon=strike.weapon)
    strike.add_traits(MANEUVER)


def _has_sights(weapon: Entity) -> bool:
    return shoots(weapon) and "no-sights" not in weapon.marks


class SnapShot(Rule, frozen=True):
    """The option `snap-shot` fires from the hip, for +2 initiative and -2 to hit."""

    id = "modern.snap-shot"
    ruling = "It cannot be made from the shoulder, or at a part, and gains nothing from aimed fire."

    attack: int = -2
    initiative: int = 2

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(SNAP_SHOT, self.initiative, fits=shoots)]

    @ATTACK_OPTION.entry(SNAP_SHOT)
    @declares(Usage("Shoot quickly from the hip.", when="ranged"))
    def from_the_hip(self, strike: Strike) -> None:
        _require_a_shot(strike)
        if is_shouldered(strike):
            strike.fight.reject(
                "bad-option", "a snap shot needs {weapon} lowered", weapon=strike.weapon
            )

    @ATTACK_ALLOWED.forbids(when=(SNAP_SHOT, "aimed"))
    def no_aim(self, strike: Strike) -> str:
        return "a snap shot cannot be aimed at a part"

    @ATTACK_DECLARED.reacts(when=SNAP_SHOT)
    def hurry(self, strike: Strike) -> None:
        move_initiative(strike, SNAP_SHOT, self.initiative)

    @ATTACK_BONUS.adds(when=SNAP_SHOT)
    def snap_shot(self, strike: Strike) -> int:
        return self.attack


class ControlledFire(Rule, frozen=True):
    """The option `controlled-fire` gives a shouldered weapon +2 to hit, for -4 initiative."""

    id = "modern.controlled-fire"
    reads = ("trait:no-sights",)
    needs = ("modern.shouldering",)
    ruling = (
        "Every weapon has sights unless it has the trait `no-sights`. Once it has been fired this "
        "way, any saving throw lowers it."
    )

    attack: int = 2
    initiative: int = -4

    @DECLARABLE.offers()
    def declarable(self, creature: Entity) -> list[Declarable]:
        return [Declarable(CONTROLLED_FIRE, self.initiative, fits=_has_sights)]

    @ATTACK_OPTION.entry(CONTROLLED_FIRE)
    @declares(Usage("Take a careful shot from the shoulder.", when="ranged"))
    def line_up(self, strike: Strike) -> None:
        _require_a_shot(strike)
        if "no-sights" in strike.traits:
            strike.fight.reject("wrong-weapon", "{weapon} has no sights", weapon=strike.weapon)
        if not is_shouldered(strike):
            strike.fight.reject(
                "not-shouldered", "{weapon} must be shouldered first", weapon=strike.weapon
            )

    @ATTACK_DECLARED.reacts(when=CONTROLLED_FIRE, after="modern.called-shot")
    def take_time(self, strike: Strike) -> None:
        move_initiative(strike, CONTROLLED_FIRE, self.initiative)
        if Shouldered in strike.actor:
            strike.actor.change(Shouldered, controlled=True)

    # An attack of opportunity may have knocked the weapon down since the shot was planned.
    @ATTACK_BONUS.adds(when=CONTROLLED_FIRE, actor=Shouldered)
    def controlled_fire(self, strike: Strike) -> int:
        return self.attack

    @CHECKED.reacts(when="save", unless=KEEPS_AIM, actor=CONTROLLED)
    def flinch(self, check: Check) -> None:
        lower(check.actor)


class TakeAim(Action, frozen=True, tag="take-aim"):
    """Spend the round lining up a shot."""

    target: str
    weapon: WeaponName | None = None


class DrawingBead(Component, frozen=True, tag="drawing-bead"):
    fleeting = True

    target: str
    weapon: str


class AimTaken(Event, tag="aim-taken"):
    weapon: str
    told = "{actor} aims {weapon} at {target}."
    public = ("weapon",)


class AimLost(Event, tag="aim-lost"):
    told = "{actor} loses the aim."


class AimedFire(Rule, frozen=True):
    """`take-aim` spends a full round for +2 on the next shot, unless one moves or is attacked."""

    id = "modern.aimed-fire"
    ruling = (
        "It takes training and no feat, and is for one target and one weapon. Any other attack "
        "wastes it, and so does a 5-ft step or any wound."
    )

    bonus: int = 2
    cost: Cost = "full"

    @COMMAND.handles(TakeAim)
    @declares(
        Usage(
            targets="others",
            choices={
                "weapon": lambda actor: [
                    name
                    for name in any_ready_weapon(actor)
                    if weapon_for(actor, name)[Weapon].ranged
                ]
            },
        )
    )
    def take_aim(self, actor: Entity, command: TakeAim) -> None:
        fight, weapon = actor.fight, weapon_for(actor, command.weapon)
        target = find_combatant(actor, command.target)
        if not weapon[Weapon].ranged or weapon not in ready_weapons(actor):
            fight.reject("wrong-weapon", "aiming takes a ranged weapon in hand")
        if target is actor or not can_see(actor, target):
            fight.reject("no-line", "{actor} has no line to {target}", actor=actor, target=target)
        require_training(actor, weapon[Weapon].skill, weapon)
        spend(actor, self.cost)
        actor.set(DrawingBead(target.name, weapon.name))
        fight.emit(AimTaken(weapon.name, actor=actor.name, target=target.name))

    @ATTACK_BONUS.adds(when="ranged", unless=SNAP_SHOT, actor=DrawingBead)
    def aimed_fire(self, strike: Strike) -> int:
        lined_up = strike.actor[DrawingBead] == DrawingBead(strike.target.name, strike.weapon.name)
        return self.bonus if lined_up else 0

    @ATTACK_ENDED.reacts(actor=DrawingBead)
    def use_up(self, strike: Strike) -> None:
        strike.actor.remove(DrawingBead)

    @MOVE_STARTED.reacts(actor=DrawingBead)
    def move_off(self, journey: Journey) -> None:
        _lose_aim(journey.actor)

    @ATTACK_DECLARED.reacts(target=DrawingBead)
    @WOUNDED.reacts(target=DrawingBead, stage="reaction")
    def distract(self, about: Strike | Harm) -> None:
        _lose_aim(about.target)


def _lose_aim(creature: Entity) -> None:
    creature.remove(DrawingBead)
    creature.fight.emit(AimLost(actor=creature.name))
