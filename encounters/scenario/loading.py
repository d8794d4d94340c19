"""Loads a scenario: everything that a fight starts from, checked and ready to be copied."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field, to_builtins
from msgspec.structs import replace

from vambrace.components.gear import WEAPON
from vambrace.components.grid.board import Board
from vambrace.components.grid.place import MAX_SIDE, Door, Zone
from vambrace.components.grid.walls import DrawnWalls
from vambrace.components.stated import ZoneFields
from vambrace.components.turns import LastHarm, Peace
from vambrace.ecs.errors import BadInput, Errors, errors_in_file
from vambrace.ecs.fight import Clock, Fight, NoMap, Secrecy
from vambrace.ecs.world import Blueprint, Component
from vambrace.ecs.world import Path as EntityPath
from vambrace.encounters.scenario.campaign import Campaign
from vambrace.encounters.scenario.features import bring_borne, bring_own_gear, catalog_of, unused
from vambrace.encounters.scenario.gates import misspelt_gates
from vambrace.encounters.scenario.gear import OWN_TABLES, Armory, templates_of
from vambrace.encounters.scenario.host_meta import GmMeta, HostMeta, JsonText
from vambrace.encounters.scenario.ignored import Ignored, IgnoredFinder
from vambrace.encounters.scenario.maps import MapEntry
from vambrace.encounters.scenario.settings.applying import Applied, apply_settings
from vambrace.encounters.scenario.shared_files import with_included
from vambrace.encounters.scenario.sheet_layers import MAX_COMBATANTS
from vambrace.encounters.scenario.sheets import SheetLoader
from vambrace.encounters.scenario.sources import Choices, Source, locate, read_choice, rule_choices
from vambrace.encounters.scenario.stated_tables import TableReader, WrittenTable
from vambrace.encounters.scenario.universal_vtt import map_file_of, open_portals, with_map_file
from vambrace.encounters.views.visibility import TableRules
from vambrace.formats.files import read_file
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, read, read_field, table_of
from vambrace.formats.spelling import find
from vambrace.formats.wire import to_json_ready
from vambrace.rules.loading import library
from vambrace.rules.loading.ruleset import (
    SHEET_TABLES,
    Definitions,
    RuleChoice,
    Ruleset,
    idle_settings,
    needing_a_map,
    resolve,
)
from vambrace.systems.engine import SCHEDULE

MAX_ENTRIES = 5000

Entries = Annotated[dict[str, Any], Meta(max_length=MAX_ENTRIES)]


class ScenarioFile(Struct, forbid_unknown_fields=True):
    combatants: Annotated[dict[str, Any], Meta(max_length=MAX_COMBATANTS)] = {}
    name: str = "Untitled"
    rules: RuleChoice = RuleChoice()
    table: TableRules = TableRules()
    campaign: dict[str, Any] | None = None
    map: MapEntry | None = None
    templates: Entries = {}
    weapons: Entries = {}
    armor: Entries = {}
    items: Entries = {}
    bodies: Entries = {}
    features: Definitions = {}
    conditions: Definitions = {}
    meta: JsonText | None = None
    gm_meta: JsonText | None = None
    schema: str | None = field(name="$schema", default=None)
    """For an editor."""


_KEYS = dict(
    zip(ScenarioFile.__struct_encode_fields__, ScenarioFile.__struct_fields__, strict=True)
)


class Scenario(Struct, frozen=True, eq=False):
    """Any number of encounters, on any threads, can start from one scenario."""

    name: str
    ruleset: Ruleset
    blueprint: Blueprint
    declared: Mapping[str, Any]
    """The scenario as it was written."""
    changes: tuple[RuleChoice, ...] = ()
    """The choices of rules that were laid over its own."""
    cache: dict[object, Any] = {}
    """Values that other modules have computed from it."""
    ignored: list[Ignored] = []
    """What it states that has no effect under these rules."""
    map_file: Path | Mapping[str, Any] | None = None
    """Its Universal VTT file, for those who draw its picture. No recording holds this."""

    @property
    def choices(self) -> list[RuleChoice]:
        """Its own `[rules]`, and then the changes."""
        return [read(self.declared.get("rules", {}), RuleChoice), *self.changes]


def examples() -> dict[str, Path]:
    """The scenarios that ship with the engine, by name."""
    folder = Path(__file__).parents[1] / "examples"
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def load_scenario(source: Source, rules: Source | Sequence[Source] = ()) -> Scenario:
    """Load a TOML or JSON file, a shipped example by its name, or a mapping.

    `rules` changes the scenario's own rules: a preset's name, a ruleset file, a mapping like
    `[rules]`, or several of these in turn. Their `set` also reaches sheets and gear, with keys such
    as `combatants.ogre.level`. Raises `BadInput`.
    """
    if isinstance(source, Mapping):
        return _load(source, None, rule_choices(rules))
    errors, changes = Errors(), []
    with errors:
        changes = rule_choices(rules)
    with errors:
        path = locate(source, examples(), "example")
        with errors_in_file(path):
            scenario = _load(read_file(path), path.parent, changes, checks_rules=not errors.count)
    errors.raise_any()
    return scenario


def as_scenario(given: Scenario | Source) -> Scenario:
    return given if isinstance(given, Scenario) else load_scenario(given)


def without_map(scenario: Scenario) -> Scenario:
    """The same fight with no map, as a table's log has it. The gravity stays."""
    plan = read_field(scenario.declared.get("map"), ScenarioFile, "map", "map") or MapEntry()
    declared = {**scenario.declared, "map": {"none": True, "gravity": plan.gravity}}
    return _load(declared, None, [(each, "rules") for each in scenario.changes], recorded=True)


