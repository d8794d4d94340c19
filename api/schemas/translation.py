"""Turns our types into JSON Schema.

msgspec's own translation describes what is stored. People write more than that: "30 ft" for a
number of feet, or one name for a list of them.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec import inspect as info

from vambrace.components.grid.place import MAX_SIDE
from vambrace.encounters.scenario.host_meta import JsonText
from vambrace.encounters.scenario.maps import Line
from vambrace.formats import measures
from vambrace.formats.reading import MAX_NUMBER, MAX_TEXT, type_info
from vambrace.formats.wire import to_json_ready
from vambrace.rules.features.bearing import NamedFeature
from vambrace.rules.features.fields import Formula
from vambrace.rules.loading.reference import field_notes, paragraphs

Schema = dict[str, Any]


def table(properties: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    """An object with no keys but these."""
    schema = {"type": "object", "properties": dict(properties), "additionalProperties": False}
    return schema | ({"required": needed} if (needed := list(required)) else {})


def described(schema: Schema, text: str | None) -> Schema:
    """`schema`, with `text` before what it says of itself."""
    if not text:
        return schema
    return schema | {"description": f"{text} {schema.get('description', '')}".strip()}


def any_of(members: Iterable[Schema]) -> Schema:
    distinct: list[Schema] = []
    for member in members:
        if member not in distinct:
            distinct.append(member)
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _measure(units: Iterable[str], description: str, bare: bool = True) -> Schema:
    unit = rf"( *({'|'.join(units)})\.?){'?' if bare else ''}"
    return {
        "type": ["string", "number"] if bare else "string",
        "pattern": rf"^[0-9]+(\.[0-9]+)?{unit}$",
        "minimum": 0,
        "description": description,
    }


_DISTANCE = _measure(measures.DISTANCES, "Such as '30 ft' or '9 m'. A bare number is feet.")
_DURATION = _measure(measures.DURATIONS, "Such as '3 rounds' or '8 h'. A bare number is seconds.")
_WRITTEN_AS: dict[object, Schema] = {
    type_info(kind).extra["read"]: schema
    for kind, schema in (
        (measures.Feet, _DISTANCE),
        (measures.Reach, _DISTANCE),
        (measures.Seconds, _DURATION),
        (measures.Grams, _measure(measures.WEIGHTS, "Such as '3 lb' or '1.5 kg'.", bare=False)),
        (Line, {"type": "number", "minimum": -MAX_SIDE, "maximum": MAX_SIDE}),
        (JsonText, {}),
        (Formula, {"type": ["string", "integer", "boolean"], "description": "A formula."}),
        (NamedFeature, {"type": ["string", "object"], "required": ["name"]}),
    )
}
_TERM = "([0-9]*d([0-9]+|%)(k[hl]?[0-9]*)?|[0-9]+)"
_DICE = {
    "type": ["string", "integer"],
    "pattern": f"^[+-]?{_TERM}( *[+-] *{_TERM})*$",
    "description": "Dice, such as '2d6+1', 'd%' or '4d6kh3'.",
}


def _stated(**keywords: object) -> Schema:
    return {keyword: value for keyword, value in keywords.items() if value is not None}


class Translator:
    def __init__(self, *, written: bool) -> None:
        self._written = written
        """Whether people write these values. If not, the engine does."""

    def struct(self, kind: type[Struct]) -> Schema:
        required = [field.encode_name for field in type_info(kind).fields if field.required]
        return described(table(self.fields(kind), required), " ".join(paragraphs(kind)))

    def fields(self, kind: type[Struct]) -> dict[str, Schema]:
        notes = field_notes(kind)
        return {
            field.encode_name: described(self._field(field), notes.get(field.name))
            for field in type_info(kind).fields
        }

    def _field(self, field: info.Field) -> Schema:
        schema = self._type(field.type)
        if field.default is NODEFAULT or field.default is None:
            return schema
        default = to_json_ready(field.default)
        # A weight is stored in grams, but is written with its unit.
        unwritable = schema.get("type") == "string" and not isinstance(default, str)
        return schema if unwritable else schema | {"default": default}

    def _type(self, kind: info.Type) -> Schema:
        match kind:
            case info.Metadata(extra={"read": reader}) if self._written and reader in _WRITTEN_AS:
                return dict(_WRITTEN_AS[reader])
            case info.Metadata():
                return self._type(kind.type)
            case info.CustomType():
                return dict(_DICE)
            case info.StructType():
                return self.struct(kind.cls)
            case info.DictType():
                return self._mapping(kind)
            case info.ListType() | info.VarTupleType():
                return self._list(kind)
            case info.TupleType():
                items = [self._type(each) for each in kind.item_types]
                size = {"minItems": len(items), "maxItems": len(items)}
                return {"type": "array", "prefixItems": items, **size}
            case info.UnionType():
                return any_of(map(self._type, kind.types))
        return self._scalar(kind)

    def _scalar(self, kind: info.Type) -> Schema:
        match kind:
            case info.LiteralType():
                return {"enum": list(kind.values)}
            case info.IntType() if self._written:
                lowest = -MAX_NUMBER if kind.ge is None else kind.ge
                highest = MAX_NUMBER if kind.le is None else kind.le
                return {"type": "integer", "minimum": lowest, "maximum": highest}
            case info.StrType() if self._written:
                longest = kind.max_length or MAX_TEXT
                return _stated(type="string", minLength=kind.min_length, maxLength=longest)
        name = _JSON_TYPES.get(type(kind))
        return _stated(type=name)

    def _mapping(self, kind: info.DictType) -> Schema:
        keys = self._type(kind.key_type)
        return _stated(
            type="object",
            propertyNames=keys if "enum" in keys else None,
            additionalProperties=self._type(kind.value_type),
            minProperties=kind.min_length,
            maxProperties=kind.max_length,
        )

    def _list(self, kind: info.ListType | info.VarTupleType) -> Schema:
        item = self._type(kind.item_type)
        many = _stated(type="array", items=item, minItems=kind.min_length, maxItems=kind.max_length)
        is_name = item.get("type") == "string" or "enum" in item
        return any_of([many, item]) if self._written and is_name else many


_JSON_TYPES: dict[type[info.Type], str] = {
    info.IntType: "integer",
    info.FloatType: "number",
    info.StrType: "string",
    info.BoolType: "boolean",
    info.NoneType: "null",
}

WRITTEN, SENT = Translator(written=True), Translator(written=False)
