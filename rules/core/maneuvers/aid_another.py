"""Distracting a foe, to help a friend who is fighting it."""

from collections.abc import Iterator
from typing import Literal

from vambrace.rules.core.maneuvers.opposed import melee_weapon
from vambrace.rules.kit.actions import (
    COMMAND,
    Action,
    Usage,
    are_allies,
    combatants,
    declares,
    find_combatant,
    knows_of,
    spend,
)
from vambrace.rules.kit.attacks import (
    ATTACK_BONUS,
    ATTACK_HIT,
    ATTACK_MISSED,
    DEFENSE,
    Strike,
    plan_strike,
    roll_attack,
)
from vambrace.rules.kit.basics import Component, Entity, Rule
from vambrace.rules.kit.conditions import conditions_of, declare_condition, impose, lift
from vambrace.rules.kit.creatures import COMBATANT
from vambrace.rules.kit.measures import ROUND
from vambrace.rules.kit.space import can_touch, reveal, threatening_weapon

Help = Literal["attack", "defense"]
HELPED = declare_condition("helped", "A friend is distracting its foe.", ailment=False)


class AidAnother(Action, frozen=True, tag="aid-another"):
    """Distract a foe in melee, to help an ally's next attack on it or defense against it."""

    target: str
    ally: str
    help: Help = "attack"
    refers_to = ("ally",)


class Helping(Component, frozen=True, tag="helping"):
    """The last help that a creature gave. It counts while its ally is `helped` by it."""

    fleeting = True
    refers_to = ("foe",)

    foe: str
    help: Help


def _are_engaged(ally: Entity, foe: Entity) -> bool:
    reaches = threatening_weapon(ally, foe) or threatening_weapon(foe, ally)
    return not are_allies(ally, foe) and bool(reaches or can_touch(ally, foe))


def _allies_to_help(actor: Entity) -> Iterator[str]:
    everyone = [each for each in combatants(actor.fight) if each is not actor]
    foes = [
        each
        for each in everyone
        if not are_allies(actor, each) and knows_of(actor, each) and threatening_weapon(actor, each)
    ]
    for each in everyone if foes else ():
        if are_allies(actor, each) and any(_are_engaged(each, foe) for foe in foes):
            yield each.name


def _helpers(ally: Entity, foe: Entity, help: Help) -> list[str]:
    everyone, wanted = ally.fight.scene.owned(COMBATANT), Helping(foe.name, help)
    names = [each.source for each in conditions_of(ally) if each.name == HELPED.name]
    return [name for name in names if name in everyone and everyone[name].get(Helping) == wanted]


class AidingAnother(Rule, frozen=True):
    """With a standard action and a melee attack roll of 10, `aid-another` gives an ally +2.

    It is on the ally's next attack on that foe, or on its defense against that foe's next attack,
    before the helper's next turn. The help of several adds up.
    """

    id = "core.aid-another"

    defense: int = 10
    bonus: int = 2

    @COMMAND.handles(AidAnother)
    @declares(Usage(targets="foes", choices={"ally": _allies_to_help}, variants=("help",)))
    def aid(self, actor: Entity, command: AidAnother) -> None:
        fight, weapon = actor.fight, melee_weapon(actor)
        foe, ally = find_combatant(actor, command.target), find_combatant(actor, command.ally)
        if ally is actor or not are_allies(actor, ally) or not _are_engaged(ally, foe):
            fight.reject(
                "bad-target", "{ally} is no ally in melee with {target}", ally=ally, target=foe
            )
        if weapon is None:
            fight.reject("no-weapon", "{actor} has nothing to attack with", actor=actor)
        strike = plan_strike(actor, foe, weapon, "harmless")
        if "melee" not in strike.traits:
            fight.reject(
                "out-of-reach", "{target} is out of {actor}'s reach", target=foe, actor=actor
            )
        spend(actor, "standard")
        reveal(actor)
        if roll_attack(strike, self.defense):
            actor.set(Helping(foe.name, command.help))
            impose(ally, HELPED, ROUND, source=actor.name)

    @ATTACK_BONUS.adds(actor=HELPED.name, unless="opposed")
    def aid_another(self, strike: Strike) -> int:
        return self.bonus * len(_helpers(strike.actor, strike.target, "attack"))

    @DEFENSE.adds(target=HELPED.name, stage="bonus")
    def covered(self, strike: Strike) -> int:
        return self.bonus * len(_helpers(strike.target, strike.actor, "defense"))

    @ATTACK_HIT.reacts(actor=HELPED.name, stage="effect")
    @ATTACK_MISSED.reacts(actor=HELPED.name)
    def spend_on_attack(self, strike: Strike) -> None:
        for helper in _helpers(strike.actor, strike.target, "attack"):
            lift(strike.actor, HELPED, helper)

    @ATTACK_HIT.reacts(target=HELPED.name, stage="effect")
    @ATTACK_MISSED.reacts(target=HELPED.name)
    def spend_on_defense(self, strike: Strike) -> None:
        for helper in _helpers(strike.target, strike.actor, "defense"):
            lift(strike.target, HELPED, helper)
