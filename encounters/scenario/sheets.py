"""A scenario's combatants, each with the limbs and gear that it owns."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count, islice
from typing import Any

from msgspec.structs import asdict, replace

from vambrace.components.creature import (
    COMBATANT,
    LIMB,
    WIDTHS,
    Body,
    Creature,
    Hands,
    Limb,
    Size,
    Veteran,
    fit_in_a_square,
)
from vambrace.components.disguise import Alias, Disguise
from vambrace.components.gear import ARMOR, ITEM, UNARMED, WEAPON, Weapon
from vambrace.components.grid.board import Board
from vambrace.components.grid.place import Position, Square, footprint
from vambrace.components.tactics import StatedTactics
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Path
from vambrace.encounters.scenario.campaign import Campaign
from vambrace.encounters.scenario.gear import GEAR_KEYS, Armory, Components
from vambrace.encounters.scenario.host_meta import GmMeta, HostMeta
from vambrace.encounters.scenario.ignored import IgnoredFinder
from vambrace.encounters.scenario.maps import MapEntry
from vambrace.encounters.scenario.ranks import squares_beside
from vambrace.encounters.scenario.sheet_layers import MAX_COMBATANTS, Placement, Sheet, SheetReader
from vambrace.encounters.scenario.stated_tables import Values, WrittenTable, overlay
from vambrace.formats.measures import SQUARE, kebab
from vambrace.formats.reading import inside
from vambrace.formats.spelling import pick
from vambrace.systems.sheets import objections_to

Where = Callable[[str], str]
"""The place at which a key of a sheet was written."""

_RESTATED = (Creature, Placement, HostMeta, GmMeta, Disguise, StatedTactics)
"""What a veteran's sheet may state anew."""
_STAND_INS: Values = {(Creature, "side"): "?", (Placement, "position"): (0, 0)}
"""For a sheet that lacks them, so that the rest of it can still be checked."""


