"""The kinds of text in a definition. Each is checked at load wherever a field has its type."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec import inspect as info

from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, type_info


def formula_text(value: object) -> object:
    if isinstance(value, int):
        return str(int(value))
    return str(value) if isinstance(value, float) else value


Formula = Annotated[str, Meta(extra={"read": formula_text, "is": "formula"})]
ConditionName = Annotated[str, Meta(extra={"read": kebab, "is": "condition"})]
"""A condition that is defined as data comes into play with whatever names it."""


def texts_in(definition: object) -> Iterator[tuple[str, str, str]]:
    """Each field of these types in a struct: what it is, its text and its place."""
    return _texts(definition, type_info(type(definition)), "")


def _texts(value: Any, kind: info.Type, place: str) -> Iterator[tuple[str, str, str]]:
    match kind:
        case info.Metadata(extra={"is": what}) if isinstance(value, str):
            yield what, value, place
        case info.Metadata():
            yield from _texts(value, kind.type, place)
        case info.UnionType():
            for member in kind.types:
                yield from _texts(value, member, place)
        case info.StructType() if isinstance(value, kind.cls):
            for field in kind.fields:
                if (each := getattr(value, field.name)) is not None:
                    yield from _texts(each, field.type, inside(place, field.encode_name))
        case info.VarTupleType() | info.ListType() if isinstance(value, tuple | list):
            for index, each in enumerate(value):
                yield from _texts(each, kind.item_type, f"{place}[{index}]")
        case info.DictType() if isinstance(value, dict):
            for key, each in value.items():
                yield from _texts(each, kind.value_type, inside(place, key))
