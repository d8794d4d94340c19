"""Hiding a combatant from the other sides, and revealing it."""

from vambrace.components.creature import Creature
from vambrace.components.events import Revealed
from vambrace.components.turns import Lurking
from vambrace.ecs.fight import Secrecy
from vambrace.ecs.world import Entity
from vambrace.systems.condition.hooks import Review
from vambrace.systems.lookup import is_hidden
from vambrace.systems.movement.space import square_shown


def hide(creature: Entity) -> None:
    scene = creature.fight.scene
    hidden = scene[Secrecy].hidden if Secrecy in scene else {}
    scene.set(Secrecy({**hidden, creature.name: creature[Creature].side}))


def stop_hiding(creature: Entity) -> None:
    scene = creature.fight.scene
    hidden = {name: side for name, side in scene[Secrecy].hidden.items() if name != creature.name}
    if hidden:
        scene.set(Secrecy(hidden))
    else:
        scene.remove(Secrecy)


def reveal(creature: Entity) -> None:
    """Bring a creature out of hiding, if it is hidden."""
    if not is_hidden(creature):
        return
    fight = creature.fight
    stop_hiding(creature)
    fight.emit(Revealed(square_shown(creature), actor=creature.name))
    if Lurking in creature:
        creature.remove(Lurking)
        fight.defer(Review(fight, reinforced=True))
