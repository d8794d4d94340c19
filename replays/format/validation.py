"""Whether a world that was read from storage has all that the systems take for granted."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from vambrace.components.creature import COMBATANT, Creature, HitPoints
from vambrace.components.grid.place import Position, Terrain
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import (
    NOBODY,
    Bystander,
    Initiative,
    LastHarm,
    Order,
    Outcome,
    Peace,
    Turn,
)
from vambrace.ecs.errors import BadInput
from vambrace.ecs.fight import Clock, Secrecy
from vambrace.ecs.references import references
from vambrace.ecs.world import Blueprint, Change, Entity
from vambrace.encounters.scenario.stored_state import (
    Changed,
    entities_in,
    place_of,
    require_components,
    require_owned,
    require_valid,
)
from vambrace.encounters.views.visibility import TableRules
from vambrace.systems.sheets import STORED_STATE


@lru_cache(maxsize=4)
def require_valid_start(blueprint: Blueprint) -> None:
    """Check the state before the first step. Like the other checks, it raises `BadInput`."""
    entities = entities_in(blueprint)
    require_valid(entities)
    for entity in entities:
        _require_basics(entity)


def require_valid_changes(changes: Sequence[Change], paused: bool) -> None:
    """Check only what has changed. A command that is `paused` may leave work half done."""
    if not changes:
        return
    world, changed = changes[0][0].fight.world, frozenset([kind for _, kind, _, _ in changes])
    touched = [each for entity, _, _, _ in changes for each in (entity, entity.owner)]
    if Terrain in changed:
        touched += world.entities()
    require_valid_fight(dict.fromkeys([world.scene, *touched]), changed, paused)


def require_valid_fight(
    entities: Collection[Entity], changed: Changed = None, paused: bool = False
) -> None:
    """Check the whole state of a fight that has begun."""
    require_valid(entities, changed)
    for entity in entities:
        _require_basics(entity)
        if not entity.path:
            require_components(entity, (Order, Turn))
            if not paused:
                _require_order(entity, changed)
        elif Creature in entity and not paused:
            require_components(entity, (HitPoints, Initiative))
            for component in entity.values():
                if component.refers_to:
                    require_owned(entity.fight.scene, COMBATANT, references(component))
            if objection := STORED_STATE.objection(entity):
                raise BadInput(str(objection), place_of(entity))


def _require_basics(entity: Entity) -> None:
    if Creature in entity:
        if has_map(entity.fight):
            require_components(entity, (Position,))
        elif Position in entity:
            raise BadInput("it has a position, and the fight has no map", place_of(entity))
    elif not entity.path:
        require_components(entity, (Clock, LastHarm, Terrain, TableRules))
        if Secrecy in entity:
            require_owned(entity, COMBATANT, entity[Secrecy].hidden)


def _require_order(scene: Entity, changed: Changed) -> None:
    order, turn = scene[Order], scene[Turn]
    if Peace in scene:
        require_components(scene, (Outcome,))
        if order.standing or order.playing or turn.actor != NOBODY:
            raise BadInput("it is out of combat, and has an order of play")
        return
    require_owned(scene, COMBATANT, [turn.actor])
    if turn.index < 0:
        raise BadInput("the turn's place in the order of play is below 0")
    if changed is None or not changed.isdisjoint((Order, Creature)):
        fighters = [name for name, each in scene.owned(COMBATANT).items() if Bystander not in each]
        if sorted(order.standing) != sorted(fighters):
            raise BadInput("the order of play does not list each combatant once")
        # A surprise round leaves some combatants out.
        require_owned(scene, COMBATANT, order.playing)
