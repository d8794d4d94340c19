"""How hard a small part of a creature is to hit."""

from vambrace.rules.core.defense.armor_class import SIZE_MODIFIERS
from vambrace.rules.kit.attacks import Strike
from vambrace.rules.kit.basics import Entity
from vambrace.rules.kit.creatures import SIZES, Creature, Limb, Size


def aim_penalty(strike: Strike) -> int:
    """How much harder what is aimed at is to hit than the whole creature, for its size."""
    assert strike.aim is not None
    return size_penalty(strike.aim, strike.aim_size)


def size_penalty(part: Entity, spot: Size | None = None) -> int:
    """The same for a part, or for a spot of this size on it."""
    size = part.owner[Creature].size
    aimed_at = spot or SIZES[max(0, SIZES.index(size) - part[Limb].smaller)]
    return min(0, SIZE_MODIFIERS[size] - SIZE_MODIFIERS[aimed_at])
