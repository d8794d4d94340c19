"""The OpenAPI document, with the schemas of the loaded commands, events and so on.

A router cannot add components to its host's document. So each route describes itself in place,
and marks the parts that `add_schemas` then turns into components.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from fastapi import FastAPI, Response

from vambrace.schemas import SCHEMAS
from vambrace.schemas.translation import Schema
from vambrace.server.errors import Failure
from vambrace.server.messages import COMPONENT
from vambrace.server.web.http import JSON

_ENGINE_SCHEMAS = ("command", "event", "view", "option", "preview")


def described(gives: Any = None, takes: Any = None, status: int = 200) -> dict[str, Any]:
    """The arguments that put a route's types into the OpenAPI document."""
    failures = {"4XX": "Refused", "5XX": "Failed"}
    responses = {
        code: {"description": text, **_content(Failure)} for code, text in failures.items()
    }
    return {
        "status_code": status,
        "response_class": Response,
        "responses": {**responses, status: _content(gives) if gives else {}},
        "openapi_extra": {"requestBody": _content(takes)} if takes else None,
    }


def add_schemas(app: FastAPI) -> None:
    """Have the app's OpenAPI document spell out commands, events, views, options and rejections."""
    plain = app.openapi
    app.openapi = cache(lambda: _with_components(plain()))  # type: ignore[method-assign]


def _content(kind: Any) -> dict[str, Any]:
    (schema,), named = msgspec.json.schema_components([kind], ref_template="{name}")

    def in_place(name: str, _: Schema) -> Schema:
        whole: Schema = _replaced(named[name], "$ref", in_place)
        return whole | {COMPONENT: "Rejection" if name == Failure.__name__ else name}

    return {"content": {JSON: {"schema": _replaced(schema, "$ref", in_place)}}}


def _with_components(document: Schema) -> Schema:
    schemas: dict[str, Schema] = {}
    for name in _ENGINE_SCHEMAS:
        schemas |= _components_of(name)
    own = document.get("components", {})
    # A host's app may have a `Command` or a `View` of its own.
    taken = own.get("schemas", {})
    prefix = "Vambrace" if taken else ""

    def component(name: str, schema: Schema) -> Schema:
        # A reference may point into a schema, as in `Command.attack/properties/actor`.
        if name.partition("/")[0] not in schemas:
            body = {key: value for key, value in schema.items() if key != COMPONENT}
            schemas[name] = _rejection(body) if name == "Rejection" else body
            _replaced(body, COMPONENT, component)
        return {"$ref": f"#/components/schemas/{prefix}{name}"}

    paths = _replaced(document["paths"], COMPONENT, component)
    ours = {prefix + name: _replaced(each, COMPONENT, component) for name, each in schemas.items()}
    return document | {"paths": paths, "components": own | {"schemas": taken | ours}}


def _components_of(name: str) -> dict[str, Schema]:
    """The schema as `Command`, and each of its definitions as, say, `Command.attack`."""
    title = name.title()
    schema = _replaced(
        SCHEMAS[name](), "$ref", lambda ref, _: {COMPONENT: ref.replace("#/$defs/", f"{title}.")}
    )
    parts = {f"{title}.{tag}": part for tag, part in schema.pop("$defs", {}).items()}
    return {title: schema, **parts}


def _rejection(failure: Schema) -> Schema:
    """The engine's schema, with the keys that the server adds."""
    schema = SCHEMAS["rejection"]()
    return schema | {"properties": failure["properties"] | schema["properties"]}


def _replaced(value: Any, key: str, replace: Callable[[str, Schema], Schema]) -> Any:
    """A copy, in which each object that has text under `key` is replaced."""
    if isinstance(value, list):
        return [_replaced(each, key, replace) for each in value]
    if not isinstance(value, dict):
        return value
    if isinstance(value.get(key), str):
        return replace(value[key], value)
    return {name: _replaced(each, key, replace) for name, each in value.items()}
