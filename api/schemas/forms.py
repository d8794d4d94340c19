"""The schemas of one fight's commands, as a form needs them.

Each value has one way to be written, and `x-holds` says what it holds where its type cannot.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec import inspect as info

from vambrace.components.commands import Begin, RollCheck
from vambrace.components.commands.gm import OF_UNIVERSAL_VTT
from vambrace.components.commands.table import StandingAnswer
from vambrace.components.grid.unmapped import has_map
from vambrace.components.stated import ArmorFields, SheetFields, WeaponFields, ZoneFields
from vambrace.ecs.catalog import tag_of
from vambrace.ecs.commands import Action, Command, Stating
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.holds import Held
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.play.command_input import OF_THE_TABLE
from vambrace.encounters.scenario.gear import BasedOn
from vambrace.encounters.scenario.maps import MapEntry
from vambrace.encounters.scenario.sheet_layers import Placement
from vambrace.encounters.views.visibility import GM, Viewer, roster_of
from vambrace.formats.wire import to_json_ready
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import RuleChoice
from vambrace.schemas.files import stated_table
from vambrace.schemas.suggestions import suggestions
from vambrace.schemas.translation import Schema, Translator, any_of, described, table

HOLDS, FIRST = "x-holds", "x-first"
_SET_BY_THE_CLIENT = ("id", "revision")
_NEVER_OFFERED: tuple[type[Command], ...] = (RollCheck, StandingAnswer)
_OF_A_NEWCOMER = ["template", "side", "position", "name", "count", "hidden", "stat_block"]
_OF_AN_EDIT = ["name", "hit_points", "weapons", "armor"]


class Form(Struct, frozen=True):
    action: bool
    """Whether a combatant carries it out. If not, it is the GM's or the table's."""
    schema: Schema


class Forms(Struct, frozen=True):
    commands: dict[str, Form]
    common: Schema
    """The fields that every command takes besides its own."""
    names: dict[Held, list[str]]
    """For the GM, what the rules and catalogs know, by `x-holds`."""


def forms_for(encounter: Encounter, viewer: Viewer) -> Forms:
    fight = encounter.runner.fight
    every = _forms(fight.rulebook, has_map(fight))
    if viewer is GM:
        common = {k: v for k, v in _FORM.fields(Command).items() if k not in _SET_BY_THE_CLIENT}
        return Forms(every, table(common), suggestions(encounter))
    # A rule may be in play for the sake of a hidden foe alone.
    own = [name for name, players in roster_of(fight).players.items() if viewer in players]
    offered = {each["do"] for name in own for each in encounter.options(name, by=viewer)}
    known = {*offered, "answer", *(tag_of(kind) for kind in _NEVER_OFFERED)}
    return Forms({name: each for name, each in every.items() if name in known}, table({}), {})


class _ForForms(Translator):
    def _type(self, kind: info.Type) -> Schema:
        match kind:
            case info.Metadata(extra={"holds": held}):
                return super()._type(kind) | {HOLDS: held}
            case info.UnionType():
                stated = (each for each in kind.types if not isinstance(each, info.NoneType))
                return any_of(map(self._type, stated))
        return super()._type(kind)

    def _list(self, kind: info.ListType | info.VarTupleType) -> Schema:
        return {"type": "array", "items": self._type(kind.item_type)}

    def _mapping(self, kind: info.DictType) -> Schema:
        return super()._mapping(kind) | {"propertyNames": self._type(kind.key_type)}


_FORM = _ForForms(written=True)


@lru_cache(maxsize=32)
def _forms(rulebook: Rulebook, mapped: bool) -> dict[str, Form]:
    tables = _tables(rulebook, mapped)
    return {
        name: Form(issubclass(kind, Action), _command(kind, tables, mapped))
        for name, kind in sorted({**rulebook.commands, **OF_THE_TABLE}.items())
        if kind is not Begin
    }


def _command(kind: type[Command], tables: dict[Held, Schema], mapped: bool) -> Schema:
    schema = _FORM.struct(kind)
    own = [
        name
        for base in reversed(kind.__mro__)
        if base not in Stating.__mro__
        for name in vars(base).get("__annotations__", ())
    ]
    stating = () if mapped else Stating.__annotations__
    inherited = [*stating, "end_turn"] if issubclass(kind, Action) else []
    fields = {
        name: field | tables.get(field.get(HOLDS), {})
        for name in (*own, *inherited)
        if (field := schema["properties"].get(name)) is not None
    }
    for name in fields.keys() & kind.all_references():
        fields[name] = _of_combatants(fields[name])
    return schema | {"properties": fields, FIRST: list(kind.usual_fields)}


def _of_combatants(schema: Schema) -> Schema:
    for key in ("items", "propertyNames"):
        if key in schema:
            return schema | {key: _of_combatants(schema[key])}
    if "anyOf" in schema:
        return schema | {"anyOf": [_of_combatants(each) for each in schema["anyOf"]]}
    return {HOLDS: "combatant"} | schema


def _tables(rulebook: Rulebook, mapped: bool) -> dict[Held, Schema]:
    sheet = stated_table(SheetFields, Placement, by=_FORM)
    keys = sheet["properties"]
    for key, fields in (("own_weapons", WeaponFields), ("own_armor", ArmorFields)):
        keys[key]["additionalProperties"] = stated_table(fields, BasedOn, by=_FORM)
    if not mapped:
        del keys["position"]
    # A key that is left out stays as it is, and takes no default.
    changes = {
        key: {word: value for word, value in each.items() if word != "default"}
        for key, each in keys.items()
        if key != "count"
    }
    terrain = stated_table(ZoneFields, by=_FORM) | {"required": ["area"]}
    return {
        "sheet": sheet | {FIRST: _OF_A_NEWCOMER},
        "sheet-changes": table(changes) | {FIRST: _OF_AN_EDIT},
        "terrain": terrain,
        "map": _map(terrain),
        "rules": _rules(rulebook),
    }


def _map(terrain: Schema) -> Schema:
    keys = _FORM.fields(MapEntry)
    del keys["none"]
    keys["zones"]["additionalProperties"] = terrain
    used = table({key: {} for key in (*OF_UNIVERSAL_VTT, "image")}, ["resolution"])
    file = described(used | {HOLDS: "map-file"}, "A Universal VTT file: .uvtt, .dd2vtt or .df2vtt.")
    return table({"file": file, **keys}) | {FIRST: ["file", "width", "height"]}


def _rules(rulebook: Rulebook) -> Schema:
    def names(among: Iterable[str], text: str) -> Schema:
        return described({"type": "array", "items": {"enum": list(among)}}, text)

    keys = _FORM.fields(RuleChoice)
    on = [rule for rule in rulebook.rules if rule.id in library.known_rules()]
    settings = {
        f"{rule.id}.{key}": each | {"default": to_json_ready(rule).get(key, each.get("default"))}
        for rule in on
        for key, each in _FORM.fields(type(rule)).items()
    }
    keys["preset"] = described({"enum": list(library.preset_files())}, "Start afresh from it.")
    keys["with"] = described(keys["with"], "Rules to add.") | {"default": []}
    keys["without"] = described(keys["without"], "Rules to drop.") | {"default": []}
    keys["set"] = described(table(settings), "The settings of the rules in play.")
    keys["gear"] = names(library.catalog_names(), "The catalogs; a later one wins.")
    return table(keys) | {FIRST: ["with", "without", "set"]}
