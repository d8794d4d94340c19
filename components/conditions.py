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
SHARES_SPACE = "shares-space"
USELESS = "useless"
"""Of a limb or a weapon."""
CAN_FLY = "can-fly"
WITHDRAWN = "withdrawn"
ABSENT = "absent"

BY_HAND = "gm"
"""The source of a condition that the GM or a sheet imposed."""


class Condition(Struct, frozen=True, gc=False, omit_defaults=True):
    name: str
    implies: tuple[str, ...] = ()
    source: str = ""
    """What it comes from. A condition with two sources lasts until both have ended."""
    told: str = ""
    """Its wording, if it is not declared but defined for one fight."""


class Conditions(Component, frozen=True, tag="conditions"):
    held: tuple[Condition, ...] = ()

    def marks(self) -> Iterable[str]:
        return [mark for each in self.held for mark in (each.name, *each.implies)]

    @property
    def names(self) -> list[str]:
        return sorted({each.name for each in self.held})


class Labels(Component, frozen=True, tag="labels"):
    """Conditions that no rule knows. They are no marks, so no gate takes one for its own."""

    names: tuple[str, ...]


class ConditionWording(Struct, frozen=True):
    """How a condition is told and drawn. It is never stored."""

    does: str
    told: str
    down: bool
    """A creature that has it is out of the fight."""
    ruined: bool
    """A part that has it is lost to use."""
    implies: tuple[str, ...]
    absent: bool = False
    """A creature that has it is no longer on the map."""


DECLARED_CONDITIONS: dict[str, ConditionWording] = {}
AILMENTS: set[str] = set()


def declare_condition(
    name: str,
    does: str,
    implies: tuple[str, ...] = (),
    *,
    told: str = "",
    ruined: bool = False,
    ailment: bool = True,
) -> Condition:
    """A condition, with one line on what it `does`. The first to declare a name words it.

    `told` follows "is now" in a sentence, where the name's own words would not.
    A stance, a hold or a boon is no `ailment`, and so the GM's `restore` leaves it.
    """
    if ailment and name not in DECLARED_CONDITIONS:
        AILMENTS.add(name)
    told = told or name.replace("-", " ")
    ruined = ruined or USELESS in implies
    wording = ConditionWording(does, told, OUT in implies, ruined, implies, ABSENT in implies)
    DECLARED_CONDITIONS.setdefault(name, wording)
    return Condition(name, implies)


def condition_words(name: str) -> str:
    """How it reads in a sentence. One whose plugin is not loaded reads as its name."""
    declared = DECLARED_CONDITIONS.get(name)
    return declared.told if declared else name.replace("-", " ")


_DOWN = (OUT, CANNOT_ACT, NO_DODGE, HELPLESS, DROPS, FALLS)

DEAD = declare_condition("dead", "Out of the fight, and beyond ordinary healing.", (*_DOWN, GONE))
DYING = declare_condition(
    "dying", "Helpless and out of the fight, and dies unless it is stabilized.", _DOWN
)
UNCONSCIOUS = declare_condition(
    "unconscious", "Helpless and out of the fight. It falls, and drops what it holds.", _DOWN
)
KNOCKED_OUT = Condition("unconscious", (*_DOWN, REVIVABLE))
PARALYZED = declare_condition(
    "paralyzed",
    "Helpless and out of the fight, and cannot act.",
    (OUT, CANNOT_ACT, NO_DODGE, HELPLESS),
)
_WITHDRAWN = (WITHDRAWN, OUT, CANNOT_ACT, NO_REACTIONS)
FLED = declare_condition(
    "fled",
    "Has left the fight. It fills no square, and nobody can reach it.",
    (*_WITHDRAWN, ABSENT, SHARES_SPACE),
    told="gone",
    ailment=False,
)
SURRENDERED = declare_condition(
    "surrendered",
    "Has given up: it is out of the fight, and drops what it holds.",
    (*_WITHDRAWN, DROPS),
    told="a prisoner",
    ailment=False,
)
STABLE = declare_condition("stable", "No longer dying.")
DISABLED = declare_condition(
    "disabled", "A creature has one action a turn. A part is at 0 health.", (ONE_ACTION,)
)
STUNNED = declare_condition(
    "stunned",
    "Cannot act or dodge, and drops what it holds.",
    (CANNOT_ACT, NO_DODGE, DROPS, REVIVABLE),
)
DAZED = declare_condition("dazed", "Cannot act.", (CANNOT_ACT, REVIVABLE))
FLAT_FOOTED = declare_condition(
    "flat-footed",
    "Cannot dodge or react.",
    (NO_DODGE, NO_REACTIONS),
    told="flat-footed",
    ailment=False,
)
PRONE = declare_condition(
    "prone",
    "Lies on the ground: it crawls, fights worse in melee and is harder to shoot.",
    (CRAWLS, NO_RUN),
)
SHAKEN = declare_condition("shaken", "Takes a penalty on attacks, saves and skills.")
FATIGUED = declare_condition("fatigued", "Weakened, and cannot run.", (NO_RUN,))
EXHAUSTED = declare_condition("exhausted", "Badly weakened and slowed, and cannot run.", (NO_RUN,))
BLINDED = declare_condition("blinded", "Cannot see: it is slowed, and fights worse.")
FLOATING = declare_condition(
    "floating", "Adrift with no gravity, and cannot fall prone.", ailment=False
)

IMPOSABLE = {
    condition.name: condition
    for condition in (
        *(KNOCKED_OUT, PARALYZED, DISABLED, STUNNED, DAZED, FLAT_FOOTED),
        *(PRONE, SHAKEN, FATIGUED, EXHAUSTED, BLINDED, FLED, SURRENDERED),
    )
}
"""Those that a sheet or the GM may simply impose."""


def imposable(condition: Condition) -> Condition:
    """Let a sheet's `conditions` and the GM's `set-condition` name a rule's own condition."""
    return IMPOSABLE.setdefault(condition.name, condition)
