"""The reference of rules, derived from the rules themselves."""

import ast
import inspect
import json
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from msgspec import Struct

from vambrace.components.stated import (
    ArmorFields,
    ItemFields,
    SheetFields,
    WeaponFields,
    ZoneFields,
)
from vambrace.ecs.catalog import subclasses, tag_of
from vambrace.ecs.dispatch.hooks import COMMAND
from vambrace.ecs.dispatch.rule import Rule
from vambrace.formats.wire import to_json_ready
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import RuleChoice, resolve
from vambrace.systems.attack.hooks import ATTACK_OPTION, CHECK_OPTION
from vambrace.systems.movement.hooks import GAIT

STATED_ON = {
    SheetFields: "sheet",
    WeaponFields: "weapon",
    ArmorFields: "armor",
    ItemFields: "item",
    ZoneFields: "zone",
}
_MENUS = (ATTACK_OPTION, CHECK_OPTION, GAIT)


class Entry(Struct, frozen=True):
    id: str
    summary: str
    description: str
    ruling: str
    parameters: dict[str, Any]
    """The defaults."""
    notes: dict[str, str]
    """What a parameter means, where its name does not say."""
    offers: list[str]
    """Its commands, options and gaits."""
    needs: tuple[str, ...]
    replaces: tuple[str, ...]
    brings: tuple[str, ...]
    presets: dict[str, dict[str, Any]]
    """The presets that have it on, each with the parameters that it sets otherwise."""
    needs_map: bool = False


def paragraphs(documented: object) -> list[str]:
    return [
        " ".join(each.split()) for each in inspect.cleandoc(documented.__doc__ or "").split("\n\n")
    ]


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    try:
        tree = ast.parse(inspect.getsource(sys.modules[module]))
    except (KeyError, OSError, TypeError):
        return {}
    return {each.name: each for each in tree.body if isinstance(each, ast.ClassDef)}


def field_notes(kind: type[Struct]) -> dict[str, str]:
    """The docstrings that follow a struct's fields, which only its source holds."""
    notes: dict[str, str] = {}
    for base in reversed(kind.__mro__[: kind.__mro__.index(Struct)]):
        definition = _classes_in(base.__module__).get(base.__qualname__)
        for field, note in pairwise(definition.body if definition else ()):
            match field, note:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    notes[name] = " ".join(text.split())
    return {name: notes[name] for name in kind.__struct_fields__ if name in notes}


def stated_keys() -> Iterator[tuple[str, type[Struct]]]:
    """Each component that rules let a scenario state, with the kind of table that it goes in."""
    library.known_rules()
    for base, table in STATED_ON.items():
        for kind in subclasses(base):
            if not kind.__module__.startswith("vambrace.components"):
                yield table, kind


def _offers(kind: type[Rule]) -> Iterator[str]:
    for _, (hook, _, _, entry) in kind.bindings():
        if hook is COMMAND:
            yield f"command {tag_of(entry)}"
        elif hook in _MENUS:
            yield f"{hook.name.replace('-', ' ')} {entry}"


def entries() -> list[Entry]:
    presets = {
        name: resolve([(RuleChoice(name), "")])[0].settings for name in library.preset_files()
    }
    found = []
    for name, kind in sorted(library.known_rules().items()):
        text, defaults = paragraphs(kind), to_json_ready(kind())
        tunings = {
            preset: {key: value for key, value in settings[name].items() if value != defaults[key]}
            for preset, settings in presets.items()
            if name in settings
        }
        found.append(
            Entry(
                name,
                text[0],
                " ".join(text),
                kind.ruling,
                defaults,
                field_notes(kind),
                sorted(_offers(kind)),
                kind.needs,
                kind.replaces,
                kind.brings,
                tunings,
                kind.needs_map,
            )
        )
    return found


def format_settings(settings: dict[str, Any]) -> str:
    return ", ".join(f"{key} = {json.dumps(value)}" for key, value in settings.items())
