"""Named conditions, borne by a creature, a limb or an item, and what the systems make of them."""

from collections.abc import Iterable

from msgspec import Struct

from vambrace.ecs.world import Component

# The systems know conditions only by what they imply.
CANNOT_ACT = "cannot-act"
OUT = "out-of-the-fight"
GONE = "beyond-healing"
NO_DODGE = "no-dodge"
NO_REACTIONS = "no-reactions"
HELPLESS = "helpless"
ONE_ACTION = "one-action"
NO_RUN = "no-run"
WALK_ONLY = "walk-only"
REVIVABLE = "revivable"
CRAWLS = "crawl-only"
IMMOBILE = "immobile"
DROPS = "drops-items"
FALLS = "falls-prone"
USELESS = "useless"
"""Of a limb or a weapon."""


class Condition(Struct, frozen=True, gc=False, omit_defaults=True):
    name: str
    implies: tuple[str, ...] = ()
    source: str = ""
    """What it comes from. A condition with two sources lasts until both have ended."""


class Conditions(Component, frozen=True, tag="conditions"):
    held: tuple[Condition, ...] = ()

    def marks(self) -> Iterable[str]:
        return [mark for each in self.held for mark in (each.name, *each.implies)]

    @property
    def names(self) -> list[str]:
        return sorted({each.name for each in self.held})


_DOWN = (OUT, CANNOT_ACT, NO_DODGE, HELPLESS, DROPS, FALLS)

DEAD = Condition("dead", (*_DOWN, GONE))
DYING = Condition("dying", _DOWN)
UNCONSCIOUS = Condition("unconscious", _DOWN)
KNOCKED_OUT = Condition("unconscious", (*_DOWN, REVIVABLE))
PARALYZED = Condition("paralyzed", (OUT, CANNOT_ACT, NO_DODGE, HELPLESS))
STABLE = Condition("stable")
DISABLED = Condition("disabled", (ONE_ACTION,))
STUNNED = Condition("stunned", (CANNOT_ACT, NO_DODGE, DROPS, REVIVABLE))
DAZED = Condition("dazed", (CANNOT_ACT, REVIVABLE))
FLAT_FOOTED = Condition("flat-footed", (NO_DODGE, NO_REACTIONS))
PRONE = Condition("prone", (CRAWLS, NO_RUN))
SHAKEN = Condition("shaken")
FATIGUED = Condition("fatigued", (NO_RUN,))
EXHAUSTED = Condition("exhausted", (NO_RUN,))
BLINDED = Condition("blinded")
FLOATING = Condition("floating")

IMPOSABLE = {
    condition.name: condition
    for condition in (
        *(KNOCKED_OUT, PARALYZED, DISABLED, STUNNED, DAZED, FLAT_FOOTED),
        *(PRONE, SHAKEN, FATIGUED, EXHAUSTED, BLINDED),
    )
}
"""Those that a sheet or the GM may simply impose."""


def imposable(condition: Condition) -> Condition:
    """Let a sheet's `conditions` and the GM's `set-condition` name a rule's own condition."""
    return IMPOSABLE.setdefault(condition.name, condition)
