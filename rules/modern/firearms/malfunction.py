"""Weapons jam or break, and are put right."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from vambrace.rules.core.gear.public import (
    Repair,
    RepairRule,
    allies_to_repair_for,
    gear_to_repair,
    repair_usage,
)
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    WeaponName,
    declares,
    find_owned,
    holds,
    spend,
)
from vambrace.rules.kit.advice import OPTIONS, TACTICS
from vambrace.rules.kit.attacks import ATTACK_ENDED, ATTACK_JUDGED, ATTACK_PLANNED, Strike
from vambrace.rules.kit.basics import Component, Entity, Event, any_of
from vambrace.rules.kit.checks import attempt, make_check
from vambrace.rules.kit.conditions import USELESS, declare_condition, impose, lift
from vambrace.rules.kit.gear import WEAPON, Weapon, ready_weapons, require_in_hand
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.turns import TIMER_DUE, Alarm
from vambrace.rules.modern.training.weapons import ranks_in

JAMMED = declare_condition("jammed", "The weapon is useless until the jam is cleared.", (USELESS,))
DAMAGED = declare_condition("damaged", "The weapon is useless until it is repaired.", (USELESS,))
REPAIRED = "weapon-repaired"


class HasJam(Component, frozen=True, tag="has-jam"):
    """On a creature once its weapon has jammed, so that no other is searched for one."""


class Neglect(Component, frozen=True, tag="neglect"):
    fumble: int
    """The highest natural roll on which the weapon fails."""

    def shown(self) -> Mapping[str, object]:
        return {"fumble": self.fumble}


class ClearJam(Action, frozen=True, tag="clear-jam"):
    """Clear a jam in a full round or, if trained, try a quick way in a move action."""

    weapon: WeaponName
    quick: bool = False


class RepairWeapon(Repair, frozen=True, tag="repair-weapon"):
    """Out of combat, spend an hour on one's own or another's damaged or neglected weapon."""

    weapon: Annotated[str, holds("targets-weapon")]


class WeaponRepaired(Event, tag="weapon-repaired"):
    weapon: str
    told = "{target}'s {weapon} is repaired."
    public = ("weapon",)


def _needs_repair(weapon: Entity) -> bool:
    return DAMAGED.name in weapon.marks or Neglect in weapon


def force_miss(strike: Strike, trait: str) -> None:
    """Make the attack miss, for the reason that `trait` names."""
    strike.hit = False
    strike.add(0, trait)
    strike.add_traits(trait)


class Malfunction(RepairRule, frozen=True):
    """A `mechanical` weapon jams on a natural 1, and an `unreliable` one is damaged as well.

    Clearing a jam takes a full round or, for one trained in the weapon, a move action and a DC 10
    Repair check. A damaged weapon is useless until it is repaired.
    """

    id = "modern.malfunction"
    reads = ("trait:unreliable",)
    ruling = (
        "Only the attack roll counts, and it uses its ammunition. A repair is a DC 12 check out of "
        "combat, at -4 without a repair kit. It takes an hour, and ends jam, damage and neglect."
    )

    jams_on: Count = 1
    clear_dc: int = 10

    @ATTACK_JUDGED.reacts(when="mechanical")
    def misfire(self, strike: Strike) -> None:
        if strike.natural <= self.jams_on:
            force_miss(strike, "malfunction")

    @ATTACK_ENDED.reacts(when="malfunction", unless="expended")
    def jam(self, strike: Strike) -> None:
        impose(strike.weapon, JAMMED)
        strike.actor.set(HasJam())
        if "unreliable" in strike.traits:
            impose(strike.weapon, DAMAGED)

    @ATTACK_PLANNED.reacts(when=any_of(JAMMED.name, DAMAGED.name))
    def refuse(self, strike: Strike) -> None:
        state = "damaged, and needs repair" if DAMAGED.name in strike.traits else "jammed"
        strike.fight.reject(
            "weapon-useless", "{weapon} is {state}", weapon=strike.weapon, state=state
        )

    @COMMAND.handles(ClearJam)
    @declares(
        Usage(
            choices={
                "weapon": lambda actor: [
                    each.name for each in ready_weapons(actor) if JAMMED.name in each.marks
                ],
                "quick": (False, True),
            }
        )
    )
    def clear(self, actor: Entity, command: ClearJam) -> None:
        fight, weapon = actor.fight, find_owned(actor, WEAPON, command.weapon)
        if JAMMED.name not in weapon.marks:
            fight.reject("no-change", "{weapon} is not jammed", weapon=weapon)
        require_in_hand(actor, weapon)
        if command.quick and not ranks_in(actor, weapon[Weapon].skill):
            fight.reject(
                "untrained", "{actor} has no training in {weapon}", actor=actor, weapon=weapon
            )
        check = attempt(actor, "repair", self.clear_dc) if command.quick else None
        spend(actor, "move" if command.quick else "full")
        if check is None or make_check(check).passed:
            lift(weapon, JAMMED)

    @COMMAND.handles(RepairWeapon)
    @declares(repair_usage(WEAPON))
    def repair(self, actor: Entity, command: RepairWeapon) -> None:
        weapon = gear_to_repair(actor, command, WEAPON, command.weapon)
        if not _needs_repair(weapon):
            actor.fight.reject("no-change", "{weapon} needs no repair", weapon=weapon)
        self.start_repair(actor, command, weapon, REPAIRED)

    @TIMER_DUE.entry(REPAIRED)
    def restore(self, alarm: Alarm) -> None:
        if weapon := alarm.actor.owned(WEAPON).get(alarm.timer.detail[0]):
            alarm.fight.emit(WeaponRepaired(weapon.name, target=alarm.actor.name))
            weapon.remove(Neglect)
            lift(weapon, DAMAGED)
            lift(weapon, JAMMED)

    @TACTICS.offers(when=HasJam)
    @OPTIONS.offers()
    def clear_jams(self, creature: Entity) -> Iterator[Action]:
        for weapon in ready_weapons(creature):
            if JAMMED.name in weapon.marks and DAMAGED.name not in weapon.marks:
                yield ClearJam(creature.name, weapon.name, quick=True)
                yield ClearJam(creature.name, weapon.name)

    @OPTIONS.offers()
    def weapons_of_others(self, creature: Entity) -> Iterator[Action]:
        for other in allies_to_repair_for(creature):
            for weapon in filter(_needs_repair, other.owned(WEAPON).values()):
                yield RepairWeapon(creature.name, weapon.name, target=other.name)
