"""Grabbing a foe, and holding on."""

from collections.abc import Iterator

from vambrace.rules.core.stars_edition.public import overpowers, require_bare_hands, target_save
from vambrace.rules.core.vehicles.public import VEHICLE, vehicle_or_self
from vambrace.rules.kit.actions import COMMAND, Action, Usage, declares, spend
from vambrace.rules.kit.advice import TACTICS
from vambrace.rules.kit.attacks import (
    ATTACK_HIT,
    ATTACK_OPTION,
    Strike,
    deliver,
    plan_strike,
    roll_damage,
    weapon_for,
)
from vambrace.rules.kit.basics import Component, Entity, Event, Rule, any_of
from vambrace.rules.kit.checks import make_check
from vambrace.rules.kit.conditions import (
    CANNOT_ACT,
    CONDITION_ENDED,
    CONDITION_GAINED,
    GONE,
    IMMOBILE,
    LEAVING,
    OUT,
    USELESS,
    ConditionChange,
    declare_condition,
    impose,
    lift,
)
from vambrace.rules.kit.creatures import COMBATANT, STORED_STATE
from vambrace.rules.kit.gear import UNARMED, Weapon, can_grip, held_weapons
from vambrace.rules.kit.movement import MOVE_ENDED, SQUARE_ENTERED, Journey
from vambrace.rules.kit.space import can_touch, has_map

RESTRAINED = declare_condition(
    "restrained", "Held by a foe, and cannot move until it breaks free.", (IMMOBILE,), ailment=False
)


class HeldBy(Component, frozen=True, tag="held-by"):
    fleeting = True
    refers_to = ("holder",)

    holder: str


class Restraining(Component, frozen=True, tag="restraining"):
    fleeting = True
    refers_to = ("captive",)

    captive: str


def _captive_of(holder: Entity) -> Entity:
    if Restraining not in holder:
        holder.fight.reject("no-hold", "{holder} is holding nobody", holder=holder)
    return holder.fight.scene.owned(COMBATANT)[holder[Restraining].captive]


def _holder_of(captive: Entity) -> Entity:
    return captive.fight.scene.owned(COMBATANT)[captive[HeldBy].holder]


def _release(captive: Entity) -> None:
    _holder_of(captive).remove(Restraining)
    captive.remove(HeldBy)
    lift(captive, RESTRAINED, Grab.id)


class Grab(Rule, frozen=True):
    """An unarmed hit with the option `grab`, then a won Punch or Exert contest, restrains a foe.

    Damage is rolled only if the contest is won.
    """

    id = "stars.grab"
    rolls_for = ("exert",)
    needs = ("stars.restrained",)
    ruling = (
        "Each rolls 2d6 with Strength and the better of the two skills. A tie goes to a player's "
        "character, or else to the defender. One creature holds one other at a time."
    )

    @ATTACK_OPTION.entry("grab")
    @declares(Usage("Grab the target with bare hands.", when="bare-hands"))
    def reach_out(self, strike: Strike) -> None:
        require_bare_hands(strike)
        if Restraining in strike.actor or HeldBy in strike.target:
            strike.fight.reject("bad-option", "one creature holds one other at a time")

    @ATTACK_HIT.reacts(when=("grab", "contest"), stage="confirm", after="core.criticals")
    def wrestle(self, strike: Strike) -> None:
        if overpowers(strike.actor, strike.target):
            strike.actor.set(Restraining(strike.target.name))
            strike.target.set(HeldBy(strike.actor.name))
            impose(strike.target, RESTRAINED)
        else:
            strike.add_traits("harmless")


class BreakFree(Action, frozen=True, tag="break-free"):
    """Try to get out of a hold."""


class Throttle(Action, frozen=True, tag="throttle"):
    """Deal unarmed damage to the one who is held."""


class Release(Action, frozen=True, tag="release"):
    """End one's hold."""


class Throttled(Event, tag="throttled"):
    told = "{actor} tightens the hold on {target}."


