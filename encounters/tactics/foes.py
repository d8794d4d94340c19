"""The foes that a combatant's side knows of."""

from collections.abc import Iterable

from vambrace.components.conditions import OUT
from vambrace.components.creature import Creature
from vambrace.components.gear import Weapon
from vambrace.components.grid.geometry import around, span
from vambrace.components.grid.place import Position
from vambrace.components.grid.unmapped import has_map
from vambrace.components.turns import Bystander
from vambrace.ecs.dispatch.marks import combined
from vambrace.ecs.world import Entity
from vambrace.encounters.tactics.unmapped import facing_first
from vambrace.systems.advice import Opening
from vambrace.systems.condition.states import is_in_the_fight
from vambrace.systems.lookup import combatants, hidden_in
from vambrace.systems.movement.space import standing_in

FOES_CONSIDERED = 4


def nearest_foes(actor: Entity) -> list[Entity]:
    """Those beside it or, if there are none, the nearest few."""
    fight, position = actor.fight, actor[Position]
    if not has_map(fight):
        return facing_first(actor, foes_among(combatants(fight), actor))[:FOES_CONSIDERED]
    if beside := foes_among(standing_in(fight, around(position, 1)), actor):
        return beside
    foes = foes_among(combatants(fight), actor)
    return sorted(foes, key=lambda foe: span(position, foe[Position]))[:FOES_CONSIDERED]


def foes_among(creatures: Iterable[Entity], actor: Entity) -> list[Entity]:
    """The foes who still fight or, if there are none, those who are down but will wake."""
    side, hidden = actor[Creature].side, hidden_in(actor.fight)
    foes = [
        each
        for each in creatures
        if each[Creature].side != side and each.name not in hidden and Bystander not in each.marks
    ]
    return [each for each in foes if OUT not in each.marks] or list(filter(is_in_the_fight, foes))


def opening_on(actor: Entity, foe: Entity, weapon: Entity, mindless: bool = False) -> Opening:
    """What rules are shown when they are asked for advice on an attack."""
    traits = combined(weapon.marks, "mindless") if mindless else weapon.marks
    if weapon[Weapon].ranged:
        traits = combined(traits, "ranged")
    return Opening(actor.fight, actor, foe, traits, weapon)
