"""Turns a request to attack into a legal strike, or rejects it."""

from collections.abc import Hashable, Mapping

from vambrace.components.conditions import USELESS
from vambrace.components.creature import Body, Hands
from vambrace.components.gear import UNARMED, Ammunition, Weapon
from vambrace.components.grid.board import board_of
from vambrace.components.grid.geometry import distance, span
from vambrace.components.grid.place import DEGREES, Position
from vambrace.components.grid.unmapped import has_map, stated
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.errors import Rejected
from vambrace.ecs.prompts import Choice
from vambrace.ecs.world import Entity
from vambrace.formats.measures import kebab
from vambrace.systems.attack.hooks import (
    AIMING,
    AREA_ATTACK,
    ATTACK_ALLOWED,
    ATTACK_OPTION,
    ATTACK_PLANNED,
    D20,
    DEFENSE,
    Strike,
)
from vambrace.systems.hands import arms_by_fitness, arms_holding
from vambrace.systems.initiative.budget import turn_of
from vambrace.systems.lookup import choose
from vambrace.systems.movement.space import aimed_position, diagonals_of, reach_of

LOBBED = "lobbed"
"""The trait of a strike that goes over walls, and so needs no line."""


def plan_strike(
    actor: Entity,
    target: Entity | Position,
    weapon: Entity,
    *traits: Hashable,
    aim: Entity | None = None,
    options: Mapping[str, Choice] | None = None,
) -> Strike:
    """A legal attack on a creature or a square. Nothing is spent: pay for it, then send it."""
    fight, profile = actor.fight, weapon[Weapon]
    if not isinstance(target, Entity):
        at, target, traits = target, fight.scene, (*traits, "at-square")
        if not AREA_ATTACK.has_owner(fight):
            raise Rejected("no-such-attack", "no rule in play allows an attack on a square")
    else:
        at = target[Position]
    ranged = is_ranged(actor, weapon, at) if target.name else profile.range > 0
    if not has_map(fight):
        at = aimed_position(actor, target, weapon, ranged)
    arms = _arms_for(actor, weapon)
    grip = "two-handed" if len(arms) > 1 else "one-handed"
    marks = combined(weapon.marks, "attack", "ranged" if ranged else "melee", grip, *traits)
    strike = Strike(fight, actor, target, marks, weapon, at, profile.damage, arms=arms)
    strike.ability = "dex" if ranged else "str"
    if turn := turn_of(actor):
        strike.number = turn.attacks
    if len(arms) == 1 and arms[0] != actor[Body].arms[0]:
        strike.add_traits("off-hand")
    note_range_and_cover(strike)
    if aim is not None:
        strike.aim = aim
        strike.add_traits("aimed")
    if options:
        _apply_options(strike, options)
    if strike.aim is not None:
        if not AIMING.has_owner(fight):
            raise Rejected("no-such-attack", "no rule in play allows an attack on a part")
        AIMING.run(strike)
    ATTACK_PLANNED.fire(strike)
    if problem := why_impossible(strike):
        raise problem
    ATTACK_ALLOWED.enforce(strike)
    return strike


def is_ranged(actor: Entity, weapon: Entity, at: Position) -> bool:
    """Whether an attack on one who is there is ranged. Within reach, a thrown weapon is swung."""
    profile = weapon[Weapon]
    return profile.range > 0 and (
        not profile.thrown or span(actor[Position], at) > reach_of(actor, weapon)
    )


def _arms_for(actor: Entity, weapon: Entity) -> list[str]:
    if "natural" not in weapon.marks:
        return arms_holding(actor, weapon)
    return arms_by_fitness(actor)[:1] if weapon.name == UNARMED else []


def note_range_and_cover(strike: Strike) -> None:
    """Note the distance, and the cover and concealment that the map or the action gives."""
    origin, at, ranged = strike.actor[Position], strike.at, "ranged" in strike.traits
    strike.distance = (
        distance(origin, at, diagonals_of(strike.fight)) if ranged else span(origin, at)
    )
    if has_map(strike.fight):
        board = board_of(strike.fight)
        if board.featureless:
            return
        strike.cover, fog = board.cover(origin, at, ranged), board.concealment(origin, at, ranged)
    else:
        said = stated(strike.actor, strike.target)
        strike.cover, fog = said.cover, said.concealment
    strike.concealment = max(strike.concealment, fog, key=DEGREES.index)
    if strike.cover != "none":
        strike.add_traits("cover")
    if strike.concealment != "none":
        strike.add_traits("concealed")


def _apply_options(strike: Strike, options: Mapping[str, Choice]) -> None:
    offered, rulebook = ATTACK_OPTION.names(strike.fight), strike.fight.rulebook
    for name in options if rulebook.set_aside else ():
        rulebook.refuse_set_aside(ATTACK_OPTION, kebab(name))
    strike.options = {
        choose(name, offered, "option"): options[name]
        for name in sorted(options)
        if options[name] is not False
    }
    strike.add_traits(*strike.options)
    for name in strike.options:
        ATTACK_OPTION.serve(name, strike)


def option_amount(strike: Strike, name: str, most: int) -> int:
    """The number given with an option, from 1 to `most`. A bare option means 1."""
    amount = strike.options[name]
    if isinstance(amount, str) or not 1 <= amount <= most:
        wanted = f"a number from 1 to {most}" if most > 0 else "more skill than the attacker has"
        strike.fight.reject("bad-option", "{name} needs {wanted}", name=name, wanted=wanted)
    return int(amount)


def why_impossible(strike: Strike) -> Rejected | None:
    """What makes the attack physically impossible now. An interrupt may have changed that."""
    actor, weapon = strike.actor, strike.weapon
    if strike.target is actor:
        return Rejected("bad-target", "{actor} cannot be its own target", actor=actor)
    if "natural" not in weapon.marks and weapon.name not in actor[Hands].held.values():
        return Rejected(
            "not-in-hand", "{actor} does not have {weapon} in hand", actor=actor, weapon=weapon
        )
    if USELESS in weapon.marks:
        return Rejected("weapon-useless", "{weapon} is in no state to be used", weapon=weapon)
    if Ammunition in weapon.marks and weapon[Ammunition].loaded < strike.rounds:
        return Rejected("no-ammunition", "{weapon} needs reloading", weapon=weapon)
    target = strike.target if strike.target.name else "that square"
    if "melee" in strike.traits and strike.distance > reach_of(actor, weapon):
        return Rejected(
            "out-of-reach", "{target} is out of {actor}'s reach", target=target, actor=actor
        )
    if strike.cover == "total" and LOBBED not in strike.traits:
        return Rejected("no-line", "{actor} has no line to {target}", actor=actor, target=target)
    return None


def standing_defense(creature: Entity) -> int:
    """A creature's defense against no attack in particular, as a sheet would show it."""
    nominal = Strike(
        creature.fight, creature, creature, NO_MARKS, creature, creature[Position], D20
    )
    return DEFENSE.tally(nominal, [])