def opening_with_a_fight(scenario: Scenario) -> Scenario:
    """The same scenario with its fight begun, as a table's log has it."""
    if not scenario.declared.get("combatants"):
        raise BadInput("the scenario has no combatants")
    table = read_field(scenario.declared.get("table", {}), ScenarioFile, "table", "table")
    if table.fighting:
        return scenario
    stated = {**to_builtins(table), "fighting": True}
    del stated["component"]
    changes = [(each, "rules") for each in scenario.changes]
    return _load({**scenario.declared, "table": stated}, None, changes, recorded=True)


def load_recorded(declared: Mapping[str, Any], rules: Sequence[Source]) -> Scenario:
    """A recording's scenario, which was accepted once, under today's rules and gear."""
    return _load(declared, None, rule_choices(rules), recorded=True)


def _load(
    data: object,
    folder: Path | None,
    changes: Choices,
    *,
    checks_rules: bool = True,
    recorded: bool = False,
) -> Scenario:
    """Each part is checked as far as the errors in the others allow."""
    errors = Errors()
    stated = table_of(data, (*_KEYS, "include"), "", errors=errors)
    written = with_included(stated, folder)
    if not written and not errors.count:
        errors.add(BadInput("it is empty; an empty scene has `combatants = {}`"))
    own_map = written.get("map")
    file, failed = _read_parts(written, folder, errors)
    ruleset, gear, as_meant = _rules_of(written.get("rules", {}), changes, errors)
    applied, choices_made = Applied({}, []), [(file.rules, "rules"), *changes]
    if as_meant and failed.isdisjoint(SHEET_TABLES):
        with errors:
            tables = {name: getattr(file, name) for name in SHEET_TABLES}
            applied = apply_settings(tables, choices_made, gear, skips_absent=recorded)
    file = replace(file, **applied.tables)
    plan, entities, board = _lay_out(file.map, "map" in failed, errors)
    campaign, templates = None, {}
    with errors:
        campaign = None if file.campaign is None else Campaign.parse(file.campaign)
    with errors:
        templates = templates_of(file.templates, gear)
    armory = Armory({name: getattr(file, name) for name in OWN_TABLES}, gear, errors)
    if failed & {*OWN_TABLES, "templates", "features", "conditions"} or (
        written.get("campaign") and campaign is None
    ):
        # Every sheet that draws on it would fail too.
        errors.raise_any()
    sheet_loader = SheetLoader(templates, armory, plan, board, campaign, errors)
    sheet_loader.add_all(file.combatants)
    scene = _scene(file, plan, campaign, sheet_loader.hidden)
    own_tables = {key: getattr(file, key) for key in ("features", "conditions", "campaign")}
    catalog = catalog_of(own_tables, choices_made, ruleset.rules, errors)
    bring_own_gear(catalog, armory)
    bring_borne(catalog, sheet_loader.entities, sheet_loader.places)
    loaded_sheets = {
        path: components.values() for path, components in sheet_loader.entities.items()
    }
    blueprint = Blueprint({(): scene, **entities, **loaded_sheets})
    with errors:
        ruleset = ruleset.with_more(catalog.settings)
    finder = IgnoredFinder(
        ruleset.rulebook, armory.gear_tables[WEAPON].skills(), errors, recorded=recorded
    )
    asked = choices_made if as_meant else []
    set_aside = needing_a_map(asked, ruleset) if plan.none else ()
    for place, cause in (*idle_settings(asked, ruleset), *set_aside, *applied.idle):
        finder.note(place, cause)
    own_features = stated.get("features", ()) if file.features and not errors.count else ()
    for place, cause in (*catalog.idle, *unused(catalog, own_features, file.templates)):
        finder.note(place, cause)
    review_map(plan, finder)
    for name in open_portals(own_map, plan):
        cause = 'this open portal plays as an open door; give it `kind = "door"` or `"window"`'
        finder.note(inside("map.doors", name), cause)
    for key in ("walls", "doors", "zones") if plan.none else ():
        if getattr(file.map, key):
            finder.note(inside("map", key), "the fight has no map")
    for written_table in (
        each for gear_table in armory.gear_tables.values() for each in gear_table.stated
    ):
        finder.table(written_table)
    own = filter(None, (find(name, templates) for name in file.templates))
    fight = Fight(blueprint, ruleset.rulebook, SCHEDULE, b"")
    sheet_loader.review(fight if as_meant and checks_rules else None, finder, own)
    if ruleset.rulebook.has_plugins and not recorded:
        parts = (each for components in loaded_sheets.values() for each in components)
        marks = {mark for each in parts for mark in each.marks()}
        for cause, place in misspelt_gates(ruleset.rulebook, marks):
            finder.refuse(cause, place)
    errors.raise_any()
    choices = tuple(choice for choice, _ in changes)
    declared = to_json_ready(written)
    map_file = map_file_of(own_map, folder)
    return Scenario(
        file.name, ruleset, blueprint, declared, choices, ignored=finder.ignored, map_file=map_file
    )


