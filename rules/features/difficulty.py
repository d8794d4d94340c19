"""What raises the DC of a creature's features."""

from collections.abc import Hashable

from vambrace.rules.kit.basics import NO_MARKS, Entity, Situation, Tally, combined

SAVE_DC = Tally[Situation](
    "save-dc", "The DC of one of `actor`'s features. Traits: its name, and its own traits."
)


def raised_dc(creature: Entity, dc: int, *traits: Hashable) -> int:
    use = Situation(creature.fight, creature, creature, combined(NO_MARKS, *traits))
    return SAVE_DC.tally(use, [], dc)