class Restrained(Rule, frozen=True):
    """The restrained `break-free` with a main action and an Evasion save.

    Until then, the holder may `throttle` them for unarmed damage with no attack roll.
    """

    id = "stars.restrained"
    ruling = (
        "The damage takes the holder's main action. The restrained cannot move, but can attack. "
        "The hold ends when the holder lets go, cannot act or has no arm left to use, or when "
        "the two are parted, as they are by any move with no map."
    )

    @STORED_STATE.forbids(when=any_of(Restraining, HeldBy))
    def one_sided(self, creature: Entity) -> str | None:
        holds = Restraining not in creature or HeldBy in _captive_of(creature)
        held = HeldBy not in creature or Restraining in _holder_of(creature)
        return None if holds and held else "the other party knows nothing of its hold"

    @COMMAND.handles(BreakFree)
    @declares(Usage(actor=HeldBy))
    def break_free(self, actor: Entity, command: BreakFree) -> None:
        if HeldBy not in actor:
            actor.fight.reject("no-hold", "{actor} is not restrained", actor=actor)
        spend(actor, "standard")
        if make_check(target_save(actor, "evasion")).passed:
            _release(actor)

    @COMMAND.handles(Throttle)
    @declares(Usage(actor=Restraining))
    def throttle(self, actor: Entity, command: Throttle) -> None:
        captive = _captive_of(actor)
        strike = plan_strike(actor, captive, weapon_for(actor, UNARMED))
        spend(actor, "standard", attacks=1)
        actor.fight.emit(Throttled(actor=actor.name, target=captive.name))
        deliver(strike, captive, roll_damage(strike))

    @COMMAND.handles(Release)
    @declares(Usage(actor=Restraining))
    def let_go(self, actor: Entity, command: Release) -> None:
        _release(_captive_of(actor))

    @CONDITION_GAINED.reacts(when=CANNOT_ACT, actor=Restraining)
    def go_limp(self, change: ConditionChange) -> None:
        _release(_captive_of(change.actor))

    @CONDITION_GAINED.reacts(when=USELESS, actor=Restraining)
    def lose_grip(self, change: ConditionChange) -> None:
        if not can_grip(change.actor):
            _release(_captive_of(change.actor))

    @CONDITION_GAINED.reacts(when=GONE, actor=HeldBy)
    @CONDITION_ENDED.reacts(when=RESTRAINED.name, actor=HeldBy)
    def lose_captive(self, change: ConditionChange) -> None:
        _release(change.actor)

    @LEAVING.reacts(when=any_of(Restraining, HeldBy))
    def leave(self, creature: Entity) -> None:
        if Restraining in creature:
            _release(_captive_of(creature))
        if HeldBy in creature:
            _release(creature)

    @SQUARE_ENTERED.reacts(actor=Restraining)
    def walk_off(self, journey: Journey) -> None:
        self._part(_captive_of(journey.actor))

    @SQUARE_ENTERED.reacts(actor=HeldBy)
    def be_torn_away(self, journey: Journey) -> None:
        self._part(journey.actor)

    @MOVE_ENDED.reacts(actor=VEHICLE, after="stars.moving-vehicles")
    def be_driven_apart(self, journey: Journey) -> None:
        for captive in journey.fight.world.having(HeldBy):
            rides = [vehicle_or_self(each) for each in (captive, _holder_of(captive))]
            if has_map(journey.fight) or rides.count(journey.actor) == 1:
                self._part(captive)

    def _part(self, captive: Entity) -> None:
        if not has_map(captive.fight) or not can_touch(_holder_of(captive), captive):
            _release(captive)

    @TACTICS.offers(when=Restraining, stage="urgent")
    def press_the_hold(self, creature: Entity) -> Iterator[Action]:
        beaten = OUT in _captive_of(creature).marks
        yield Release(creature.name) if beaten else Throttle(creature.name)

    @TACTICS.offers(when=HeldBy, stage="urgent")
    def struggle(self, creature: Entity) -> Iterator[Action]:
        if all(weapon[Weapon].ranged for weapon in held_weapons(creature)):
            yield BreakFree(creature.name)