def _scene(
    file: ScenarioFile, plan: MapEntry, campaign: Campaign | None, hidden: dict[str, str]
) -> list[Component]:
    scene: list[Component] = [
        Clock(campaign.time if campaign else 0),
        LastHarm(),
        plan.terrain,
        replace(file.table, sight=file.table.sight or "side"),
    ]
    if file.meta is not None:
        scene.append(HostMeta(file.meta))
    if file.gm_meta is not None:
        scene.append(GmMeta(file.gm_meta))
    if not (file.table.fighting and file.combatants):
        scene.append(Peace())
    if plan.none:
        scene.append(NoMap())
    if plan.walls:
        scene.append(DrawnWalls(plan.walls))
    if hidden:
        scene.append(Secrecy(hidden))
    return scene


def _read_parts(
    written: dict[str, Any], folder: Path | None, errors: Errors
) -> tuple[ScenarioFile, set[str]]:
    """The parts that can be read, and the keys of the others.

    `written` gets the contents of the files that it names, so that it stands by itself.
    """
    parts: dict[str, Any] = {"combatants": {}}
    failed = set(written)
    for key in written:
        with errors:
            written[key] = _with_file(key, written[key], folder)
            parts[_KEYS[key]] = read_field(written[key], ScenarioFile, _KEYS[key], key)
            failed.remove(key)
    return ScenarioFile(**parts), failed


def _with_file(key: str, value: object, folder: Path | None) -> object:
    if key == "campaign" and isinstance(value, str):
        # A mapping may have come from anyone, as a server's do.
        if folder is None:
            raise BadInput("only a scenario file can name another file", "campaign")
        return read_file(folder / value)
    if key == "rules":
        return with_included(value, folder, "rules")
    if key == "map" and isinstance(value, str) and kebab(value) == "none":
        return {"none": True}
    return with_map_file(value, folder) if key == "map" and value is not None else value


def _rules_of(own: object, changes: Choices, errors: Errors) -> tuple[Ruleset, list[str], bool]:
    """The rules and the gear, and whether they loaded. If not, these are fallbacks."""
    before = errors.count
    choice = read_choice(own, "rules", errors)
    with errors:
        ruleset, gear = resolve([(choice, "rules"), *changes])
        if errors.count == before:
            return ruleset, gear, True
    return resolve([])[0], library.catalog_names(), False


def _lay_out(
    entry: MapEntry | None, unreadable: bool, errors: Errors
) -> tuple[MapEntry, dict[EntityPath, list[Component]], Board]:
    plan = MapEntry(width=MAX_SIDE, height=MAX_SIDE) if unreadable else entry or MapEntry()
    if plan.none:
        plan = MapEntry(none=True, width=1, height=1, gravity=plan.gravity)
    with errors:
        plan = plan.with_doorways()
    entities = dict(replace(plan, zones={}).entities())
    zones = {}
    for name, zone in plan.zones.items():
        with errors:
            entities.update(replace(plan, walls=(), doors={}, zones={name: zone}).entities())
            zones[name] = zone
    parts = [component for components in entities.values() for component in components]
    board = Board(
        plan.terrain,
        plan.walls,
        tuple(each for each in parts if isinstance(each, Zone)),
        tuple(each.segment for each in parts if isinstance(each, Door) and not each.open),
    )
    return replace(plan, zones=zones), entities, board


def review_map(plan: MapEntry, finder: IgnoredFinder) -> None:
    if plan.gravity != "normal":
        finder.key("map.gravity", "map.gravity")
    reader = TableReader(ZoneFields, Zone)
    for name, zone in plan.zones.items():
        place = inside("map.zones", name)
        values = reader.values(zone, place)
        finder.table(WrittenTable(values, place, values))
