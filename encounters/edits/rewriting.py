"""Lays the keys that an edit states over a combatant's sheet as it was written."""

from collections.abc import Iterator, Mapping
from itertools import chain, count
from typing import Any

from msgspec.structs import asdict, replace

from vambrace.components.creature import LIMB, Body, Creature, Hands, Limb
from vambrace.components.gear import UNARMED, WEAPON, Weapon
from vambrace.components.stated import SheetFields
from vambrace.ecs.errors import BadInput, Errors, quoted
from vambrace.encounters.edits.as_written import Rows
from vambrace.encounters.scenario.gear import GEAR_KEYS, Armory, Components
from vambrace.encounters.scenario.sheet_layers import Placement, SheetReader
from vambrace.encounters.scenario.sheets import hands_for, require_reach
from vambrace.encounters.scenario.stated_tables import Values, overlay
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, table_of
from vambrace.formats.spelling import find
from vambrace.rules.features.bearing import Features, name_and_choice


class Rewriting:
    """`rows` is the sheet after the edit. Raises `BadInput`."""

    def __init__(
        self,
        old: Rows,
        entry: Mapping[str, Any],
        place: str,
        templates: Mapping[str, Any],
        armory: Armory,
    ) -> None:
        self._old, self._armory, self._place = old, armory, place
        errors = Errors()
        reader = SheetReader(templates, errors)
        self._keys = reader.keys
        entry = table_of(entry, self._keys.names, place)
        self.cleared = [key for key, value in entry.items() if value is None]
        sheet = reader.sheet({k: v for k, v in entry.items() if v is not None}, place)
        errors.raise_any()
        self.values, self.where = sheet.values, sheet.where
        self.tables = sheet.tables(lowest=len(sheet.layers) - 1)
        self.idle: list[tuple[str, str]] = []
        if self.placed("count", 1) != 1:
            raise BadInput("an edit changes one combatant; add more instead", self.where("count"))
        if self.placed("veteran"):
            self.idle.append((self.where("veteran"), "a veteran comes in with add-combatant"))
        self.rows: Rows = {(): self._sheet()}
        self._add_body()
        for group in GEAR_KEYS:
            self._add_gear(group)
        self.rows[()][Hands] = self._hands()

    def placed(self, key: str, default: Any = None) -> Any:
        """The value of a key that is no part of a component, such as `weapons`."""
        return self.values.get((Placement, key), default)

    def _sheet(self) -> Components:
        old: Values = {
            (kind, key): value
            for kind, component in self._old[()].items()
            if issubclass(kind, SheetFields)
            for key, value in asdict(component).items()
            if key not in self.cleared
        }
        stated = {key: each for key, each in self.values.items() if key[0] is not Placement}
        require_reach(stated, self.where)
        row = self._keys.components(overlay(old, stated), self._place)
        was, sheet = self._old[()][Creature], row[Creature]
        if (Creature, "reach") not in stated and (
            "reach" in self.cleared or was.reach == self._natural_reach(was)
        ):
            sheet = replace(sheet, reach=self._natural_reach(sheet))
        players = tuple(filter(None, sheet.player))
        row[Creature] = replace(sheet, name=sheet.name or was.name, player=players)
        if Features in row and (Features, "features") not in stated:
            # A feat that has a definition is borne as a feature too.
            lost = {name_and_choice(feat)[0] for feat in was.feats if feat not in sheet.feats}
            row[Features] = Features(
                tuple(it for it in row[Features].features if it.name not in lost)
            )
        return row

    def _natural_reach(self, sheet: Creature) -> int:
        return self._armory.natural_reach(sheet.body, sheet.size, self.where("body"))

    def _add_body(self) -> None:
        plan, was = self.rows[()][Creature].body, self._old[()]
        if plan == was[Creature].body:
            body, limbs = was[Body], {name: row[Limb] for name, row in self._had(LIMB).items()}
        else:
            body, limbs = self._armory.body(plan, self.where("body"))
        self.rows[()][Body] = body
        self.rows.update({(LIMB, name): {Limb: limb} for name, limb in limbs.items()})

    def _had(self, group: str) -> dict[str, Components]:
        return {path[1]: row for path, row in self._old.items() if path[:1] == (group,)}

    def _add_gear(self, group: str) -> None:
        key, had = GEAR_KEYS[group], self._had(group)
        own, place = dict(self.placed(f"own_{key}", {})), self.where(f"own_{key}")
        names = self.placed(key, () if key in self.cleared else tuple(had))
        gear = dict(self._listed(group, names, had, own))
        for name, entry in own.items():
            self.tables.append(self._armory.own_table(group, name, entry, inside(place, name)))
            if name not in gear:
                self.idle.append((inside(place, name), f"`{key}` does not list {quoted(name)}"))
        arms = self.rows[()][Body].arms
        if group == WEAPON and arms and UNARMED in self._armory.gear_tables[WEAPON]:
            gear.setdefault(UNARMED, had.get(UNARMED) or self._armory.gear(group, UNARMED, key)[1])
        for name, row in gear.items():
            self.rows[group, name] = dict(row)
            if group == WEAPON and row is not had.get(name) and (not arms or name == UNARMED):
                self.rows[group, name][Weapon] = replace(row[Weapon], natural=True)

    def _listed(
        self,
        group: str,
        names: tuple[str, ...],
        had: Mapping[str, Components],
        own: Mapping[str, Any],
    ) -> Iterator[tuple[str, Components]]:
        """A piece that it has already keeps its definition, unless the edit gives one."""
        key, taken = GEAR_KEYS[group], set[str]()
        for wanted in names:
            if (name := kebab(wanted)) in own:
                place = inside(self.where(f"own_{key}"), name)
                row = self._armory.own_gear(group, own[name], place)
            elif (found := find(wanted, had)) is not None:
                name, row = found, had[found]
            else:
                name, row = self._armory.gear(group, wanted, self.where(key))
            numbered = chain([name], (f"{name}-{number}" for number in count(2)))
            taken.add(free := next(each for each in numbered if each not in taken))
            yield free, row if name in own else had.get(free, row)

    def _hands(self) -> Hands:
        """What is in hand stays there, unless a new weapon is listed first or takes its place."""
        body, held = self.rows[()][Body], self._old[()][Hands].held
        weapons = {path[1]: row[Weapon] for path, row in self.rows.items() if path[:1] == (WEAPON,)}
        holding = {} if "holding" in self.cleared else self.placed("holding")
        kept = {
            arm: name
            for arm, name in held.items()
            if arm in body.arms and name in weapons and not weapons[name].natural
        }
        new = {name: it for name, it in weapons.items() if (WEAPON, name) not in self._old}
        if holding is not None:
            return hands_for(holding, weapons, body, self.where("holding"))
        taken_up = hands_for(None, new, body, "")
        return (
            taken_up if taken_up.held and (not kept or next(iter(weapons)) in new) else Hands(kept)
        )
