"""The likely cause of a wrong total."""

from collections.abc import Sequence
from itertools import combinations

from vambrace.ecs.events import Modifier
from vambrace.formats.measures import kebab


def short_or_over(gap: int) -> str:
    return f"{abs(gap)} {'short' if gap < 0 else 'over'}"


def cause_of(
    gap: int, modifiers: Sequence[Modifier], notes: str = "", unstated: Sequence[Modifier] = ()
) -> str:
    """`gap` is the table's total less the rules'. The simplest explanation wins.

    Of those as simple, one that the row's `notes` name is likelier than what is on the sheet.
    `unstated` are the modifiers that a fact would bring, if the row had noted it.
    """
    counted = [each for each in modifiers if each.value]
    explanations = (
        [each.name for each in counted if each.value == -gap],
        [f"{each.name}, which the row does not note" for each in unstated if each.value == gap],
        [f"{each.name} does not stack" for each in modifiers if each.lost == gap],
        [f"{each.name} counted twice" for each in counted if each.value == gap],
        [f"{each.name} with the wrong sign" for each in counted if 2 * each.value == -gap],
        [
            f"{a.name} and {b.name}"
            for a, b in combinations(counted, 2)
            if a.value + b.value == -gap
        ],
    )
    likeliest = next(filter(None, explanations), ["bad adding"])
    likeliest = [each for each in likeliest if kebab(each) in kebab(notes)] or likeliest
    return f"{short_or_over(gap)}: {' or '.join(dict.fromkeys(likeliest)).replace('-', ' ')}"
