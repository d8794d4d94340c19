"""The hook points through which rules let the GM set their numbers."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from vambrace.ecs.dispatch.hooks import Moment, Poll
from vambrace.ecs.world import Component, Entity
from vambrace.formats.reading import MAX_NUMBER


class Dial(Struct, frozen=True):
    """A number that `set-value` can set, named as views name it."""

    name: str
    write: Callable[[int], object]
    lowest: int = 0
    highest: int = MAX_NUMBER
    whole: int | None = None
    """What `restore` sets it to, if it counts harm."""
    value: int | None = None
    """What it is now, for a limb's number that views show only once it is hurt."""


DIALS = Poll[Entity, Dial]("dials", "The numbers of a creature, limb or item that the GM may set.")
VALUE_SET = Moment[Entity]("value-set", "The GM has set a number of this creature, limb or item.")
RESTORED = Moment[Entity](
    "restored", "The GM makes this creature whole. Rules end what is to come."
)
SHEET_EDITED = Moment[Entity]("sheet-edited", "The GM has edited this creature's sheet.")


def field_dial(
    entity: Entity,
    component: Component,
    field: str,
    lowest: int = 0,
    highest: int = MAX_NUMBER,
    name: str = "",
) -> Dial:
    """A dial on one field. The entity need not have `component` yet."""

    def write(value: int) -> None:
        entity.set(replace(component, **{field: value}))

    return Dial(name or field, write, lowest, highest, value=getattr(component, field))


def pool_dials(
    entity: Entity,
    pool: Component,
    name: str,
    lowest: int = -MAX_NUMBER,
    fields: tuple[str, str] = ("current", "maximum"),
) -> Iterator[Dial]:
    """Dials on a pool and on its maximum, which takes the pool down with it."""
    current, maximum = fields

    def resize(value: int) -> None:
        entity.set(replace(pool, **{maximum: value, current: min(value, getattr(pool, current))}))

    most = getattr(pool, maximum)
    dial = field_dial(entity, pool, current, lowest, most, name)
    yield replace(dial, whole=most) if getattr(pool, current) < most else dial
    yield Dial(f"max_{name}", resize, 1, value=most)
