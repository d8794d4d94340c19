"""Writes the settings for sheets and gear into a copy of a scenario's tables."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from vambrace.components.creature import ABILITY_NAMES, Creature
from vambrace.components.gear import ARMOR, ITEM, UNARMED, WEAPON, Armor, Item, Weapon
from vambrace.components.stated import ArmorFields, ItemFields, SheetFields, WeaponFields
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.ecs.world import Component
from vambrace.encounters.scenario.gear import GEAR_KEYS, BasedOn, in_catalogs
from vambrace.encounters.scenario.settings.nested import (
    changed,
    inherited,
    names_in,
    split_name,
    stated,
    with_key,
)
from vambrace.encounters.scenario.sheet_layers import Placement
from vambrace.encounters.scenario.stated_tables import TableReader
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside
from vambrace.formats.spelling import find, hint, pick
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import SHEET_TABLES, RuleChoice, sheet_settings_in

MAX_DEPTH = 12

_KINDS: Mapping[str, tuple[type[Component], type[Component]]] = {
    "weapons": (WeaponFields, Weapon),
    "armor": (ArmorFields, Armor),
    "items": (ItemFields, Item),
}
_WHAT = {GEAR_KEYS[group]: group for group in (WEAPON, ARMOR, ITEM)}
_OWN = {"weapons": "own_weapons", "armor": "own_armor"}


class _Setting(NamedTuple):
    table: str
    path: Sequence[str]
    value: object
    place: str


class _Absent(BadInput):
    """The scenario has no such combatant, template or piece of gear."""


class Applied(NamedTuple):
    tables: dict[str, Any]
    """Those that a setting can reach, by their keys in a scenario. Empty if there is no setting."""
    idle: list[tuple[str, str]]
    """The place of each setting that reaches nobody in the fight, and why."""


def apply_settings(
    written: Mapping[str, Any],
    choices: Sequence[tuple[RuleChoice, str]],
    gear: list[str],
    *,
    skips_absent: bool = False,
) -> Applied:
    """With `skips_absent`, a setting for a sheet or gear that is not there is left out."""
    settings = [
        setting
        for choice, place in choices
        for key, value in sheet_settings_in(choice)
        for setting in _settings(key.split("."), value, inside(inside(place, "set"), key))
    ]
    if not settings:
        return Applied({}, [])
    editor, errors = _Editor(written, gear), Errors()
    for setting in sorted(settings, key=_stage):
        with errors, suppress(*([_Absent] if skips_absent else [])):
            editor.apply(setting)
    errors.raise_any()
    return Applied(editor.tables, editor.idle)


def refuse_sheet_settings(choice: RuleChoice, place: str, cause: str) -> None:
    for key, _ in sheet_settings_in(choice):
        raise BadInput(cause, inside(inside(place, "set"), key))


def _settings(path: list[str], value: object, place: str) -> Iterator[_Setting]:
    """A table stands for each of its keys."""
    if len(path) > MAX_DEPTH:
        raise BadInput("nested too deeply", place)
    if isinstance(value, Mapping) and value:
        for key, each in value.items():
            yield from _settings([*path, str(key)], each, inside(place, key))
    elif len(path) < 3 or not all(map(str.strip, path)):
        raise BadInput(f"expected a key like {path[0]}.NAME.KEY", place)
    else:
        yield _Setting(kebab(path[0]), path[1:], value, place)


def _stage(setting: _Setting) -> tuple[int, bool]:
    """What is inherited is settled first: sheets, then everyone's gear, then one sheet's."""
    for_one = len(setting.path) > 3 and kebab(setting.path[1]) in _KINDS
    return 1 if setting.table in _KINDS else 2 if for_one else 0, setting.table == "combatants"


class _Editor:
    def __init__(self, written: Mapping[str, Any], gear: list[str]) -> None:
        self.tables = {name: dict(written.get(name, {})) for name in SHEET_TABLES}
        self.idle: list[tuple[str, str]] = []
        self._shipped = {name: in_catalogs(gear, name) for name in (*_KINDS, "templates")}
        self._readers = {name: TableReader(*kinds, BasedOn) for name, kinds in _KINDS.items()}
        self._sheets = TableReader(SheetFields, Creature, Placement)

    def apply(self, setting: _Setting) -> None:
        if setting.table == "combatants":
            self._set_combatants(setting)
        elif setting.table == "templates":
            self._set_template(setting)
        else:
            self._set_gear(setting)

    def _set_combatants(self, setting: _Setting) -> None:
        everyone, pattern = self.tables["combatants"], kebab(setting.path[0])
        matched = [
            each for each in everyone if "*" in pattern and fnmatchcase(kebab(each), pattern)
        ]
        first, _, number = pattern.rpartition("-")
        if number.isdecimal() and not find(pattern, everyone) and find(first, everyone):
            cause = f"the copies of {quoted(first)} share one sheet; set combatants.{first}"
            raise _Absent(cause, setting.place)
        path = setting.path[1:]
        if not matched:
            name, path = _subject(setting, everyone, "combatant")
            matched = [name]
        for name in matched:
            self._set_sheet("combatants", name, setting._replace(path=path))

    def _set_template(self, setting: _Setting) -> None:
        own, shipped = self.tables["templates"], self._shipped["templates"]
        known = {kebab(each): each for each in (*library.creature_names(), *shipped, *own)}
        name, path = _subject(setting, list(known.values()), "template")
        own.setdefault(name, shipped.get(name, {"template": name}))
        self._set_sheet("templates", name, setting._replace(path=path))
        users = [
            sheet
            for sheet in self.tables["combatants"].values()
            if kebab(str(stated(sheet, "template"))) == kebab(name)
        ]
        if not users:
            self.idle.append((setting.place, "no combatant has this template"))
        elif all(_states(sheet, path) for sheet in users):
            self.idle.append((setting.place, "each of its combatants states its own"))

    def _set_sheet(self, table: str, name: str, setting: _Setting) -> None:
        key, path = _key(setting, self._sheets)
        if key in _KINDS and len(path) > 1:
            self._set_carried(table, name, setting._replace(table=key, path=path))
            return
        value = inherited(self._layers(table, name), key) if path else None
        value = changed(key, value, path, setting.value, setting.place)
        _check(self._sheets, key, value, setting.place)
        self.tables[table][name] = with_key(self.tables[table][name], key, value)

    def _set_carried(self, table: str, owner: str, setting: _Setting) -> None:
        """The sheet gets a piece of its own, so that nobody else's changes."""
        kind, layers = setting.table, self._layers(table, owner)
        if kind not in _OWN:
            raise BadInput("an item is the same for all; set items.NAME.KEY", setting.place)
        carried = [*names_in(inherited(layers, kind)), *([UNARMED] if kind == "weapons" else [])]
        name, path = _subject(setting, dict.fromkeys(carried), f"carried {_WHAT[kind]}")
        piece = stated(inherited(layers, _OWN[kind]), name) or self._piece(kind, name)
        self._own(table, owner, name, piece, setting._replace(path=path))

    def _set_gear(self, setting: _Setting) -> None:
        """Every piece of that name changes, those that stat blocks bring included."""
        kind = setting.table
        sheets = {
            (table, name): self._layers(table, name)
            for table in ("templates", "combatants")
            for name in self.tables[table]
        }
        owned = {at: inherited(layers, _OWN.get(kind, "")) for at, layers in sheets.items()}
        owned = {at: pieces for at, pieces in owned.items() if isinstance(pieces, Mapping)}
        shared = {kebab(each): each for each in (*self._shipped[kind], *self.tables[kind])}
        known = {kebab(str(each)): str(each) for pieces in owned.values() for each in pieces}
        name, path = _subject(setting, list((known | shared).values()), _WHAT[kind])
        setting = setting._replace(path=path)
        if kebab(name) in shared:
            self.tables[kind][name] = self._changed_piece(self._piece(kind, name), setting)
        for (table, owner), pieces in owned.items():
            if (piece := stated(pieces, name)) is not None:
                self._own(table, owner, name, piece, setting)
        carried = (inherited(each, kind) for at, each in sheets.items() if at[0] == "combatants")
        if name != UNARMED and not any(kebab(name) in names_in(each) for each in carried):
            self.idle.append((setting.place, "no combatant's sheet lists it"))

    def _own(self, table: str, owner: str, name: str, piece: object, setting: _Setting) -> None:
        sheet, key = self.tables[table][owner], _OWN[setting.table]
        pieces = with_key(stated(sheet, key), kebab(name), self._changed_piece(piece, setting))
        self.tables[table][owner] = with_key(sheet, key, pieces)

    def _piece(self, kind: str, name: str) -> object:
        return stated(self.tables[kind], name) or {"like": name}

    def _changed_piece(self, piece: object, setting: _Setting) -> dict[str, Any]:
        reader, layers = self._readers[setting.table], [piece]
        key, path = _key(setting, reader)
        while like := stated(layers[0], "like"):
            layers.insert(0, stated(self._shipped[setting.table], str(like)))
        value = changed(key, inherited(layers, key), path, setting.value, setting.place)
        _check(reader, key, value, setting.place)
        return with_key(piece, key, value)

    def _layers(self, table: str, name: str) -> list[object]:
        """A sheet as it is written, after all that lies under it."""
        sheet = self.tables[table][name]
        layers = [_read_block(stated(sheet, "stat_block")), sheet]
        if (template := stated(sheet, "template")) is None:
            return layers
        if table == "combatants" and (own := find(str(template), self.tables["templates"])):
            return [*self._layers("templates", own), *layers]
        under = stated(self._shipped["templates"], str(template))
        if under is None and (creature := find(str(template), library.creature_names())):
            under = library.creature(creature)
        return [under, *layers]