class SheetLoader:
    """Reads sheets one by one into `entities`. With `errors`, what is wrong is noted there."""

    def __init__(
        self,
        templates: Mapping[str, Any],
        armory: Armory,
        field: MapEntry,
        board: Board,
        campaign: Campaign | None = None,
        errors: Errors | None = None,
    ) -> None:
        self.entities: dict[Path, Components] = {}
        self.hidden: dict[str, str] = {}
        self.places: dict[str, Where] = {}
        self._campaign = campaign
        self._armory, self._field, self._board = armory, field, board
        self._errors, self._raises = errors or Errors(), errors is None
        self._sheets = SheetReader(templates, self._errors)
        self._reader = self._sheets.keys
        self._stated: list[WrittenTable] = []
        self._idle: list[tuple[str, str]] = []
        self._valid: dict[str, Where] = {}
        self._taken: dict[Square, dict[str, Size]] = {}
        self._ids: set[str] = set()
        self._unplaced: list[tuple[str, list[str], str]] = []
        self._sides: dict[str, str] = {}

    def add_existing(self, name: str, sheet: Creature, squares: list[Square]) -> None:
        """Take note of a combatant who is in the fight already."""
        self._sides[kebab(sheet.side)] = sheet.side
        self._ids.add(kebab(name))
        for square in squares:
            self._taken.setdefault(square, {})[name] = sheet.size

    def add_all(self, entries: Mapping[str, object]) -> None:
        """Copies are placed last, so that none takes a square that a sheet states."""
        self._ids.update(map(kebab, entries))
        for name, entry in entries.items():
            self.add(name, entry)
        while self._unplaced and not self._field.none:
            self._line_up(*self._unplaced.pop(0))
        if self._raises:
            self._errors.raise_any()

    def add(self, name: str, entry: object) -> None:
        errors, place = self._errors, inside("combatants", name)
        before = errors.count
        if not name.strip():
            self._refuse("a combatant needs an id", "combatants")
        sheet = self._sheets.sheet(entry, place)
        values, where = sheet.values, sheet.where
        self._stated += sheet.tables(lowest=len(sheet.layers) - 1)
        self._note_own_gear(sheet)
        with errors:
            require_reach(values, where)
        if values.get((Placement, "veteran")):
            with errors:
                values = self._load_from_campaign(name, values, where)
        # A key that was refused may be the very one that is missing.
        intact = errors.count == before and sheet.intact
        for kind, key in _STAND_INS if intact else ():
            if (kind, key) not in values and not (kind is Placement and self._field.none):
                self._refuse(f"{quoted(key)} is missing", place)
        (first, first_values), *copies = self._numbered(name, values, where)
        self._build(first, first_values, where, intact, place)
        if intact and errors.count == before:
            self._valid[first] = where
            for copy, copied in copies:
                self._build(copy, copied, where, intact, place)
            if copies:
                self._unplaced.append((first, [copy for copy, _ in copies], where("count")))
        if self._raises:
            errors.raise_any()

    def review(
        self, fight: Fight | None, finder: IgnoredFinder, templates: Iterable[str] = ()
    ) -> None:
        """Check the sheets and these templates. Given their `fight`, its rules check them too."""
        for name in templates:
            for written_table in self._sheets.templates[name].tables():
                finder.table(written_table)
        for written_table in self._stated:
            finder.table(written_table)
        for place, cause in self._idle:
            finder.note(place, cause)
        if fight is None:
            return
        for name, where in self._valid.items():
            creature = fight.scene.owned(COMBATANT)[name]
            for objection in objections_to(creature):
                finder.refuse(str(objection), inside("combatants", name))
            finder.creature(creature, where)

    def _note_own_gear(self, sheet: Sheet) -> None:
        for group, key in ((WEAPON, "own_weapons"), (ARMOR, "own_armor")):
            entries = sheet.values[Placement, key] if sheet.is_written(key) else {}
            for name, entry in entries.items():
                with self._errors:
                    place = inside(sheet.where(key), name)
                    self._stated.append(self._armory.own_table(group, name, entry, place))

    def _numbered(self, name: str, values: Values, where: Where) -> list[tuple[str, Values]]:
        """The id and the values of each that a sheet makes. Only the first has its position."""
        wanted = values.get((Placement, "count"), 1)
        if wanted > 1 and values.get((Placement, "veteran")):
            self._refuse("there is only one of a veteran", where("count"))
        elif wanted > 1 and len(self._ids) + wanted - 1 > MAX_COMBATANTS:
            self._refuse(f"the limit is {MAX_COMBATANTS:,} combatants", where("count"))
        elif wanted > 1:
            free = (number for number in count(1) if kebab(f"{name}-{number}") not in self._ids)
            shown, made = values.get((Creature, "name")) or name, []
            for number in islice(free, wanted):
                made.append(
                    (f"{name}-{number}", values | {(Creature, "name"): f"{shown} {number}"})
                )
                if alias := values.get((Disguise, "disguise")):
                    nth = len(made)
                    cover = Alias(f"{alias.id}-{nth}", f"{alias.name or alias.id} {nth}")
                    made[-1][1][Disguise, "disguise"] = cover
            for _, copied in made[1:]:
                copied.pop((Placement, "position"), None)
            self._ids.discard(kebab(name))
            self._ids.update(kebab(copy) for copy, _ in made)
            return made
        return [(name, values)]

    def _line_up(self, first: str, copies: list[str], place: str) -> None:
        leader = self.entities[COMBATANT, first]
        at, size = leader[Position], leader[Creature].size
        aloft = at.elevation > self._board.footing(at.x, at.y, at.width).elevation
        free = (
            square
            for square in squares_beside(self._board, (at.x, at.y), at.width)
            if not any(each in self._taken for each in footprint(*square, at.width))
        )
        for name in copies:
            if (square := next(free, None)) is None:
                self._refuse(f"there is no free square near {first} for {name}", place)
                return
            placement = Placement(square, elevation=at.elevation if aloft else None)
            self.entities[COMBATANT, name][Position] = self._position(name, placement, size, place)

    def _refuse(self, cause: str, place: str) -> None:
        self._errors.add(BadInput(cause, place))

    def _build(self, name: str, values: Values, where: Where, intact: bool, place: str) -> None:
        errors = self._errors
        try:
            components = self._reader.components(_STAND_INS | values, place)
        except BadInput as error:
            if intact:
                errors.add(error)
            basics = {key: each for key, each in values.items() if key[0] in (Creature, Placement)}
            components = self._reader.components(_STAND_INS | basics, place)
        placement: Placement = components.pop(Placement)
        sheet: Creature = components[Creature]
        if not sheet.side:
            self._refuse("a side needs a name", where("side"))
        if (Creature, "reach") not in values:
            # An unknown body is reported once, as it is put together.
            with suppress(BadInput):
                reach = self._armory.natural_reach(sheet.body, sheet.size, where("body"))
                sheet = replace(sheet, reach=reach)
        side = self._sides.setdefault(kebab(sheet.side), sheet.side)
        players = tuple(filter(None, sheet.player))
        components[Creature] = replace(sheet, name=sheet.name or name, side=side, player=players)
        if placement.hidden:
            self.hidden[name] = side
        self.places[name] = where
        creature = self.entities.setdefault((COMBATANT, name), {})
        creature.update(components)
        self._add_body_and_gear(name, placement, where)
        width = WIDTHS.get(sheet.size, 1)
        if self._field.none:
            for key in ("position", "elevation"):
                if (Placement, key) in values:
                    self._idle.append((where(key), "the fight has no map"))
            return
        creature[Position] = Position(0, 0, 0, width)
        if (Placement, "position") in values:
            with errors:
                creature[Position] = self._position(name, placement, sheet.size, where("position"))
        if placement.elevation is not None and placement.elevation < creature[Position].elevation:
            self._idle.append((where("elevation"), "the ground is higher where it stands"))

    def _add_body_and_gear(self, name: str, placement: Placement, where: Where) -> None:
        creature, errors = self.entities[COMBATANT, name], self._errors
        before, weapons, veteran = errors.count, placement.weapons, Veteran in creature
        if not veteran:
            creature[Body], creature[Hands] = Body(()), Hands()
            with errors:
                creature[Body] = self._add_body(name, creature[Creature].body, where("body"))
            weapons += self._bare_hands(weapons, creature[Body])
        armed = self._add_weapons(name, weapons, placement.own_weapons, where)
        if errors.count == before and (not veteran or placement.holding is not None):
            with errors:
                creature[Hands] = hands_for(
                    placement.holding, armed, creature[Body], where("holding")
                )
        self._add_gear(name, ARMOR, placement.armor, where, placement.own_armor)
        self._add_gear(name, ITEM, placement.items, where, {})

    def _load_from_campaign(self, name: str, stated: Values, where: Where) -> Values:
        """Load a combatant from the campaign, and override it with what its sheet states."""
        if self._campaign is None:
            raise BadInput("a veteran needs the scenario's `campaign`", where("veteran"))
        if pick(name, self._campaign.combatants, "veteran", where("veteran")) != name:
            raise BadInput("spell the id as the campaign does", where("veteran"))
        for kind, key in stated:
            if key == "body" or not (kind in _RESTATED or kind.fleeting):
                self._refuse(f"a veteran's {key} is in the campaign; change it there", where(key))
        self.entities.update(self._campaign.entities_of(name))
        self.entities[COMBATANT, name][Veteran] = Veteran()
        sheet = self.entities[COMBATANT, name][Creature]
        carried: Values = {(Creature, key): each for key, each in asdict(sheet).items()}
        if tactics := self.entities[COMBATANT, name].get(StatedTactics):
            carried[StatedTactics, "tactics"] = tactics.tactics
        return overlay(carried, stated)

    def _add_body(self, owner: str, plan: str, place: str) -> Body:
        body, limbs = self._armory.body(plan, place)
        for part, limb in limbs.items():
            self.entities[COMBATANT, owner, LIMB, part] = {Limb: limb}
        return body

    def _bare_hands(self, weapons: tuple[str, ...], body: Body) -> tuple[str, ...]:
        listed = any(kebab(name) == UNARMED for name in weapons)
        available = body.arms and UNARMED in self._armory.gear_tables[WEAPON]
        return (UNARMED,) if available and not listed else ()

    def _add_gear(
        self,
        owner: str,
        group: str,
        names: tuple[str, ...],
        where: Where,
        entries: Mapping[str, Any],
    ) -> list[str]:
        """`entries` are the sheet's own, which come before the scenario's."""
        equipped, table = [], GEAR_KEYS[group]
        for wanted in names:
            try:
                if (name := kebab(wanted)) in entries:
                    place = inside(where(f"own_{table}"), name)
                    components = self._armory.own_gear(group, entries[name], place)
                else:
                    name, components = self._armory.gear(group, wanted, where(table))
            except BadInput as error:
                self._errors.add(error)
                continue
            own, number = name, 1
            while (COMBATANT, owner, group, own) in self.entities:
                number += 1
                own = f"{name}-{number}"
            self.entities[COMBATANT, owner, group, own] = components
            equipped.append(own)
        return equipped

    def _add_weapons(
        self, owner: str, names: tuple[str, ...], entries: Mapping[str, Any], where: Where
    ) -> dict[str, Weapon]:
        """All of a creature's weapons, the newly listed ones first."""
        carried, body = [], self.entities[COMBATANT, owner][Body]
        if self._campaign and Veteran in self.entities[COMBATANT, owner]:
            carried = list(self._campaign.combatants[owner].owns.get(WEAPON, ()))
        weapons = {}
        for name in (*self._add_gear(owner, WEAPON, names, where, entries), *carried):
            components = self.entities[COMBATANT, owner, WEAPON, name]
            # With no arms to hold it, a weapon is mounted.
            if not body.arms or name == UNARMED:
                components[Weapon] = replace(components[Weapon], natural=True)
            weapons[name] = components[Weapon]
        return weapons

    def _position(self, name: str, placement: Placement, size: Size, place: str) -> Position:
        (x, y), width = placement.position, WIDTHS.get(size, 1)
        self._field.require_on_map(x, y, width, place)
        for square in footprint(x, y, width):
            there = self._taken.setdefault(square, {})
            if there and not fit_in_a_square([size, *there.values()]):
                raise BadInput(f"{list(square)} is taken by {next(iter(there))}", place)
            there[name] = size
        ground = self._board.footing(x, y, width)
        if ground.solid:
            raise BadInput(f"[{x}, {y}] is inside something solid", place)
        if self._board.is_parted(x, y, width):
            raise BadInput(f"a wall or shut door runs through its squares from [{x}, {y}]", place)
        return Position(x, y, max(ground.elevation, placement.elevation or 0), width)


def require_reach(stated: Values, where: Where) -> None:
    """Only a stated value is checked: the GM may have left a veteran with less."""
    if 0 < (reach := stated.get((Creature, "reach"), SQUARE)) < SQUARE:
        raise BadInput(f"{reach} ft reaches no square; give 0, or 5 ft or more", where("reach"))


def hands_for(
    holding: Mapping[str, str] | None, weapons: Mapping[str, Weapon], body: Body, place: str
) -> Hands:
    holdable = [name for name, weapon in weapons.items() if not weapon.natural]
    if holding is None:
        first = next(iter(weapons), None)
        if first is None or first not in holdable:
            return Hands()
        return Hands(dict.fromkeys(body.arms[: weapons[first].hands], first))
    held = {
        pick(arm, body.arms, "arm", place): pick(weapon, holdable, "carried weapon", place)
        for arm, weapon in holding.items()
    }
    return Hands({arm: held[arm] for arm in body.arms if arm in held})
