"""The DR system: finds the armor at the struck part and takes its DR off the damage."""

from operator import attrgetter

from vambrace.components.creature import Limb
from vambrace.components.events import ArmorBypassed, ArmorStruck
from vambrace.components.gear import Armor
from vambrace.ecs.dispatch.marks import Marks, combined
from vambrace.ecs.dispatch.schedule import System
from vambrace.ecs.world import Entity
from vambrace.systems.damage.hooks import Harm
from vambrace.systems.hands import worn_armor
from vambrace.systems.reduction.hooks import (
    ARMOR_APPLIES,
    ARMOR_HIT,
    ON_ARMOR,
    PIECE_DR,
    TOTAL_DR,
    Blow,
    Impact,
    Layer,
)


def covers(piece: Entity, part: Entity | None) -> bool:
    """Whether a piece is over `part`. A hit with no location meets the suits and nothing else."""
    armor = piece[Armor]
    if part is None or not armor.covers:
        return armor.kind == "suit"
    if armor.total and armor.kind == "suit":
        return True
    return part.name in armor.covers or part[Limb].kind in armor.covers


def armor_at(creature: Entity, part: Entity | None) -> list[Entity]:
    """The worn pieces that cover this part."""
    return [piece for piece in worn_armor(creature) if covers(piece, part)]


def _reduce(blow: Blow) -> None:
    harm = blow.harm
    harm.rolled = harm.amount
    layers = [_resolve_layer(harm, piece) for piece in armor_at(harm.target, harm.part)]
    struck = [layer for layer in layers if not layer.bypassed]
    if struck and PIECE_DR.is_heard(struck[0]):
        _absorb(harm, struck)
    for layer in layers:
        ARMOR_HIT.fire(layer)
    harm.fight.send(harm)


def _layer_traits(harm: Marks, piece: Marks) -> Marks:
    # The prefix keeps a weapon's traits from being taken for the piece's, and the other way round.
    return combined(harm, *[ON_ARMOR + mark if isinstance(mark, str) else mark for mark in piece])


def new_layer(harm: Harm, piece: Entity) -> Layer:
    """One piece of armor in the way of a harm, as the armor hooks are given it."""
    traits = _layer_traits(harm.traits, piece.marks)
    return Layer(harm.fight, harm.actor, harm.target, traits, harm, piece)


def _resolve_layer(harm: Harm, piece: Entity) -> Layer:
    layer = new_layer(harm, piece)
    if bypass := ARMOR_APPLIES.objection(layer):
        layer.bypassed = True
        layer.add_traits("bypassed")
        harm.fight.emit(ArmorBypassed(piece.name, target=harm.target.name, rule=bypass.rule))
    else:
        layer.dr = max(0, PIECE_DR.tally(layer, layer.modifiers))
    return layer


def _absorb(harm: Harm, layers: list[Layer]) -> None:
    traits = harm.traits
    if len(layers) > 1:
        layers.sort(key=attrgetter("dr"), reverse=True)
        traits = combined(traits, "layered")
    modifiers = layers[0].modifiers.copy()
    impact = Impact(harm.fight, harm.actor, harm.target, traits, harm, layers)
    harm.dr = max(0, TOTAL_DR.tally(impact, modifiers, layers[0].dr))
    harm.amount = max(0, harm.amount - harm.dr)
    names = [layer.piece.name for layer in layers]
    harm.fight.emit(ArmorStruck(names, harm.dr, modifiers, harm.amount, target=harm.target.name))


class ReductionSystem(System):
    handles = {Blow: _reduce}
