"""The `full-attack` command. Rules say which weapons take part, and price each blow."""

from collections.abc import Iterator
from contextlib import suppress

from vambrace.components.commands import Attack, FullAttack
from vambrace.components.conditions import CANNOT_ACT, OUT
from vambrace.components.creature import Creature
from vambrace.components.gear import Weapon
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import NO_MARKS, combined
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.errors import Rejected
from vambrace.ecs.prompts import Choice
from vambrace.ecs.world import Entity
from vambrace.systems.advice import FOLLOW_UP_TACTICS
from vambrace.systems.attack.command import plan_attack, weapon_for
from vambrace.systems.attack.hooks import ROUTINE_PLANNED, SEVERAL_ATTACKS, Routine, Strike
from vambrace.systems.hands import ready_weapons
from vambrace.systems.initiative.budget import can_afford, spend, turn_of
from vambrace.systems.initiative.hooks import ACTION_ALLOWED, Attempt
from vambrace.systems.lookup import find_combatant
from vambrace.systems.movement.space import reach_of
from vambrace.systems.usage import Usage, declares

MAX_BLOWS = 100
"""With one weapon, should a rule make them free without end."""


def has_several_attacks(actor: Entity) -> bool:
    """A host's rule may say so only by its advice on what follows a first blow."""
    return any(SEVERAL_ATTACKS.answers(actor)) or FOLLOW_UP_TACTICS.concerns(actor)


def plan_routine(actor: Entity, command: FullAttack) -> Routine:
    """The weapons and options of a full attack."""
    options = command.options or {}
    routine = Routine(
        actor.fight,
        actor,
        find_combatant(actor, command.target),
        NO_MARKS,
        [weapon_for(actor, command.weapon)],
        command.weapon is not None,
        dict.fromkeys(options, True) if isinstance(options, list) else dict(options),
    )
    ROUTINE_PLANNED.fire(routine)
    return routine


def make_full_attack(actor: Entity, command: FullAttack) -> None:
    """Make each attack that the turn still allows, or reject the command if there is none."""
    for strike in blows_of(actor, command):
        actor.fight.settle(strike)


def blows_of(actor: Entity, command: FullAttack) -> Iterator[Strike]:
    """Each blow, paid for. The next is planned when the caller has dealt with this one."""
    routine, turn = plan_routine(actor, command), turn_of(actor)
    if routine.full_round and turn and not turn.attacks and (turn.single or not turn.move):
        actor.fight.reject("no-action", "{actor} has no full round left", actor=actor)
    targets = [routine.target, *(find_combatant(actor, name) for name in command.then or ())]
    blows, objections = 0, []
    for weapon in routine.weapons:
        for _ in range(MAX_BLOWS):
            try:
                strike = _next_strike(routine, weapon, targets, opening=not blows)
            except Rejected as objection:
                # Only a routine that is under way may pass over its first weapon.
                if not blows and not (turn and turn.attacks):
                    raise
                objections.append(objection)
                break
            spend(actor, strike.cost, attacks=strike.number + 1)
            yield strike
            blows += 1
            targets = [each for each in targets if OUT not in each.marks and Creature in each]
            if not targets or CANNOT_ACT in actor.marks:
                return
    if not blows:
        raise objections[0]


def _next_strike(routine: Routine, weapon: Entity, targets: list[Entity], opening: bool) -> Strike:
    """A blow at the first target that is left. Options that only open a round are not repeated."""
    actor, target, options = routine.actor, targets[0], routine.options
    try:
        strike = _plan(actor, target, weapon, options)
    except Rejected:
        if opening or not options:
            raise
        kept = {
            name: each for name, each in options.items() if _fits(routine, weapon, target, name)
        }
        strike = _plan(actor, target, weapon, kept)
    # One who has a second standard action keeps it: it is no part of the routine.
    if not can_afford(actor, strike.cost) or (strike.cost == "standard" and not opening):
        raise Rejected("no-action", "{actor} has no attack left", actor=actor)
    return strike


def _fits(routine: Routine, weapon: Entity, target: Entity, option: str) -> bool:
    with suppress(Rejected):
        _plan(routine.actor, target, weapon, {option: routine.options[option]})
        return True
    return False


def _plan(actor: Entity, target: Entity, weapon: Entity, options: dict[str, Choice]) -> Strike:
    fight, attack = actor.fight, Attack(actor.name, target.name, weapon.name, options=options)
    running = fight.rule
    try:
        ACTION_ALLOWED.enforce(Attempt(fight, actor, actor, combined(NO_MARKS, Attack), attack))
        return plan_attack(actor, attack)
    finally:
        fight.rule = running


def _usages(rule: object, actor: Entity) -> Iterator[Usage]:
    """It is offered to one who may have several attacks."""
    ready = ready_weapons(actor)
    if not ready:
        return
    if (
        has_several_attacks(actor)
        or plan_routine(actor, FullAttack(actor.name, actor.name)).options
    ):
        shoots = any(weapon[Weapon].range for weapon in ready)
        # Reach takes a diagonal as one square, and a distance may take it as two.
        most = None if shoots else 2 * max(reach_of(actor, weapon) for weapon in ready)
        yield Usage(targets="others", most=most, variants=("weapon", "options", "then"))


class FullAttackCommands(Rule, frozen=True):
    @COMMAND.handles(FullAttack)
    @declares(Usage(targets="others", variants=("weapon", "options", "then"), for_actor=_usages))
    def full_attack(self, actor: Entity, command: FullAttack) -> None:
        make_full_attack(actor, command)
