"""The gear and body plans that a scenario can name: its own, then the catalogs'."""

from collections.abc import Container, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from vambrace.components.creature import PER_SQUARE, Body, Limb, Size
from vambrace.components.gear import ARMOR, ITEM, WEAPON, Armor, Item, Protection, Weapon
from vambrace.components.stated import ArmorFields, ItemFields, WeaponFields
from vambrace.ecs.errors import MAX_ERRORS, BadInput, Errors, quoted
from vambrace.ecs.rolling.notation import MAX_SIDES, Dice
from vambrace.ecs.world import Component
from vambrace.encounters.scenario.stated_tables import TableReader, Values, WrittenTable, overlay
from vambrace.formats.measures import SQUARE, Count, Name, kebab
from vambrace.formats.reading import inside, read
from vambrace.formats.spelling import find, pick
from vambrace.rules.loading import library

MAX_PARTS = 100
GEAR_KEYS = {WEAPON: "weapons", ARMOR: "armor", ITEM: "items"}
_REACH: Mapping[str, Mapping[Size, int]] = {
    "tall": {"large": 10, "huge": 15, "gargantuan": 20, "colossal": 30},
    "long": {"huge": 10, "gargantuan": 15, "colossal": 20},
    "rigid": {},
}

OWN_TABLES = (*GEAR_KEYS.values(), "bodies")
"""The keys of a scenario that an `Armory` is made from."""

Components = dict[type[Component], Any]


class BasedOn(Component, frozen=True, tag="likeness"):
    like: str
    """The catalog entry that this one starts from."""


class PartEntry(Struct, forbid_unknown_fields=True):
    kind: Name
    smaller: Count = 0
    within: Name | None = None
    faces: Annotated[int, Meta(ge=0, le=MAX_SIDES)] = 0


class BodyEntry(Struct, forbid_unknown_fields=True):
    parts: Annotated[dict[Name, PartEntry], Meta(min_length=1, max_length=MAX_PARTS)]
    arms: tuple[Name, ...] = ()
    stance: Literal["tall", "long", "rigid"] | None = None
    """Unless it is stated, a body with arms is tall and one without is long."""


def in_catalogs(gear: list[str], table: str) -> dict[str, Any]:
    """The entries of one table. A later catalog's win."""
    return {
        name: entry for each in gear for name, entry in library.catalog(each).get(table, {}).items()
    }


def templates_of(own: Mapping[str, Any], gear: list[str]) -> dict[str, Any]:
    """Those of the catalogs, and a scenario's `own` over them."""
    shipped = in_catalogs(gear, "templates")
    return shipped | _with_catalog_spelling(own, shipped, "templates")


def _with_catalog_spelling(
    own: Mapping[str, Any], shipped: Container[str], place: str
) -> dict[str, Any]:
    """A scenario's entries. One that replaces a shipped entry is spelt as that is."""
    entries: dict[str, Any] = {}
    for written, entry in own.items():
        name = kebab(written) if kebab(written) in shipped else written
        if name in entries:
            raise BadInput(f"{quoted(name)} is given twice", place)
        entries[name] = entry
    return entries


class GearTable:
    """The entries of one kind of gear. The scenario's own are read at once, a catalog's on use."""

    def __init__(
        self,
        what: str,
        reader: TableReader,
        own: Mapping[str, Any],
        gear: list[str],
        errors: Errors,
    ) -> None:
        self._what, self._reader, table = what, reader, GEAR_KEYS[what]
        self._catalog = in_catalogs(gear, table)
        self.own: dict[str, Components] = {}
        self.stated: list[WrittenTable] = []
        self._unknown: dict[str, str] = {}
        self._broken: dict[str, BadInput] = {}
        for name, entry in _with_catalog_spelling(own, self._catalog, table).items():
            try:
                self.own[name] = self.read(entry, inside(table, name), self.stated)
            except BadInput as error:
                self._broken[name] = error
                errors.add(error)
        self._ready = dict(self.own)

    def skills(self) -> set[str]:
        """The skills that its weapons use."""
        usual = Weapon(Dice("1")).skill
        shipped = {entry.get("skill", usual) for entry in self._catalog.values()}
        return shipped | {components[Weapon].skill for components in self.own.values()}

    def names(self) -> list[str]:
        return [*self._catalog, *self.own]

    def __contains__(self, name: str) -> bool:
        return name in self._ready or name in self._catalog

    def find(self, name: str, place: str) -> tuple[str, Components]:
        if name in self._unknown:
            raise BadInput(self._unknown[name], place)
        if name not in self._ready:
            own = {**self.own, **self._broken}
            try:
                name = find(name, own) or pick(name, {**self._catalog, **own}, self._what, place)
            except BadInput as error:
                # An error in a template would be repeated for every sheet that uses it.
                if len(self._unknown) < MAX_ERRORS:
                    self._unknown[name] = error.cause
                raise
        if name in self._broken:
            raise self._broken[name].with_traceback(None)
        if name not in self._ready:
            self._ready[name] = self.read(self._catalog[name], name, [])
        return name, self._ready[name]

    def read(self, entry: object, place: str, stated: list[WrittenTable]) -> Components:
        errors = Errors()
        own = whole = self._reader.values(entry, place, errors)
        with errors:
            whole = self._inherit(own, place)
        stated.append(WrittenTable(own, place, whole))
        errors.raise_any()
        return self._reader.components(whole, place)

    def written(self, entry: object, place: str) -> WrittenTable:
        own = self._reader.values(entry, place)
        return WrittenTable(own, place, self._inherit(own, place))

    def shipped(self, name: str) -> Values:
        return self.written(self._catalog.get(name, {}), name).whole

    def _inherit(self, values: Values, place: str) -> Values:
        if (like := values.pop((BasedOn, "like"), None)) is None:
            return values
        like = pick(like, self._catalog, f"catalog {self._what}", inside(place, "like"))
        return overlay(self._inherit(self._reader.values(self._catalog[like], like), like), values)


