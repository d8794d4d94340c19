"""A definition with one bearer's parameters filled in."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import json

from vambrace.ecs.errors import BadInput, quoted
from vambrace.formats.reading import inside, read, read_field, table_of
from vambrace.formats.spelling import pick
from vambrace.rules.features.definitions import (
    ConditionEntry,
    Feature,
    Parameters,
    Trigger,
    Value,
    parameter_name,
)
from vambrace.rules.features.effects.definitions import Activation, Resolution
from vambrace.rules.features.formulas import Node, function_of, parse
from vambrace.rules.features.names import NAMES, Reader, Scope
from vambrace.rules.kit.creatures import Creature

Written = dict[str, Any]
"""A definition as it was written."""

OTHER = "target."
NOTHING_GIVEN = "{}"


class Variant:
    def __init__(self, definition: Feature) -> None:
        self.definition = definition
        self._readers: dict[str, Reader] = {}

    def value(self, formula: str, scope: Scope) -> int:
        return self._reader(formula)(scope)

    def _reader(self, formula: str) -> Reader:
        if formula not in self._readers:
            self._readers[formula] = function_of(parse(formula), self._leaf)
        return self._readers[formula]

    def _leaf(self, leaf: Node) -> Reader:
        value = self.definition.parameters.get(leaf.text) if leaf.op == "name" else None
        if isinstance(value, str):
            # It names no other parameter, so that there can be no cycle.
            return function_of(parse(value), _of_the_fight)
        return _of_the_fight(leaf) if value is None else lambda _: value


def _of_the_fight(leaf: Node) -> Reader:
    name = leaf.text.removeprefix(OTHER)
    known = NAMES.get(name) if leaf.op == "name" else None
    mark = mark_of(name)
    if name == leaf.text:
        return known.read if known else lambda scope: scope.has(mark)

    def of_the_other(scope: Scope) -> int:
        other = scope.other
        if other is None or Creature not in other:
            return 0
        return known.read(Scope(other, scope.me, scope.about)) if known else mark in other.marks

    return of_the_other


def mark_of(name: str) -> str:
    return "-".join(name.replace("_", " ").split())


@lru_cache(maxsize=4096)
def variant_of(written: str, is_condition: bool, given: str = NOTHING_GIVEN) -> Variant:
    """Both are JSON text, which a cache can key on. Raises `BadInput`."""
    kind = ConditionEntry if is_condition else Feature
    table = with_given(json.decode(written), json.decode(given))
    parameters = table.pop("parameters")
    return Variant(read(_filled(table, parameters, "") | {"parameters": parameters}, kind))


def with_given(written: Written, given: Mapping[str, Any]) -> Written:
    """`given` sets parameters, or keys such as `uses` and `dc`: in triggers too, that have them."""
    parameters = read_field(written.get("parameters", {}), Feature, "parameters", "parameters")
    table = {**written, "parameters": parameters}
    for spelt, value in given.items():
        name = parameter_name(spelt)
        key = name if name in parameters else pick(name, [*parameters, *_KEYS], "parameter", spelt)
        if key in parameters:
            parameters[key] = _parameter(value, spelt)
        elif key in Resolution.__struct_fields__ and not table.get("action"):
            table["triggers"] = _in_triggers(table.get("triggers"), key, value, spelt)
        elif table.get("action"):
            table[key] = value
        else:
            raise BadInput(f"{quoted(key)} is for a feature with an `action`", spelt)
    return table


_KEYS = Activation.__struct_encode_fields__


def _parameter(value: object, place: str) -> object:
    try:
        return read_field({"it": value}, Feature, "parameters", "")["it"]
    except BadInput as error:
        raise BadInput(error.cause, place) from None


def _in_triggers(triggers: object, key: str, value: object, place: str) -> list[Written]:
    if not (isinstance(triggers, list) and triggers):
        raise BadInput(f"{quoted(key)} is for a feature with an `action` or `triggers`", place)
    tables = [table_of(each, Trigger.__struct_encode_fields__, "triggers") for each in triggers]
    for table in [each for each in tables if key in each] or tables:
        table[key] = value
    return tables


def _filled(value: Any, parameters: Parameters, place: str) -> Any:
    if isinstance(value, dict):
        return {key: _filled(each, parameters, inside(place, key)) for key, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, parameters, f"{place}[{at}]") for at, each in enumerate(value)]
    if not isinstance(value, str) or "$" not in value or place == "about":
        return value

    def named(match: re.Match[str]) -> Value:
        return parameters[pick(match[1], parameters, "parameter", place)]

    whole = _PLACEHOLDER.fullmatch(value)
    return named(whole) if whole else _PLACEHOLDER.sub(lambda match: str(named(match)), value)


_PLACEHOLDER = re.compile(r"\$\{?(\w+)\}?")
