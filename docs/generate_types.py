"""Writes what a host's type checker reads, from the structs. `generate.py` calls it."""

import ast
import inspect
import json
from collections import defaultdict
from textwrap import dedent

from msgspec import inspect as info

from vambrace import commands
from vambrace.components import commands as engine
from vambrace.ecs.catalog import subclasses
from vambrace.ecs.commands import Action
from vambrace.ecs.world import Component
from vambrace.formats.reading import type_info
from vambrace.schemas.messages import known_events, sendable_commands
from vambrace.schemas.option_shapes import OptionInfo, Preview
from vambrace.schemas.rejections import CODES
from vambrace.schemas.view_shapes import Combatant, Part, View

NOTICE = "# Written by `make docs` from the source.\n# ruff: noqa\n# fmt: off\n"

OPENING = '''\
"""The types of views, events, options and commands. At run time they are plain dicts."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, TypeVar
'''

CLOSING = '''\
class Missed(TypedDict):
    events: list[Event]
    revision: int


class FieldOfAKnownCommand:
    """No value is one. mypy asks for it of a dict that is written in place and fits no command."""


Sendable: TypeAlias = Command | Option | Mapping[str, FieldOfAKnownCommand]

# As a plain member of that union it would let every misspelt command pass. mypy does not fit a
# dict that is written in place to a type variable, so only mappings made elsewhere get in by it.
MadeElsewhere = TypeVar("MadeElsewhere", bound=Mapping[str, object])
'''

SCALARS = {
    info.IntType: "int",
    info.FloatType: "float",
    info.StrType: "str",
    info.BoolType: "bool",
    info.NoneType: "None",
    info.AnyType: "Any",
    info.CustomType: "str",  # Dice
}


def ours(kinds):
    return {tag: kind for tag, kind in kinds.items() if kind.__module__.startswith("vambrace.")}


def either(members):
    return " | ".join(dict.fromkeys(members))


def literal(values):
    return f"Literal[{', '.join(map(json.dumps, values))}]"


def optional(spelt):
    return f"NotRequired[{spelt}]"


class Module:
    """TypedDicts, each after those that it uses."""

    def __init__(self):
        self.classes = {}

    def define(self, name, keys, base="TypedDict"):
        lines = [f"    {key}: {spelt}\n" for key, spelt in keys.items()] or ["    pass\n"]
        text = f"class {name}({base}):\n{''.join(lines)}"
        if self.classes.setdefault(name, text) != text:
            raise ValueError(f"two structs would both be named {name}")
        return name

    def keys(self, kind, written=False):
        """`written` is for what a host sends, which may take more forms than what it is sent."""
        keys = {}
        for field in type_info(kind).fields:
            spelt = either(self.members(kind, field, written))
            omitted = written or kind.__struct_config__.omit_defaults
            is_there = field.required or (not omitted and field.default is not info.NODEFAULT)
            keys[field.encode_name] = spelt if is_there else optional(spelt)
        return keys

    def members(self, kind, field, written=False):
        members = self.spell(field.type, written)
        if field.default is None and kind.__struct_config__.omit_defaults and not written:
            return [each for each in members if each != "None"]
        return members

    def spell(self, kind, written=False):
        """The members of the union that stands for a type."""

        def inner(*kinds):
            return either(member for each in kinds for member in self.spell(each, written))

        sequence, mapping = ("Sequence", "Mapping") if written else ("list", "dict")
        match kind:
            case info.Metadata(type=info.IntType(), extra={"read": _}) if written:
                return ["float", "str"]  # A measure, such as "9 m"
            case info.Metadata():
                return self.spell(kind.type, written)
            case info.UnionType():
                return [member for each in kind.types for member in self.spell(each, written)]
            case info.LiteralType():
                return [literal(kind.values)]
            case info.ListType() | info.VarTupleType():
                return [f"{sequence}[{inner(kind.item_type)}]"]
            case info.TupleType():
                return [f"{sequence}[{inner(*kind.item_types)}]"]
            case info.DictType():
                return [f"{mapping}[str, {inner(kind.value_type)}]"]
            case info.StructType():
                return [self.struct(kind.cls, written)]
        return [SCALARS[type(kind)]]

    def struct(self, kind, written=False):
        keys = self.keys(kind, written)
        if kind is View:
            # It is never None for the GM, whose code need not check.
            keys["turn"] = "str | Any"
        if issubclass(kind, Combatant | Part):
            keys |= {key: spelt for key, spelt in self.shown().items() if key not in keys}
        return self.define(kind.__name__ + ("Fields" if written else ""), keys)

    def shown(self):
        """What components show. One does not say which kind of entity bears it."""
        found = defaultdict(list)
        for kind in subclasses(Component):
            if kind.__module__.startswith("vambrace.") and "shown" in vars(kind):
                fields = {f"self.{each.name}": each.type for each in type_info(kind).fields}
                for key, value in shown_by(kind):
                    found[key] += self.spell(fields[value]) if value in fields else ["Any"]
        return {key: optional(either(sorted(found[key]))) for key in sorted(found)}

    def option(self):
        """One type for all, since a host reads a list of options without narrowing each."""
        found = defaultdict(list)
        for tag, kind in ours(sendable_commands()).items():
            if issubclass(kind, Action) or tag == "answer":
                for field in type_info(kind).fields:
                    found[field.encode_name] += self.members(kind, field)
        keys = {key: optional(either(members)) for key, members in found.items()}
        return self.define("Option", {"do": "str", "info": self.struct(OptionInfo), **keys})

    def command(self, tag, kind):
        keys = {"do": literal([tag]), **self.keys(kind, written=True)}
        return self.define(f"{kind.__name__}Command", keys)

    def event(self, tag, kind):
        """Any field may be a secret, and so absent."""
        fields = type_info(kind).fields
        keys = {each.encode_name: optional(either(self.members(kind, each))) for each in fields}
        return self.define(f"{kind.__name__}Event", {"event": literal([tag]), **keys})


def shown_by(component):
    """Each key that its `shown` spells out, with the source of the value."""
    for node in ast.walk(ast.parse(dedent(inspect.getsource(component.shown)))):
        if isinstance(node, ast.Dict):
            for key, value in zip(node.keys, node.values, strict=True):
                if isinstance(key, ast.Constant):
                    yield key.value, ast.unparse(value)


def alias(name, members):
    return f"{name}: TypeAlias = (\n    " + "\n    | ".join(members) + "\n)\n"


def types_module():
    module = Module()
    sendable = [module.command(*each) for each in ours(sendable_commands()).items()]
    events = [module.event(*each) for each in ours(known_events()).items()]
    module.struct(View)
    module.option()
    module.struct(Preview)
    codes = "".join(f'    "{code}",\n' for code in CODES)
    aliases = [
        alias("Command", sendable),
        alias("Event", events),
        f"RejectionCode: TypeAlias = Literal[\n{codes}]\n",
    ]
    return "\n\n".join([NOTICE + OPENING, *module.classes.values(), *aliases, CLOSING])


def commands_stub():
    # A command may have moved since this was written, which must not fail the source's check.
    lines = [NOTICE + "# mypy: ignore-errors\n"]
    for name in commands.__all__:
        kind = getattr(commands, name)
        module = engine.__name__ if kind is getattr(engine, name, None) else kind.__module__
        lines.append(f"from {module} import {name} as {name}")
    return "\n".join(lines) + "\n"


def files():
    """By their paths in the repository."""
    return {"api/types.py": types_module(), "api/commands.pyi": commands_stub()}