class Armory:
    def __init__(
        self, tables: Mapping[str, Mapping[str, Any]], gear: list[str], errors: Errors | None = None
    ) -> None:
        """With `errors`, a bad entry is noted there, and the others can still be used."""
        found = errors or Errors()

        def gear_table(what: str, base: type[Component], main: type[Component]) -> GearTable:
            reader = TableReader(base, main, BasedOn)
            return GearTable(what, reader, tables[GEAR_KEYS[what]], gear, found)

        self.gear_tables = {
            WEAPON: gear_table(WEAPON, WeaponFields, Weapon),
            ARMOR: gear_table(ARMOR, ArmorFields, Armor),
            ITEM: gear_table(ITEM, ItemFields, Item),
        }
        shipped = library.body_plans()
        plans = {**shipped, **_with_catalog_spelling(tables["bodies"], shipped, "bodies")}
        self._plans = plans
        self.bodies: dict[str, tuple[Body, dict[str, Limb]]] = {}
        for name, plan in plans.items():
            with found:
                self.bodies[name] = _body(plan, inside("bodies", name))
        if len(self.bodies) == len(plans):
            self._check_coverage(found)
        if errors is None:
            found.raise_any()

    def body(self, name: str, place: str) -> tuple[Body, dict[str, Limb]]:
        name = pick(name, self._plans, "body", place)
        return self.bodies.get(name) or _body(self._plans[name], inside("bodies", name))

    def natural_reach(self, body: str, size: Size, place: str) -> int:
        if size not in _REACH["tall"]:
            return 0 if size in PER_SQUARE else SQUARE
        name = pick(body, self._plans, "body", place)
        entry = read(self._plans[name], BodyEntry, inside("bodies", name))
        return _REACH[entry.stance or ("tall" if entry.arms else "long")].get(size, SQUARE)

    def gear(self, group: str, name: str, place: str) -> tuple[str, Components]:
        try:
            name, components = self.gear_tables[group].find(name, place)
        except BadInput:
            for other, gear_table in self.gear_tables.items():
                if other != group and (name in gear_table or kebab(name) in gear_table):
                    raise BadInput(
                        f"{quoted(name)} belongs under `{GEAR_KEYS[other]}`", place
                    ) from None
            raise
        return name, issued(components)

    def own_gear(self, group: str, entry: object, place: str) -> Components:
        """A piece that a sheet defines for itself."""
        return issued(self.gear_tables[group].read(entry, place, []))

    def own_table(self, group: str, name: str, entry: object, place: str) -> WrittenTable:
        """What such a piece states, besides what the catalogs' piece of its name does."""
        table = self.gear_tables[group]
        own, place, whole = table.written(entry, place)
        usual = table.shipped(name)
        stated = {key: each for key, each in own.items() if usual.get(key) != each}
        if traits := stated.get((Weapon, "traits")):
            added = [each for each in traits if each not in usual.get((Weapon, "traits"), ())]
            stated[Weapon, "traits"] = tuple(added)
        return WrittenTable(stated, place, whole)

    def _check_coverage(self, errors: Errors) -> None:
        parts = {
            name: None
            for _, limbs in self.bodies.values()
            for part, limb in limbs.items()
            for name in (part, limb.kind)
        }
        for name, components in self.gear_tables[ARMOR].own.items():
            if components[Armor].kind == "add-on" and not components[Armor].covers:
                errors.add(BadInput("an add-on must say which parts it `covers`", f"armor.{name}"))
            for covered in components[Armor].covers:
                with errors:
                    pick(covered, parts, "part", f"armor.{name}.covers")


def issued(components: Components) -> Components:
    if armor := components.get(Armor):
        return {**components, Protection: Protection(armor.ac, armor.dr)}
    return dict(components)


def _body(plan: object, place: str) -> tuple[Body, dict[str, Limb]]:
    entry = read(plan, BodyEntry, place)
    errors = Errors()
    for arm in entry.arms:
        with errors:
            pick(arm, entry.parts, "part", inside(place, "arms"))
    for name, part in entry.parts.items():
        if part.within is not None:
            with errors:
                pick(part.within, entry.parts, "part", f"{place}.parts.{name}.within")
    errors.raise_any()
    table = tuple(name for name, part in entry.parts.items() for _ in range(part.faces))
    if len(table) > MAX_SIDES:
        raise BadInput(f"the location die has at most {MAX_SIDES} faces", place)
    body = Body(tuple(entry.parts), entry.arms, Dice(f"d{len(table)}") if table else None, table)
    return body, {name: Limb(p.kind, p.smaller, p.within) for name, p in entry.parts.items()}
