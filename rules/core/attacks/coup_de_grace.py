"""Finishing off the helpless."""

from collections.abc import Iterator

from vambrace.rules.core.vehicles.motion import VEHICLE
from vambrace.rules.core.wounds.dying import kill
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    WeaponName,
    any_ready_weapon,
    can_afford,
    declares,
    find_combatant,
    spend,
)
from vambrace.rules.kit.advice import ATTACK_TACTICS, Opening
from vambrace.rules.kit.attacks import (
    ATTACK_HIT,
    Strike,
    deliver,
    plan_strike,
    roll_damage,
    weapon_for,
)
from vambrace.rules.kit.basics import Entity, Event, Rule
from vambrace.rules.kit.checks import save
from vambrace.rules.kit.conditions import GONE, HELPLESS, UNCONSCIOUS
from vambrace.rules.kit.creatures import HitPoints
from vambrace.rules.kit.gear import Ammunition, Weapon, ready_weapons
from vambrace.rules.kit.measures import SQUARE
from vambrace.rules.kit.movement import Interrupted, provoke
from vambrace.rules.kit.space import Position, reveal, span


class CoupDeGrace(Action, frozen=True, tag="coup-de-grace"):
    """Spend the round on a killing blow at one who is helpless."""

    target: str
    weapon: WeaponName | None = None


class CoupDelivered(Event, tag="coup-delivered"):
    weapon: str
    told = "{actor} delivers a coup de grace to {target} with {weapon}."
    public = ("weapon",)


class FinishingBlow(Rule, frozen=True):
    """A `coup-de-grace` is a full round's critical hit on the helpless, with no attack roll.

    It provokes, and a shot must come from the next square. A survivor makes a Fortitude save at
    10 plus the damage dealt, or dies.
    """

    id = "core.coup-de-grace"
    needs = ("core.criticals",)
    ruling = (
        "It is lethal even bare-handed. A blow that deals no damage calls for no save. A vehicle "
        "cannot be finished so, and a weapon that strikes an area cannot do it."
    )

    dc: int = 10
    saves: bool = True
    """With no save, as in Saga Edition, it kills the unconscious and those it leaves at 0."""

    @COMMAND.handles(CoupDeGrace)
    @declares(Usage(targets="others", target=HELPLESS, choices={"weapon": any_ready_weapon}))
    def coup_de_grace(self, actor: Entity, command: CoupDeGrace) -> None:
        fight, strike = actor.fight, _plan(actor, command)
        target, weapon = strike.target, strike.weapon
        spend(actor, "full", attacks=1)
        reveal(actor)
        if not provoke(actor, "coup-de-grace") or weapon not in ready_weapons(actor):
            fight.emit(Interrupted("coup-de-grace", actor=actor.name))
            return
        fight.emit(CoupDelivered(weapon.name, actor=actor.name, target=target.name))
        if Ammunition in weapon:
            weapon.change(Ammunition, loaded=weapon[Ammunition].loaded - strike.rounds)
        strike.drop_traits("nonlethal")
        strike.add_traits("critical")
        strike.hit, strike.multiplier = True, weapon[Weapon].multiplier
        ATTACK_HIT.fire(strike)
        dealt = deliver(strike, target, roll_damage(strike)).amount
        at_risk = dealt > 0 and target.marks.isdisjoint((GONE, "immune:critical-hits"))
        if at_risk and not self._survives(target, dealt):
            kill(target)

    @ATTACK_TACTICS.offers(target=HELPLESS)
    def finish(self, opening: Opening) -> Iterator[Action]:
        """Gains cannot see this: the helpless count as out of the fight already."""
        if can_afford(opening.actor, "full"):
            yield CoupDeGrace(opening.actor.name, opening.target.name, opening.weapon.name)

    def _survives(self, victim: Entity, dealt: int) -> bool:
        if self.saves:
            return save(victim, "fortitude", self.dc + dealt)
        return victim[HitPoints].current > 0 and UNCONSCIOUS.name not in victim.marks


def _plan(actor: Entity, command: CoupDeGrace) -> Strike:
    fight, target = actor.fight, find_combatant(actor, command.target)
    if HELPLESS not in target.marks or GONE in target.marks or VEHICLE in target.marks:
        fight.reject("bad-target", "{target} is not a helpless, living creature", target=target)
    strike = plan_strike(actor, target, weapon_for(actor, command.weapon), "coup-de-grace")
    if "ranged" in strike.traits and span(actor[Position], target[Position]) > SQUARE:
        fight.reject("out-of-reach", "{actor} must be next to {target}", actor=actor, target=target)
    return strike
