"""Reads what people wrote into typed values, forgiving letter case, accents' forms and spaces."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, TypeVar
from unicodedata import normalize

import msgspec
from msgspec import inspect as info

from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.formats.spelling import pick
from vambrace.formats.wire import from_wire

MAX_TEXT = 1000
MAX_NUMBER = 1_000_000


T = TypeVar("T")


def inside(place: str, key: object) -> str:
    return f"{place}.{key}" if place else str(key)


def table_of(
    data: object, keys: Collection[str], place: str, errors: Errors | None = None
) -> dict[str, Any]:
    """`data` as a table whose keys are among `keys`, spelled as they are there.

    With `errors`, a bad key is noted there and left out.
    """
    table: dict[str, Any] = {}
    found = errors or Errors()
    for key, value in _mapping(data, place).items():
        try:
            key = str.__str__(key) if isinstance(key, str) else key
            name = key if key in keys else pick(str(key), keys, "key", inside(place, key))
            if name in table:
                raise BadInput(f"{quoted(name)} is given twice", place)
            table[name] = value
        except BadInput as error:
            found.add(error)
    if errors is None:
        found.raise_any()
    return table


def read(data: object, kind: type[T], place: str = "") -> T:
    """`data` as a `kind`, or a BadInput that names the place."""
    try:
        return from_wire(_normalize(data, type_info(kind), place), kind)
    except RecursionError:
        raise BadInput("nested too deeply", place) from None
    except msgspec.ValidationError as error:
        raise BadInput(str(error), place) from error


def read_field(data: object, owner: type[msgspec.Struct], name: str, place: str) -> Any:
    """`data` as the value of one field of a struct."""
    return read(data, _field_types(owner)[name], place)


type_info: Any = cache(info.type_info)


@cache
def _field_types(owner: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(owner)}


def _mapping(data: object, place: str) -> Mapping[Any, Any]:
    if type(data) is not dict and not isinstance(data, Mapping):
        raise _expected("a table", data, place)
    return data


def _expected(what: str, data: object, place: str) -> BadInput:
    found = "a table" if isinstance(data, Mapping) else "a list"
    if not isinstance(data, Mapping | list | tuple):
        found = quoted(data)
    return BadInput(f"expected {what}, not {found}", place)


def _normalize(data: Any, kind: info.Type, place: str) -> Any:
    # Most of a command is text, and matching on classes is slow.
    if type(kind) is info.StrType:
        limit = kind.max_length or MAX_TEXT
        text = _text(data, limit, place).strip()
        # Normalizing can lengthen text, and what is stored must still fit when it is read again.
        return text if text.isascii() else _text(normalize("NFC", text), limit, place)
    if type(kind) is info.UnionType:
        return _normalize(data, _member_for(data, kind), place)
    try:
        match kind:
            case info.Metadata(extra={"read": reader}):
                return _normalize(reader(data), kind.type, place)
            case info.Metadata(extra={"verbatim": True}):
                return _text(data, MAX_TEXT, place)
            case info.Metadata():
                return _normalize(data, kind.type, place)
            case info.CustomType():
                return str(kind.cls(str(data)))
    except ValueError as error:
        raise BadInput(str(error), place) from error
    match kind:
        case info.StructType():
            return _normalize_struct(data, kind, place)
        case info.DictType():
            return _normalize_table(data, kind, place)
        case info.ListType() | info.VarTupleType() | info.TupleType():
            return _normalize_list(data, kind, place)
        case info.LiteralType():
            return pick(str(data), [str(value) for value in kind.values], "value", place)
        case info.IntType():
            return _normalize_number(data, kind, place)
        case info.BoolType() if not isinstance(data, bool):
            raise _expected("true or false", data, place)
    return data


def _normalize_struct(data: object, kind: info.StructType, place: str) -> dict[str, Any]:
    fields = {field.encode_name: field for field in kind.fields}
    errors = Errors()
    table = table_of(data, fields, place, errors=errors)
    # A key that is unknown may well be the one that is missing.
    for name, field in () if errors.count else fields.items():
        if field.required and name not in table:
            errors.add(BadInput(f"{quoted(name)} is missing", place))
    for key, each in table.items():
        try:
            table[key] = _normalize(each, fields[key].type, inside(place, key))
        except BadInput as error:
            errors.add(error)
    errors.raise_any()
    return table


def _normalize_table(data: object, kind: info.DictType, place: str) -> dict[str, Any]:
    entries = _mapping(data, place)
    if kind.min_length and not entries:
        raise BadInput("expected at least one entry", place)
    if kind.max_length is not None and len(entries) > kind.max_length:
        raise BadInput(f"the limit is {kind.max_length:,} entries", place)
    table: dict[str, Any] = {}
    errors = Errors()
    for key, value in entries.items():
        try:
            name = _normalize(key, kind.key_type, inside(place, key))
            if name in table:
                raise BadInput(f"{quoted(name)} is given twice", place)
            table[name] = _normalize(value, kind.value_type, inside(place, key))
        except BadInput as error:
            errors.add(error)
    errors.raise_any()
    return table


def _normalize_list(
    data: object, kind: info.ListType | info.VarTupleType | info.TupleType, place: str
) -> list[Any]:
    if isinstance(kind, info.TupleType):
        kinds = kind.item_types
        if not isinstance(data, list | tuple) or len(data) != len(kinds):
            raise BadInput(f"expected a list of {len(kinds)} values", place)
    else:
        data = [data] if isinstance(data, str) else data
        if not isinstance(data, list | tuple):
            raise _expected("a list", data, place)
        if kind.max_length is not None and len(data) > kind.max_length:
            raise BadInput(f"the limit is {kind.max_length:,} entries", place)
        kinds = (kind.item_type,) * len(data)
    items, errors = [], Errors()
    for index, item in enumerate(data):
        try:
            items.append(_normalize(item, kinds[index], f"{place}[{index}]"))
        except BadInput as error:
            errors.add(error)
    errors.raise_any()
    return items


def _normalize_number(data: object, kind: info.IntType, place: str) -> int:
    if isinstance(data, str) and re.fullmatch(r"\s*[+-]?\d{1,15}\s*", data):
        data = int(data)
    if isinstance(data, bool) or not isinstance(data, int | float) or data % 1:
        raise _expected("a whole number", data, place)
    lowest = -MAX_NUMBER if kind.ge is None else kind.ge
    highest = MAX_NUMBER if kind.le is None else kind.le
    if not lowest <= data <= highest:
        raise BadInput(f"expected a number from {lowest:,} to {highest:,}", place)
    return int(data)


def _text(data: object, limit: int, place: str) -> str:
    if not isinstance(data, str):
        raise _expected("text", data, place)
    if len(data) > limit:
        raise BadInput(f"the limit is {limit:,} characters", place)
    if not data.isascii() and data.encode(errors="replace").decode() != data:
        raise BadInput("not valid Unicode text", place)
    return data if type(data) is str else str.__str__(data)


_SHAPES: dict[type, tuple[type, ...]] = {
    type(None): (info.NoneType,),
    bool: (info.BoolType,),
    int: (info.IntType,),
    str: (info.StrType, info.LiteralType),
    list: (info.ListType, info.VarTupleType, info.TupleType),
    tuple: (info.ListType, info.VarTupleType, info.TupleType),
    dict: (info.DictType, info.StructType),
    Mapping: (info.DictType, info.StructType),
}


def _member_for(data: object, union: info.UnionType) -> info.Type:
    shapes = _SHAPES.get(type(data)) or next(
        (each for kind, each in _SHAPES.items() if isinstance(data, kind)), ()
    )
    for member in union.types:
        plain = member.type if isinstance(member, info.Metadata) else member
        if isinstance(plain, shapes):
            return member
    return union.types[0]
