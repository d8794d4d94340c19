"""Every template that a host can replace, and the check of its replacements."""

import re
from collections.abc import Collection, Iterator, Mapping

import msgspec.inspect as types

from vambrace.components.conditions import DECLARED_CONDITIONS
from vambrace.components.events.rolls import OUTCOMES
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.ecs.events import Event
from vambrace.encounters.narration.filling import (
    FORMS,
    PHRASES,
    Field,
    is_balanced,
    parse,
    parts_of,
)
from vambrace.formats.spelling import hint
from vambrace.rules.loading.library import known_rules

MAX_LENGTH = 1000
MAX_BRACKETS = 50

_FORMS = (*FORMS, "state", "+", ",", "04")
_PARAMETER = re.compile(r"\{(\w+)")
_KINDS = ("condition", "word", "phrase", "one", "rejection", "reason")


def all_templates() -> dict[str, str]:
    """Ours and those of the plugins that are loaded, by key."""
    events = _events()
    fields = (each for kind in events.values() for each in _fields(kind))
    words = sorted({*OUTCOMES, *(word for each in fields for word in _choices(each.type) if word)})
    conditions = sorted(DECLARED_CONDITIONS.items())
    return {
        **{tag: kind.told for tag, kind in events.items() if kind.told},
        **{f"condition.{name}": wording.told for name, wording in conditions},
        **{f"word.{word}": word.replace("-", " ") for word in words},
        **PHRASES,
    }


def checked(templates: Mapping[str, str]) -> dict[str, str]:
    """A copy of a host's templates, or a `BadInput` that names each one at fault."""
    if not isinstance(templates, Mapping):
        raise BadInput("expected a mapping from keys to text", "templates")
    events, errors = _events(), Errors()
    for key, text in templates.items():
        with errors:
            place = f"templates.{key}"
            if not isinstance(key, str) or not isinstance(text, str):
                raise BadInput("expected text", place)
            _check(text, _fields_for(key, events, place), place)
    errors.raise_any()
    return dict(templates)


def _events() -> dict[str, type[Event]]:
    known_rules()
    return {tag: kind for tag, kind in sorted(by_tag(Event).items()) if tag != kind.__name__}


def _fields(kind: type[Event]) -> tuple[types.Field, ...]:
    info = types.type_info(kind)
    return info.fields if isinstance(info, types.StructType) else ()


def _choices(kind: types.Type) -> Iterator[str]:
    if isinstance(kind, types.LiteralType):
        yield from (each for each in kind.values if isinstance(each, str))
    elif isinstance(kind, types.UnionType):
        for each in kind.types:
            yield from _choices(each)


def _fields_for(key: str, events: Mapping[str, type[Event]], place: str) -> Collection[str] | None:
    """The fields that its template may name. None is any: a code's parameters vary by rule."""
    kind, dot, rest = key.partition(".")
    if key in events:
        fields = events[key].__struct_encode_fields__
        return [*fields, "roll"] if "faces" in fields else fields
    if key in PHRASES:
        return [*_PARAMETER.findall(PHRASES[key]), *(["kilograms"] if rest == "weight" else [])]
    if not dot or kind not in _KINDS:
        raise BadInput(f"unknown event {quoted(key)}; {hint(key, events)}", place)
    if kind in ("phrase", "one"):
        raise BadInput(f"unknown phrase {quoted(key)}; {hint(key, PHRASES)}", place)
    if kind == "rejection":
        return None
    return _PARAMETER.findall(rest) if kind == "reason" else ()


def _check(text: str, fields: Collection[str] | None, place: str) -> None:
    if len(text) > MAX_LENGTH or text.count("[") > MAX_BRACKETS:
        raise BadInput(f"the limit is {MAX_LENGTH:,} characters and {MAX_BRACKETS} `[`", place)
    if not is_balanced(text):
        raise BadInput("its square brackets do not pair up", place)
    for part in parts_of(parse(text)):
        if not isinstance(part, Field):
            if "{" in part or "}" in part:
                raise BadInput(f"{quoted(part)} is no field; write one as {{name}}", place)
        elif fields is not None and part.name not in fields:
            raise BadInput(f"unknown field {quoted(part.name)}; {hint(part.name, fields)}", place)
        elif part.sign == ":" and part.form not in _FORMS:
            form = part.form or ""
            raise BadInput(f"unknown form {quoted(form)}; {hint(form, _FORMS)}", place)
