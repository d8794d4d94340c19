"""The `attack` command."""

from vambrace.components.commands import Attack
from vambrace.components.creature import LIMB
from vambrace.components.gear import WEAPON
from vambrace.components.grid.board import board_of
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.world import Entity
from vambrace.systems.attack.hooks import Strike
from vambrace.systems.attack.planning import plan_strike
from vambrace.systems.hands import ready_weapons
from vambrace.systems.initiative.budget import spend
from vambrace.systems.lookup import find_combatant, find_owned
from vambrace.systems.usage import ATTACK_USAGE, declares


def plan_attack(actor: Entity, command: Attack, *traits: str) -> Strike:
    """The strike that an `attack` command asks for."""
    fight = actor.fight
    target: Entity | Position
    if command.target is not None and command.at is None:
        target = find_combatant(actor, command.target)
        aim = None if command.aim is None else find_owned(target, LIMB, command.aim)
    elif not has_map(fight):
        if command.targets is None or command.aim is not None:
            fight.reject("bad-command", "give a `target`, or an area's `targets` with no `aim`")
        target, aim = fight.scene[Position], None
    elif command.at is not None and command.target is None and command.aim is None:
        if not board_of(fight).holds(*command.at):
            fight.reject("off-map", "{at} is off the map", at=list(command.at))
        target = Position(*command.at, board_of(fight).ground(command.at).elevation)
        aim = None
    else:
        fight.reject("bad-command", "give a `target`, or a square `at` with no `aim`")
    options = command.options
    if isinstance(options, list):
        options = dict.fromkeys(options, True)
    weapon = weapon_for(actor, command.weapon)
    return plan_strike(actor, target, weapon, *traits, aim=aim, options=options)


def weapon_for(actor: Entity, name: str | None) -> Entity:
    """The weapon that a command names, or else the first that is ready."""
    if name is not None:
        return find_owned(actor, WEAPON, name)
    for weapon in ready_weapons(actor):
        return weapon
    actor.fight.reject("no-weapon", "{actor} has nothing to attack with", actor=actor)


class AttackCommands(Rule, frozen=True):
    @COMMAND.handles(Attack)
    @declares(ATTACK_USAGE)
    def attack(self, actor: Entity, command: Attack) -> None:
        strike = plan_attack(actor, command)
        spend(actor, strike.cost, attacks=strike.number + 1)
        actor.fight.send(strike)
