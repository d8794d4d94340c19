"""What gets past a defense, as in "10/cold iron and good"."""

import re
from collections.abc import Hashable, Set
from functools import lru_cache
from typing import NamedTuple

from vambrace.rules.kit.basics import misspelling, quoted
from vambrace.rules.kit.measures import kebab

PHYSICAL = ("bludgeoning", "piercing", "slashing", "ballistic", "concussion")
ENERGIES = ("acid", "cold", "electricity", "fire", "sonic", "energy", "force")
MATERIALS = ("adamantine", "cold-iron", "silver")
ALIGNMENTS = ("chaotic", "evil", "good", "lawful")
MAGIC, EPIC = "magic", "epic"
PLUSES = ("+1", "+2", "+3", "+4", "+5", EPIC)
"""Each does all that those before it do."""
QUALITIES = (*MATERIALS, *ALIGNMENTS, MAGIC, *PLUSES)

_OTHER_WORDS = {"silvered": "silver", "law": "lawful", "chaos": "chaotic", "+1": MAGIC}
_MET_BY = {MAGIC: (MAGIC, *PLUSES), **{plus: PLUSES[at:] for at, plus in enumerate(PLUSES)}}
_NOTHING = re.compile("[-\u2010-\u2015\u2212]+")
_FORM = re.compile(r"(\d{1,6})\s*(?:/(.+))?")
_WORDS = re.compile(r"\+\d|[^\W\d_][\w-]*")


class Rating(NamedTuple):
    """An amount, and the ways past it. Each way lists all that a blow must have."""

    amount: int
    ways: tuple[tuple[str, ...], ...]

    @property
    def past(self) -> str:
        return " or ".join(" and ".join(way) for way in self.ways).replace("-", " ") or "-"

    def __str__(self) -> str:
        return f"{self.amount}/{self.past}"

    def yields_to(self, qualities: Set[Hashable]) -> bool:
        return any(all(has_quality(qualities, each) for each in way) for way in self.ways)

    def names(self, quality: str) -> bool:
        return any(quality in way for way in self.ways)


def has_quality(qualities: Set[Hashable], wanted: str) -> bool:
    return not qualities.isdisjoint(_MET_BY.get(wanted, (wanted,)))


@lru_cache(maxsize=1024)
def rating_of(text: str) -> Rating:
    """Read "5/silver or good". Nothing gets past an amount that stands alone."""
    form = _FORM.fullmatch(text.strip().casefold())
    if form is None:
        raise ValueError(
            f"expected an amount and what gets past it, such as '5/silver' or '5/-', "
            f"not {quoted(text)}"
        )
    return Rating(int(form[1]), ways_past(form[2] or "-"))


@lru_cache(maxsize=1024)
def ways_past(text: str) -> tuple[tuple[str, ...], ...]:
    """Read "silver or good". A dash means that there are none."""
    text = text.strip().casefold()
    if _NOTHING.fullmatch(text):
        return ()
    ways = (re.split(r"\band\b", way) for way in re.split(r"\bor\b", text))
    return tuple(tuple(map(_quality, way)) for way in ways)


def _quality(words: str) -> str:
    name = kebab(words)
    name = _OTHER_WORDS.get(name, name)
    if not _WORDS.fullmatch(name):
        raise ValueError(f"expected a quality such as 'silver' or '+1', not {quoted(words)}")
    if slip := misspelling([name], (*QUALITIES, *PHYSICAL, *ENERGIES), "quality"):
        raise ValueError(slip)
    return name
