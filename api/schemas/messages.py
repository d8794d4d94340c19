"""The schemas of what passes between a client and a fight: commands, events and so on."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct

from vambrace.components.commands import Begin
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.commands import Command
from vambrace.ecs.events import Event
from vambrace.rules.loading import library
from vambrace.schemas.option_shapes import OptionInfo, Preview
from vambrace.schemas.rejections import CODES
from vambrace.schemas.translation import SENT, WRITTEN, Schema, described, table
from vambrace.schemas.view_shapes import View

S = TypeVar("S", bound=Struct)


def sendable_commands() -> dict[str, type[Command]]:
    return {tag: kind for tag, kind in _tagged(Command).items() if kind is not Begin}


def known_events() -> dict[str, type[Event]]:
    return _tagged(Event)


def command_schema() -> Schema:
    commands = {tag: WRITTEN.struct(kind) for tag, kind in sendable_commands().items()}
    for schema in commands.values():
        note = "What an option says of itself. It is ignored, so an option can be sent as it is."
        schema["properties"]["info"] = {"type": "object", "description": note}
    return described(_one_of("do", commands), "A request to change the fight.")


def event_schema() -> Schema:
    events = {tag: SENT.struct(kind) for tag, kind in known_events().items()}
    for schema in events.values():
        schema.pop("required", None)
    text = "Something that happened. A field is absent if it has its default or is a secret."
    return described(_one_of("event", events), text)


def view_schema() -> Schema:
    schema = SENT.struct(View)
    keys = schema["properties"]
    combatant = keys["combatants"]["additionalProperties"]
    owned = (combatant["properties"][group] for group in ("limbs", "armor", "weapons", "items"))
    # Components add the keys that they show.
    for entry in (combatant, *(group["additionalProperties"] for group in owned)):
        entry["additionalProperties"] = True
    return schema


def option_schema() -> Schema:
    text = "A command that is legal now. Its other keys are those of the `command` schema."
    keys = {"do": {"type": "string"}, "info": SENT.struct(OptionInfo)}
    return described(table(keys, keys) | {"additionalProperties": True}, text)


def preview_schema() -> Schema:
    return SENT.struct(Preview)


def rejection_schema() -> Schema:
    codes = [{"const": code, "description": meaning} for code, meaning in CODES.items()]
    own = {"type": "string", "description": "The code of a host's own rule."}
    fault = {key: {"type": "string"} for key in ("place", "reason")}
    keys: dict[str, Schema] = {
        "code": {"anyOf": [*codes, own]},
        "reason": {"type": "string", "description": "For people."},
        "rule": {"type": ["string", "null"], "description": "The rule that refused, if one did."},
        "template": {"type": "string", "description": "The reason before `params` are filled in."},
        "params": {
            "type": "object",
            "description": "What the reason speaks of: combatants and gear by id, and numbers.",
            "additionalProperties": True,
        },
        "faults": {
            "type": "array",
            "description": "The fields that could not be read, each by its place in the command.",
            "items": table(fault, fault),
        },
        "names": {
            "type": "object",
            "description": "The name that the reason gives each combatant among `params`.",
            "additionalProperties": {"type": "string"},
        },
    }
    # The server adds keys, such as the place of a fault in a scenario.
    schema = table(keys, ["code", "reason"]) | {"additionalProperties": True}
    return described(schema, "Why a command or a request was refused.")


def _tagged(base: type[S]) -> dict[str, type[S]]:
    """A class with no tag of its own is only a base for others."""
    library.known_rules()
    return {tag: kind for tag, kind in sorted(by_tag(base).items()) if tag != kind.__name__}


def _one_of(key: str, members: Mapping[str, Schema]) -> Schema:
    definitions = {
        tag: schema
        | {
            "properties": {key: {"const": tag}, **schema["properties"]},
            "required": [key, *schema.get("required", ())],
        }
        for tag, schema in members.items()
    }
    return {"oneOf": [{"$ref": f"#/$defs/{tag}"} for tag in members], "$defs": definitions}
