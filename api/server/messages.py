"""What clients send and get back, and how it is read within the limits."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from vambrace.ecs.errors import BadInput, Rejected
from vambrace.encounters.scenario.ignored import Ignored
from vambrace.encounters.views.visibility import Wire
from vambrace.formats.reading import read

T = TypeVar("T")

Revision = Annotated[int, Meta(ge=0, le=2**53)]

COMPONENT = "x-vambrace-schema"
"""Marks an object in the OpenAPI document with the name of its schema."""
WireCommand = Annotated[Wire, Meta(extra_json_schema={COMPONENT: "Command"})]
WireEvent = Annotated[Wire, Meta(extra_json_schema={COMPONENT: "Event"})]
WireView = Annotated[Wire, Meta(extra_json_schema={COMPONENT: "View"})]
WirePreview = Annotated[Wire, Meta(extra_json_schema={COMPONENT: "Preview"})]
WireOption = Annotated[Wire, Meta(extra_json_schema={COMPONENT: "Option"})]


class NewFight(Struct, frozen=True):
    """Either a whole scenario, or the name of a shipped example."""

    scenario: Wire | None = None
    example: str | None = None


class Created(Struct, frozen=True):
    """The fight's id, a token for the GM, and one for each player."""

    fight: str
    gm: str
    players: dict[str, str]
    ignored: list[Ignored]
    """What the scenario states that has no effect under its rules."""


class StoredFight(Struct, frozen=True):
    """A fight's id, and how many steps it has."""

    fight: str
    steps: int


class Fights(Struct, frozen=True):
    """A page of fights. `next` is the `after` of the next page, or null on the last."""

    fights: list[StoredFight]
    next: str | None


class Status(Struct, frozen=True):
    status: str


class NewSeat(Struct, frozen=True):
    """Either a player's name or `gm`. A name that controls nobody is a spectator."""

    player: Annotated[str, Meta(min_length=1)] | None = None
    gm: bool = False


class Seat(Struct, frozen=True, omit_defaults=True):
    """`player` is null for a GM. The token is given only once, when the seat is made."""

    seat: str
    player: str | None
    token: str | None = None


class Auto(Struct, frozen=True):
    """One command or answer by the tactics, or the rest of the `turn`."""

    turn: bool = False
    revision: Revision | None = None


class Amend(Struct, frozen=True):
    step: Revision
    command: WireCommand
    preview: bool = False
    drop: bool = False


class Submit(Struct, frozen=True):
    command: WireCommand


class Options(Struct, frozen=True):
    combatant: str


class Hello(Struct, frozen=True):
    token: str | None = None
    cursor: Revision | None = None
    events: bool = True
    views: bool = True
    changes: bool = False
    lines: bool = False
    ground: bool = False
    player: str | None = msgspec.field(default=None, name="as")


class Viewed(Struct, frozen=True):
    view: WireView
    revision: int


class Offered(Struct, frozen=True):
    options: list[WireOption]
    revision: int


class Previewed(Struct, frozen=True):
    preview: WirePreview
    revision: int


class Happened(Struct, frozen=True, omit_defaults=True):
    """Only the GM is told the number of the `step`."""

    events: list[WireEvent]
    revision: int
    step: int | None = None


class Amended(Struct, frozen=True):
    changes: dict[str, tuple[Any, Any]]
    events: list[WireEvent]
    dropped: list[Wire]
    revision: int


class Listed(Struct, frozen=True):
    steps: list[Wire]
    revision: int


def require_size(size: int, limit: int) -> None:
    if size > limit:
        raise Rejected("too-large", f"the limit is {limit:,} bytes")


def parse(data: bytes | bytearray, nesting: int) -> Wire:
    too_deep = Rejected("too-deep", f"the limit is {nesting} levels of nesting")
    try:
        message = msgspec.json.decode(data.decode("utf-8-sig") or "{}", type=Wire)
    except RecursionError:
        raise too_deep from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Rejected("bad-message", f"expected a JSON object: {error}") from None
    level: list[Any] = [message]
    for _ in range(nesting):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
        if not level:
            return message
    raise too_deep


def typed(message: Wire, kind: type[T]) -> T:
    try:
        return read(message, kind)
    except BadInput as error:
        raise Rejected("bad-message", str(error)) from None
