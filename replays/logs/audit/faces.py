"""Turns what a cell gives, faces or their sums, into a face for each die."""

from collections.abc import Sequence

from vambrace.ecs.rolling.notation import Dice


def spread(total: int, sides: Sequence[int]) -> list[int]:
    """Faces, as even as they can be, that come as near to `total` as these dice can."""
    faces, left = [1] * len(sides), total
    for done, at in enumerate(sorted(range(len(sides)), key=sides.__getitem__)):
        faces[at] = max(1, min(sides[at], left // (len(sides) - done)))
        left -= faces[at]
    return faces


def _can_show(total: int, sides: Sequence[int]) -> bool:
    return len(sides) <= total <= sum(sides)


def faces_for(written: Sequence[int], rolls: Sequence[Dice]) -> list[int]:
    """Each number is a face, or the sum of a term, of a roll, or of them all.

    There may be fewer or more faces than dice. Raises ValueError for what cannot come up.
    """
    sides = [die for dice in rolls for die in dice.sides]
    terms = [[term.sides] * term.number for dice in rolls for term in dice.terms]
    # The last reading is a table that forgot the extra dice.
    for parts in ([sides], [dice.sides for dice in rolls], terms, [rolls[0].sides]):
        if len(parts) == len(written) != len(sides) and all(map(_can_show, written, parts)):
            return [face for each in map(spread, written, parts) for face in each]
    if len(written) == 1 < len(sides):
        raise ValueError(f"{'+'.join(map(str, rolls))} cannot show {written[0]}")
    for face, die in zip(written, sides, strict=False):
        if not 1 <= face <= die:
            raise ValueError(f"a d{die} cannot show {face}")
    return list(written)
