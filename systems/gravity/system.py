"""The gravity system: keeps each creature's gravity and load up to date, and lets things fall."""

from vambrace.components.aloft import CLINGING, FLYING
from vambrace.components.commands import Fall, SetGravity
from vambrace.components.conditions import CAN_FLY, FLOATING
from vambrace.components.creature import Creature
from vambrace.components.events import FallPrevented, Fell, GravityChanged
from vambrace.components.gear import ARMOR, ITEM, Armor, Item, Weapon
from vambrace.components.grid.board import board_of
from vambrace.components.grid.place import ZONE, Gravity, InGravity, Position, Terrain, Zone
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.marks import NO_MARKS
from vambrace.ecs.dispatch.rule import Rule
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.world import Entity
from vambrace.formats.measures import feet
from vambrace.systems.condition.states import impose, lift
from vambrace.systems.gravity.hooks import (
    FALL,
    FALL_ALLOWED,
    LOAD_CHANGED,
    Alight,
    Falling,
    Load,
    Reweigh,
)
from vambrace.systems.hands import carried_weapons
from vambrace.systems.lookup import combatants, find_combatant, find_owned, measured
from vambrace.systems.movement.forced import move_off_foes


def _gravity_and_height(creature: Entity) -> tuple[Gravity, int]:
    """With no map there is one gravity, and nobody is above the ground."""
    if (at := creature.get(Position)) is None:
        return creature.fight.scene[Terrain].gravity, 0
    ground = board_of(creature.fight).footing(at.x, at.y, at.width)
    return ground.gravity, at.elevation - ground.elevation


def _update_gravity(work: Alight) -> None:
    creature = work.creature
    fight = creature.fight
    gravity, height = _gravity_and_height(creature)
    before = creature.get(InGravity)
    if gravity != (before.gravity if before else "normal"):
        if gravity == "normal":
            creature.remove(InGravity)
        else:
            creature.set(InGravity(gravity))
        fight.emit(GravityChanged(gravity, target=creature.name))
        fight.send(Reweigh(creature))
    if height > 0 and FALL_ALLOWED.objection(creature):
        flies = CAN_FLY in creature.marks
        lift(creature, FLOATING if flies else FLYING)
        impose(creature, FLYING if flies else FLOATING)
        return
    if height > 0 and CLINGING.name in creature.marks:
        return
    for aloft in (FLOATING, FLYING, CLINGING):
        if aloft.name in creature.marks:
            lift(creature, aloft)
    if height > 0:
        _fall(Falling(fight, creature, creature, NO_MARKS, height))


def _fall(falling: Falling) -> None:
    fight, creature = falling.fight, falling.actor
    if objection := FALL_ALLOWED.objection(creature):
        fight.emit(FallPrevented(target=creature.name, rule=objection.rule))
        return
    if height := _gravity_and_height(creature)[1]:
        creature.change(Position, elevation=creature[Position].elevation - height)
    fight.emit(Fell(falling.feet, target=creature.name))
    FALL.run(falling)
    move_off_foes(creature)


def _update_load(work: Reweigh) -> None:
    creature = work.creature
    grams = creature[Creature].carried
    grams += sum(weapon[Weapon].weight for weapon in carried_weapons(creature))
    grams += sum(piece[Armor].weight for piece in creature.owned(ARMOR).values())
    grams += sum(item[Item].weight for item in creature.owned(ITEM).values())
    LOAD_CHANGED.fire(Load(creature.fight, creature, creature, NO_MARKS, grams))


class GravitySystem(System):
    handles = {Alight: _update_gravity, Falling: _fall, Reweigh: _update_load}


class GravityCommands(Rule, frozen=True):
    @COMMAND.handles(Fall)
    def fall(self, scene: Entity, command: Fall) -> None:
        target = find_combatant(scene, command.target)
        distance = measured(feet, command.distance)
        scene.fight.send(Falling(scene.fight, target, target, NO_MARKS, distance))

    @COMMAND.handles(SetGravity)
    def set_gravity(self, scene: Entity, command: SetGravity) -> None:
        zone = None if command.zone is None else find_owned(scene, ZONE, command.zone)
        if zone is None:
            scene.change(Terrain, gravity=command.gravity)
        else:
            zone.change(Zone, gravity=command.gravity)
        scene.fight.emit(GravityChanged(command.gravity, zone.name if zone else None))
        for creature in combatants(scene.fight):
            scene.fight.send(Alight(creature))
