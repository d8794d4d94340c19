"""Reads what people wrote into typed values, forgiving letter case, accents' forms and spaces."""

import json
import re
import tomllib
from bisect import bisect
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from unicodedata import normalize

import msgspec
from msgspec import inspect as info

from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.formats.measures import kebab
from vambrace.formats.wire import from_wire

MAX_FILE_BYTES = 16 * 2**20
MAX_TEXT = 1000
MAX_NUMBER = 1_000_000

_LISTED = 60
"""When no choice is like the written name, all are listed if there are at most this many."""
_NEAREST = 12
"""If there are more, only this many of the nearest are listed."""
_COMPARED = 400
"""With more known names than this, a name is compared only with its alphabetical neighbours."""
_ALIKE = 0.72
"""How alike a guess must be: `longswrod` is `longsword`, but `invisible` is not `disabled`."""

_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_ENDLESS_KEY = re.compile(rf"(?:^[ \t\[]*+|[{{,])(?:{_KEY_PART}\.){{32}}", re.MULTILINE)

T = TypeVar("T")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except OSError as error:
        raise BadInput(str(error.strerror), file=str(path)) from error
    except UnicodeDecodeError as error:
        raise BadInput("not UTF-8 text; save it as UTF-8", file=str(path)) from error
    except ValueError as error:
        raise BadInput("not the name of a file", file=repr(str(path))) from error
    if len(text) > limit:
        raise BadInput(f"larger than the limit of {limit >> 20} MiB", file=str(path))
    return text


def parse_json(text: str) -> Any:
    return json.loads(text, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {quoted(key)} is given twice")
        table[key] = value
    return table


@contextmanager
def parsing(file: object, place: str = "") -> Iterator[None]:
    """Turn a parser's complaint into ours."""
    try:
        yield
    except ValueError as error:
        raise BadInput(str(error), place, str(file)) from error
    except RecursionError:
        raise BadInput("nested too deeply", place, str(file)) from None


def read_file(path: Path) -> Any:
    """The contents of a TOML or JSON file."""
    text = read_text(path)
    with parsing(path):
        return parse_json(text) if path.suffix.lower() == ".json" else _parse_toml(text)


def _parse_toml(text: str) -> Any:
    # tomllib's time and memory grow with the square of a dotted key's length.
    if _ENDLESS_KEY.search(text):
        raise ValueError("nested too deeply")
    return tomllib.loads(text)


def inside(place: str, key: object) -> str:
    return f"{place}.{key}" if place else str(key)


def find(name: str, known: Collection[str]) -> str | None:
    """The one of `known` that `name` means, whatever its letter case and spacing."""
    if name in known:
        return name
    wanted = kebab(name)
    found = [each for each in known if kebab(each) == wanted]
    return found[0] if len(found) == 1 else None


def pick(name: str, known: Collection[str], what: str, place: str = "") -> str:
    """Like `find`, or else an error that offers a name that is like it, or the choices."""
    if (found := find(name, known)) is None:
        raise BadInput(f"unknown {what} {quoted(name)}; {hint(name, known)}", place)
    return found


def hint(name: str, known: Collection[str]) -> str:
    """What to tell someone who wrote `name`, which is none of `known`."""
    if not known:
        return "there is none"
    wanted, folded = kebab(name)[:100], {kebab(each): each for each in known}
    pool, words = list(folded), set(wanted.split("-"))
    if len(pool) > _COMPARED:
        pool.sort()
        pool = pool[max(0, bisect(pool, wanted) - _COMPARED // 2) :][:_COMPARED]
    alike = (
        [near_miss(wanted, pool) or ""],
        [each for each in pool if len(each) == len(wanted) and sorted(each) == sorted(wanted)],
        get_close_matches(wanted, pool, n=1, cutoff=_ALIKE),
        # One may be the other written out, as `strength` is `str`, or a part of it.
        [each for each in pool if _starts_alike(each, wanted) or words < set(each.split("-"))],
    )
    for guesses in alike:
        if len(guesses) == 1 and guesses[0]:
            return f"did you mean {quoted(folded[guesses[0]])}?"
    if len(known) <= _LISTED:
        return f"choose from {', '.join(map(quoted, known))}"
    nearest = sorted(folded[each] for each in get_close_matches(wanted, pool, _NEAREST, cutoff=0))
    return f"choose from {', '.join(map(quoted, nearest))} and {len(known) - len(nearest):,} more"


def _starts_alike(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) >= 3 and long.startswith(short)


def near_miss(name: str, known: Iterable[str]) -> str | None:
    """The one of `known` that is one typo away from `name`, or two for a long name.

    `repiar` is a typo of `repair`. `survive` is not one of `survival`, nor `night` of `light`.
    """
    most = 2 if len(name) >= 10 else 1
    close = []
    for each in known:
        longest = max(len(each), len(name))
        if (
            abs(len(each) - len(name)) > most
            or longest < 4
            or (longest < 7 and each[:1] != name[:1])
        ):
            continue
        if len(set(each) ^ set(name)) <= 2 * most:
            same = sum(run.size for run in SequenceMatcher(None, each, name).get_matching_blocks())
            close += [(longest - same, each)] if longest - same <= most else []
    return min(close)[1] if close else None


def misspelling(names: Iterable[str], known: Collection[str], what: str) -> str | None:
    """Where any name is allowed, the error message for those that look like typos of `known`."""
    meant = {name: near_miss(name, known) for name in names if name not in known}
    slips = [
        f"unknown {what} {quoted(n)}; did you mean {quoted(m)}?" for n, m in meant.items() if m
    ]
    return " ".join(slips) or None


def table_of(
    data: object, keys: Collection[str], place: str, what: str = "key", errors: Errors | None = None
) -> dict[str, Any]:
    """`data` as a table whose keys are among `keys`, spelled as they are there.

    With `errors`, a bad key is noted there and left out.
    """
    table: dict[str, Any] = {}
    found = errors or Errors()
    for key, value in _mapping(data, place).items():
        try:
            key = str.__str__(key) if isinstance(key, str) else key
            name = key if key in keys else pick(str(key), keys, what, inside(place, key))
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
