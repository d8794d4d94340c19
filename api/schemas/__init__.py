"""JSON Schemas of the files and messages, derived from the types and the loaded rules."""

from collections.abc import Callable

from vambrace.formats.spelling import pick
from vambrace.schemas.files import ruleset_schema, scenario_schema
from vambrace.schemas.messages import (
    command_schema,
    event_schema,
    option_schema,
    preview_schema,
    rejection_schema,
    view_schema,
)
from vambrace.schemas.translation import Schema

SCHEMAS: dict[str, Callable[[], Schema]] = {
    "scenario": scenario_schema,
    "ruleset": ruleset_schema,
    "command": command_schema,
    "event": event_schema,
    "view": view_schema,
    "option": option_schema,
    "preview": preview_schema,
    "rejection": rejection_schema,
}


def json_schema(name: str) -> Schema:
    """The schema of one of `SCHEMAS`, such as "scenario" or "command", in draft 2020-12."""
    name = pick(name, SCHEMAS, "schema")
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": f"Vambrace {name}", **SCHEMAS[name]()}
