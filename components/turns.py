"""The order of play, the turn in progress, and timers."""

from collections.abc import Hashable, Iterable
from typing import Annotated, Literal

from msgspec import Meta

from vambrace.ecs.world import Component

TIMER = "timer"
NOBODY = ""
"""The actor of the `Turn` while nobody has one."""

Actions = Annotated[int, Meta(ge=0, le=1000)]
Care = Literal["basic", "advanced"]
Cost = Literal["free", "swift", "move", "standard", "full"]


class Initiative(Component, frozen=True, tag="initiative"):
    score: int
    shift: int = 0
    """Added to the score for the next round only."""


class Order(Component, frozen=True, tag="order"):
    standing: tuple[str, ...]
    """The order with no shifts. It settles every tie, once."""
    playing: tuple[str, ...]
    """The order of this round."""
    shifted: bool = False


class Waiting(Component, frozen=True, tag="waiting"):
    """On the scene: who has delayed into the next round, and until after whom."""

    pairs: tuple[tuple[str, str], ...]


class Turn(Component, frozen=True, tag="turn"):
    round: int
    index: int
    actor: str
    standard: Actions = 0
    move: Actions = 0
    swift: int = 0
    single: bool = False
    """Only one standard or move action may be taken."""
    acted: bool = False
    feet: int = 0
    """Movement that is paid for and not yet used."""
    moved: int = 0
    diagonals: int = 0
    rooted: bool = False
    """No more movement this turn."""
    attacks: int = 0


class Delaying(Component, frozen=True, tag="delaying"):
    """On a creature that has delayed: its turn has begun, and goes on later in the round."""

    per_fight = True


class HadTurn(Component, frozen=True, tag="had-turn"):
    """On one whose turn comes again in this round, since the GM went back in the order."""

    fleeting = per_fight = True


class Bystander(Component, frozen=True, tag="bystander"):
    """On one who takes no part in this fight, and has no place in its order."""

    fleeting = per_fight = True


class InitiativeGroup(Component, frozen=True, tag="initiative-group"):
    """On each of those who share one initiative roll."""

    fleeting = per_fight = True

    number: int


class Peace(Component, frozen=True, tag="peace"):
    """On the scene while it is out of combat. It has an `Outcome` too, and an empty `Order`."""

    fought: bool = False
    rounds: int = 0
    """How long the last fight took."""


class ReturnsToPeace(Component, frozen=True, tag="returns-to-peace"):
    """On the scene during a fight that the GM started. After any other, the turns go on."""


class Outcome(Component, frozen=True, tag="outcome"):
    """On the scene while the fight is over."""

    winner: str | None = None
    called: bool = False
    """The GM ended it, whoever still stands."""


class Lurking(Component, frozen=True, tag="lurking"):
    """On one who joined, hidden, after the fight ended. Reopening the fight would reveal it."""

    fleeting = per_fight = True


class LastHarm(Component, frozen=True, tag="last-harm"):
    round: int = 0


class Timer(Component, frozen=True, tag="timer"):
    """Falls due at a game time: in a fight, at the start of its anchor's turn in that round.

    With no anchor, it is at the end of that round.
    """

    due: int
    kind: str
    anchor: str
    detail: tuple[str, ...] = ()
    amount: int = 0
    needs_rest: bool = False
    """It is cancelled when its owner's rest is broken."""

    def index_keys(self) -> Iterable[Hashable]:
        return ((Timer, self.anchor),) if self.anchor else ()


class Resting(Component, frozen=True, tag="resting"):
    since: int
    bed: bool = False
    tended: bool = True
    sanitary: bool = True
    caregiver: str | None = None
    care: Care = "basic"

    def marks(self) -> Iterable[str]:
        return ("cared-for",) if self.caregiver else ()
