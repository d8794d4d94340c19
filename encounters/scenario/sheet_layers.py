"""Reads a sheet with what lies under it: its stat block, and its template's keys and block."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from vambrace.components.creature import Creature
from vambrace.components.grid.place import Square
from vambrace.components.stated import SheetFields
from vambrace.ecs.errors import BadInput, Errors
from vambrace.ecs.holds import holds
from vambrace.ecs.world import Component
from vambrace.encounters.scenario.stated_tables import TableReader, Values, WrittenTable, overlay
from vambrace.formats.files import MAX_FILE_BYTES
from vambrace.formats.measures import Feet, Name, kebab
from vambrace.formats.reading import inside
from vambrace.formats.spelling import find, pick
from vambrace.rules.loading import library

MAX_GEAR = 100
MAX_COMBATANTS = 2000

_MOST_GEAR = Meta(max_length=MAX_GEAR)
OwnGear = Annotated[dict[Name, Any], Meta(max_length=MAX_GEAR)]

_WITH_THE_WEAPONS = ("routines", "holding")


class Placement(Component, frozen=True, tag="placement"):
    """The keys of a sheet that become other entities or components."""

    position: Square
    template: Annotated[str, holds("template")] | None = None
    """A template of the scenario, or a shipped creature, to start from."""
    stat_block: Annotated[str, Meta(max_length=MAX_FILE_BYTES), holds("long-text")] | None = None
    """A stat block, pasted as text."""
    count: Annotated[int, Meta(ge=1, le=MAX_COMBATANTS)] = 1
    elevation: Feet | None = None
    hidden: bool = False
    veteran: bool = False
    weapons: Annotated[tuple[Annotated[str, holds("catalog-weapon")], ...], _MOST_GEAR] = ()
    armor: Annotated[tuple[Annotated[str, holds("catalog-armor")], ...], _MOST_GEAR] = ()
    items: Annotated[tuple[Annotated[str, holds("catalog-item")], ...], _MOST_GEAR] = ()
    holding: dict[Name, str] | None = None
    own_weapons: OwnGear = {}
    own_armor: OwnGear = {}


class Layer(NamedTuple):
    values: Values
    place: str
    written: bool = True
    """By the user, key by key. A stat block and a shipped creature are not."""


class Sheet(NamedTuple):
    layers: list[Layer]
    """The lowest first."""
    intact: bool

    @property
    def values(self) -> Values:
        values: Values = {}
        ready_made: set[str] = set()
        for layer in self.layers:
            keys = {key for _, key in layer.values}
            # Other weapons do not go in the hands and routines that came with a block's.
            stale = ready_made.intersection(_WITH_THE_WEAPONS if "weapons" in keys else keys)
            kept = {key: each for key, each in values.items() if key[1] not in stale}
            values = overlay(kept, layer.values)
            ready_made = ready_made - keys if layer.written else keys & {*_WITH_THE_WEAPONS}
        return values

    def where(self, key: str) -> str:
        """The place at which a key was written."""
        stating = (each for each in reversed(self.layers) if any(k == key for _, k in each.values))
        return inside(next(stating, self.layers[-1]).place, key)

    def is_written(self, key: str) -> bool:
        return any(each.written and (Placement, key) in each.values for each in self.layers)

    def tables(self, lowest: int = 0) -> list[WrittenTable]:
        """Its layers from this one up, and those that the user did not write."""
        whole = self.values
        return [
            WrittenTable({k: v for k, v in each.values.items() if k in whole}, each.place, whole)
            for at, each in enumerate(self.layers)
            if at >= lowest or not each.written
        ]


class SheetReader:
    """What is wrong is noted in `errors`. A shipped creature is read when a sheet names it."""

    def __init__(self, templates: Mapping[str, Any], errors: Errors) -> None:
        self.keys = TableReader(SheetFields, Creature, Placement)
        self._errors = errors
        self._creatures: dict[str, Sheet] = {}
        self.templates = {name: self._template(name, entry) for name, entry in templates.items()}

    def sheet(self, entry: object, place: str) -> Sheet:
        before = self._errors.count
        layers, template = self._layers(entry, place), Sheet([], True)
        if (wanted := layers[-1].values.get((Placement, "template"))) is not None:
            with self._errors:
                template = self._named(wanted, inside(place, "template"))
        return Sheet(template.layers + layers, template.intact and self._errors.count == before)

    def _named(self, wanted: str, place: str) -> Sheet:
        if (name := find(wanted, self.templates)) is not None:
            return self.templates[name]
        known = [*self.templates, *library.creature_names()]
        return self._creature(pick(wanted, known, "template", place))

    def _creature(self, name: str) -> Sheet:
        if name not in self._creatures:
            shipped = inside("templates", name)
            values = self.keys.values(library.creature(name), shipped)
            self._creatures[name] = Sheet([Layer(values, shipped, written=False)], True)
        return self._creatures[name]

    def _template(self, name: str, entry: object) -> Sheet:
        place, before = inside("templates", name), self._errors.count
        layers = self._layers(entry, place)
        wanted = layers[-1].values.pop((Placement, "template"), None)
        if wanted is not None and kebab(wanted) == kebab(name) in library.creature_names():
            # It changes the shipped creature whose name it takes.
            layers = self._creature(kebab(name)).layers + layers
        elif wanted is not None:
            self._errors.add(BadInput("a template cannot name another", inside(place, "template")))
        return Sheet(layers, self._errors.count == before)

    def _layers(self, entry: object, place: str) -> list[Layer]:
        own = Layer(self.keys.values(entry, place, self._errors), place)
        if (text := own.values.get((Placement, "stat_block"))) is None:
            return [own]
        # Reading a block loads a scenario of its own, to see what its parts add up to.
        from vambrace.encounters.scenario.stat_blocks.conversion import read_sheet

        place = inside(place, "stat_block")
        try:
            return [Layer(self.keys.values(read_sheet(text), place), place, written=False), own]
        except BadInput as error:
            self._errors.add(BadInput(f"{error.place}: {error.cause}", place))
            return [own]
