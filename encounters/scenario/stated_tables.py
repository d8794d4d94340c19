"""Reads a scenario's table of keys into the components that declare those keys."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from vambrace.components.tactics import Orders, as_orders
from vambrace.ecs.catalog import by_tag, required_fields
from vambrace.ecs.errors import BadInput, Errors
from vambrace.ecs.world import Component
from vambrace.formats.reading import inside, read_field, table_of

Values = dict[tuple[type[Component], str], Any]
"""What a table states, by the component and the field that each key belongs to."""


class WrittenTable(NamedTuple):
    """What a user wrote in one table."""

    own: Values
    place: str
    whole: Values
    """With what it inherits."""


class TableReader:
    """For tables that have `main`'s keys, and those that rules add by subclassing `base`."""

    def __init__(self, base: type[Component], main: type[Component], *others: type[Component]):
        self._main = main
        self._owners: dict[str, list[type[Component]]] = {}
        for kind in (*by_tag(base).values(), *others):
            for name in kind.__struct_fields__:
                self._owners.setdefault(name, []).append(kind)

    @property
    def names(self) -> list[str]:
        return list(self._owners)

    def values(self, data: object, place: str, errors: Errors | None = None) -> Values:
        """With `errors`, a bad key or value is noted there and left out."""
        values: Values = {}
        found, table = errors or Errors(), {}
        with found:
            table = table_of(data, self._owners, place, errors=found)
        for key, value in table.items():
            with found:
                for kind in self._owners[key]:
                    values[kind, key] = read_field(value, kind, key, inside(place, key))
        if errors is None:
            found.raise_any()
        return values

    def components(self, values: Values, place: str) -> dict[type[Component], Any]:
        fields: dict[type[Component], dict[str, Any]] = {self._main: {}}
        for (kind, key), value in values.items():
            fields.setdefault(kind, {})[key] = value
        return {kind: _build(kind, stated, place) for kind, stated in fields.items()}


def _build(kind: type[Component], stated: Mapping[str, Any], place: str) -> Component:
    if missing := [name for name in required_fields(kind) if name not in stated]:
        raise BadInput(f"{' and '.join(map(repr, missing))} {_are(missing)} missing", place)
    try:
        return kind(**stated)
    except ValueError as error:
        raise BadInput(str(error), place) from error


def _are(names: list[str]) -> str:
    return "is" if len(names) == 1 else "are"


def overlay(base: Values, own: Values) -> Values:
    """`own` on top of `base`. Tables such as `abilities` merge key by key."""
    merged = {**base, **own}
    for key, value in own.items():
        if isinstance(value, dict) and key in base:
            merged[key] = {**base[key], **value}
        elif isinstance(value, Orders) and key in base:
            merged[key] = value.over(as_orders(base[key]))
    return merged
