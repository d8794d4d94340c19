"""Matches a typed name with the known ones, and suggests the nearest for a typo."""

from bisect import bisect
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher, get_close_matches

from vambrace.ecs.errors import BadInput, quoted
from vambrace.formats.measures import kebab

_LISTED = 60
"""When no choice is like the written name, all are listed if there are at most this many."""
_NEAREST = 12
"""If there are more, only this many of the nearest are listed."""
_COMPARED = 400
"""With more known names than this, a name is compared only with its alphabetical neighbours."""
_ALIKE = 0.72
"""How alike a guess must be: `longswrod` is `longsword`, but `invisible` is not `disabled`."""


def find(name: str, known: Collection[str]) -> str | None:
    """The one of `known` that `name` means, whatever its letter case and spacing."""
    if name in known:
        return name
    wanted = kebab(name)
    found = [each for each in known if kebab(each) == wanted]
    return found[0] if len(found) == 1 else None


def pick(name: str, known: Collection[str], what: str, place: str = "") -> str:
    """Like `find`, or else an error that offers a name that is like it, or the choices."""
    if (found := find(name, known)) is None:
        raise BadInput(f"unknown {what} {quoted(name)}; {hint(name, known)}", place)
    return found


def hint(name: str, known: Collection[str]) -> str:
    """What to tell someone who wrote `name`, which is none of `known`."""
    if not known:
        return "there is none"
    if meant := likely_meant(name, known):
        return f"did you mean {quoted(meant)}?"
    if len(known) <= _LISTED:
        return f"choose from {', '.join(map(quoted, known))}"
    wanted, folded = _candidates(name, known)
    nearest = sorted(folded[each] for each in get_close_matches(wanted, folded, _NEAREST, cutoff=0))
    return f"choose from {', '.join(map(quoted, nearest))} and {len(known) - len(nearest):,} more"


def likely_meant(name: str, known: Collection[str]) -> str | None:
    """The one of `known` that is like `name`, if just one is."""
    wanted, folded = _candidates(name, known)
    pool, words = list(folded), set(wanted.split("-"))
    alike = (
        [near_miss(wanted, pool) or ""],
        [each for each in pool if len(each) == len(wanted) and sorted(each) == sorted(wanted)],
        get_close_matches(wanted, pool, n=1, cutoff=_ALIKE),
        # One may be the other written out, as `strength` is `str`, or a part of it.
        [each for each in pool if _starts_alike(each, wanted) or words < set(each.split("-"))],
    )
    for guesses in alike:
        if len(guesses) == 1 and guesses[0]:
            return folded[guesses[0]]
    return None


def _candidates(name: str, known: Collection[str]) -> tuple[str, dict[str, str]]:
    """`name` folded, and those that it is compared with, by their folded spelling."""
    wanted, folded = kebab(name)[:100], {kebab(each): each for each in known}
    if len(folded) > _COMPARED:
        pool = sorted(folded)
        start = max(0, bisect(pool, wanted) - _COMPARED // 2)
        folded = {each: folded[each] for each in pool[start : start + _COMPARED]}
    return wanted, folded


def _starts_alike(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) >= 3 and long.startswith(short)


def near_miss(name: str, known: Iterable[str]) -> str | None:
    """The one of `known` that is one typo away from `name`, or two for a long name.

    `repiar` is a typo of `repair`. `survive` is not one of `survival`, nor `night` of `light`.
    """
    most = 2 if len(name) >= 10 else 1
    close = []
    for each in known:
        longest = max(len(each), len(name))
        if (
            abs(len(each) - len(name)) > most
            or longest < 4
            or (longest < 7 and each[:1] != name[:1])
        ):
            continue
        if len(set(each) ^ set(name)) <= 2 * most:
            same = sum(run.size for run in SequenceMatcher(None, each, name).get_matching_blocks())
            close += [(longest - same, each)] if longest - same <= most else []
    return min(close)[1] if close else None


def misspelling(names: Iterable[str], known: Collection[str], what: str) -> str | None:
    """Where any name is allowed, the error message for those that look like typos of `known`."""
    meant = {name: near_miss(name, known) for name in names if name not in known}
    slips = [
        f"unknown {what} {quoted(n)}; did you mean {quoted(m)}?" for n, m in meant.items() if m
    ]
    return " ".join(slips) or None
