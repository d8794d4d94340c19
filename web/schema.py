"""Prints the JSON Schema from which the pages' TypeScript types are made."""

import json
from typing import Any

import msgspec

from vambrace.schemas import SCHEMAS
from vambrace.viewer import shapes

ENGINE = ("view", "option", "preview", "rejection", "command")


def for_generator(value: Any) -> Any:
    """The generator reads draft 7, where a tuple's members are its `items`."""
    if isinstance(value, list):
        return [for_generator(each) for each in value]
    if not isinstance(value, dict):
        return value
    schema = {key: for_generator(each) for key, each in value.items()}
    if "prefixItems" in schema:
        schema["items"] = schema.pop("prefixItems")
    if isinstance(schema.get("title"), str):
        schema.setdefault("additionalProperties", False)
    return schema


def definitions() -> dict[str, Any]:
    _, named = msgspec.json.schema_components(shapes.ALL)
    for name in ENGINE:
        schema = SCHEMAS[name]()
        named |= schema.pop("$defs", {})
        named[name.title()] = schema
    return for_generator(named)


if __name__ == "__main__":
    print(json.dumps({"title": "Schemas", "type": "object", "$defs": definitions()}))
