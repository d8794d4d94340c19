"""The base of every command."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct

from vambrace.ecs.corrections import Correction

Faces = Annotated[list[int], Meta(max_length=1000)]
Names = Annotated[list[str], Meta(max_length=100)]
Degree = Literal["none", "quarter", "half", "three-quarters", "nine-tenths", "total"]

MAX_META_BYTES = 16 * 2**10
MAX_META_CONTAINERS = 200


def _as_dict(value: object) -> dict[object, object]:
    if not isinstance(value, Mapping):
        raise TypeError(f"a {type(value).__name__} is none")
    return dict(value)


_as_json = json.JSONEncoder(
    allow_nan=False, ensure_ascii=False, separators=(",", ":"), default=_as_dict
).encode


def host_data(
    value: object, most_bytes: int = MAX_META_BYTES, most_containers: int = MAX_META_CONTAINERS
) -> object:
    """A host's own JSON, which is stored and handed back, and never looked into."""
    try:
        text = _as_json(value)
        plain = msgspec.msgpack.decode(msgspec.msgpack.encode(json.loads(text)))
    except (TypeError, ValueError, OverflowError, RecursionError) as error:
        raise ValueError(f"expected plain JSON ({error})") from error
    if len(text.encode()) > most_bytes:
        raise ValueError(f"the limit is {most_bytes >> 10} KiB, as JSON in UTF-8")
    if _containers(plain) > most_containers:
        raise ValueError(f"the limit is {most_containers} lists and tables")
    return plain


def _containers(plain: object) -> int:
    count, waiting = 0, [plain]
    while waiting:
        if isinstance(each := waiting.pop(), dict | list):
            count += 1
            waiting += each.values() if isinstance(each, dict) else each
    return count


class Command(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="do",
):
    """A request to change the fight. Unless it is an `Action`, only the GM may send it."""

    dice: Annotated[dict[str, Faces], Meta(max_length=1000)] | None = None
    """Faces really rolled, by `purpose`, or by `roller.purpose` for another creature's roll."""
    corrections: Annotated[list[Correction], Meta(max_length=1000)] | None = None
    """From the GM: where the table's result stands against the rules'."""
    id: Annotated[str, Meta(min_length=1, max_length=200, extra={"verbatim": True})] | None = None
    """A command that is sent again with the same id is applied once."""
    revision: Annotated[int, Meta(ge=0, le=2**53)] | None = None
    """The sender's revision of the fight. If the fight has moved on, the command is rejected."""
    meta: Annotated[Any, Meta(extra={"read": host_data})] = None

    refers_to: ClassVar[tuple[str, ...]] = ()
    """The fields that hold combatants' ids, besides `actor`, `target` and those of its bases."""
    usual_fields: ClassVar[tuple[str, ...]] = ()
    """The optional fields that a form shows at once. It folds the others away."""

    @classmethod
    def all_references(cls) -> tuple[str, ...]:
        declared = (name for base in cls.__mro__ for name in vars(base).get("refers_to", ()))
        fields = dict.fromkeys(("actor", "target", *declared))
        return tuple(name for name in fields if name in cls.__struct_fields__)


class _Closing(Command, frozen=True, kw_only=True):
    end_turn: bool = False
    """Pass the turn on afterwards, which saves sending `end-turn`."""


class Stating(_Closing, frozen=True, kw_only=True):
    # What an action states in a fight with no map. On a map these fields are refused.
    distance: int | str | None = None
    """With no map: how far off the target is, or how far the actor moves. Feet, or a measure."""
    cover: Degree | None = None
    """With no map: the target's cover."""
    concealment: Degree | None = None
    """With no map: the target's concealment."""
    flanking: bool | None = None
    """With no map: an ally threatens the target from the opposite side."""
    into_melee: bool | None = None
    """With no map: the target of a shot is in melee with an ally."""
    targets: Names | None = None
    """With no map: whom an area catches, or who else is close by."""
    openings: Names | None = None
    """With no map: who takes an attack of opportunity against the action."""
    flanked_by: Names | None = None
    """With no map: who flanks the actor, should they strike during the action."""


class Action(Stating, frozen=True):
    """A command that a combatant carries out, sent by whoever controls it."""

    actor: str

    refers_to: ClassVar[tuple[str, ...]] = ("targets", "openings", "flanked_by")
    needs_turn: ClassVar[bool] = True
    needs_ability: ClassVar[bool] = True
    """Whether the actor must be able to act."""
    travels: ClassVar[bool] = False
    """Whether a stated `distance` is how far the actor goes, and not how far off the target is."""
