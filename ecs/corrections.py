"""What a table did otherwise than the rules, as a command carries it and an event tells it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from vambrace.ecs.events import Event

Departure = Literal["total", "result", "skip", "pool", "action", "order"]


class Correction(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One place where the table's result stands against the rules'."""

    of: Departure
    who: str
    """The id of whoever rolls, or of the one whose hit points or action it is."""
    purpose: str = ""
    """That of the roll, or the name of the pool, such as `hit_points`."""
    count: int = 0
    """How many rolls for that purpose `who` has made before it in this command, or losses had."""
    by: Annotated[int, Meta(ge=-(10**7), le=10**7)] = 0
    """The table's number less the rules'. As a difference, it lets a changed rule still show."""
    succeeds: bool = False
    """The table's result."""
    row: int | None = None
    cause: str = ""


class Departed(Event):
    what: Departure
    row: int | None = None
    logged: int | str | None = None
    right: int | str | None = None
    cause: str | None = None
    told = "At the table[, row {row}][: {logged} stands, where the rules give {right}][ ({cause})]."
    public = None


class Corrected(Departed, tag="corrected"):
    """A slip, whose result stands."""

    tone = "slip"


class Allowed(Departed, tag="allowed"):
    """A roll that the table left out, or a turn that it moved. Neither counts as a slip."""


class Corrections:
    """Those of the command in progress. Each applies once."""

    def __init__(self, carried: list[Correction]) -> None:
        self.left = list(carried)
        self.events: list[Departed] = []

    def take(self, of: Departure, who: str, purpose: str = "", count: int = 0) -> Correction | None:
        for each in self.left:
            if (each.of, each.who, each.purpose, each.count) == (of, who, purpose, count):
                self.left.remove(each)
                return each
        return None

    def tell(
        self, done: Correction, logged: int | str | None = None, right: int | str | None = None
    ) -> None:
        kind = Allowed if done.of in ("skip", "order") else Corrected
        event = kind(done.of, done.row, logged, right, done.cause or None, actor=done.who)
        event.audience = []
        self.events.append(event)