def _subject(setting: _Setting, known: Collection[str], what: str) -> tuple[str, Sequence[str]]:
    """What the setting is for, and the rest of its path, which is never empty."""
    name, rest = split_name(setting.path[:-1], known)
    if name is None:
        wanted = setting.path[0]
        raise _Absent(f"unknown {what} {quoted(wanted)}; {hint(wanted, known)}", setting.place)
    return name, [*rest, setting.path[-1]]


def _key(setting: _Setting, reader: TableReader) -> tuple[str, Sequence[str]]:
    wanted, *path = setting.path
    if kebab(wanted) in ABILITY_NAMES and not find(wanted, reader.names):
        raise BadInput(f"unknown key {quoted(wanted)}; write abilities.{wanted}", setting.place)
    return pick(wanted, reader.names, "key", setting.place), path


def _check(reader: TableReader, key: str, value: object, place: str) -> None:
    """So that a slip in a setting is not blamed on the sheet."""
    try:
        reader.values({key: value}, "")
    except BadInput as error:
        raise BadInput(error.errors[0].cause, place) from error


def _states(sheet: object, path: Sequence[str]) -> bool:
    """Whether a sheet has a value of its own in place of its template's at `path`."""
    if len(path) > 2 and kebab(path[0]) in _KINDS:
        return False
    for key in path:
        sheet = stated(sheet, key)
        if not isinstance(sheet, Mapping):
            break
    return sheet is not None


def _read_block(text: object) -> object:
    if not isinstance(text, str):
        return None
    # Reading a block loads a scenario of its own.
    from vambrace.encounters.scenario.stat_blocks.conversion import read_sheet

    # A block that cannot be read is reported with its sheet.
    with suppress(BadInput):
        return read_sheet(text)
    return None
