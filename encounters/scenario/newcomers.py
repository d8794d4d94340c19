"""Reads the sheet of a combatant who joins a fight, as its scenario would have."""

from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import Any

from msgspec import DecodeError, Struct, json

from vambrace.components.commands import SetCondition
from vambrace.components.commands.gm import AddCombatant
from vambrace.components.conditions import ABSENT, HELPLESS
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.gear import WEAPON
from vambrace.components.grid.board import board_of
from vambrace.components.grid.place import Position, Terrain, footprint
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.catalog import by_tag
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import BadInput, Errors, Rejected
from vambrace.ecs.events import Event
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Reply
from vambrace.ecs.world import Component, Path
from vambrace.encounters.scenario.campaign import Campaign
from vambrace.encounters.scenario.features import bring_borne, catalog_of, definitions_to_carry
from vambrace.encounters.scenario.gear import OWN_TABLES, Armory, Components, templates_of
from vambrace.encounters.scenario.ignored import Ignored, IgnoredFinder
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.scenario.maps import MapEntry
from vambrace.encounters.scenario.settings.applying import apply_settings
from vambrace.encounters.scenario.sheet_layers import MAX_COMBATANTS
from vambrace.encounters.scenario.sheets import SheetLoader
from vambrace.encounters.scenario.sources import Choices
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside, read
from vambrace.formats.wire import from_wire, to_json
from vambrace.rules.features import library
from vambrace.rules.features.catalog import Catalog, unknown_condition
from vambrace.rules.loading.added_rules import add_rules, later_choices, settings_of
from vambrace.rules.loading.ruleset import RuleChoice, Ruleset, Settings, gear_of
from vambrace.systems.condition.states import imposable_in
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.hiding import hide

AS_READ = "sheet"
"""The kind of reply that holds a newcomer as it was read, with the catalogs' gear of that day.
It also holds the definition of a condition that the GM brings from the library,
and what a change of rules came to."""

_Catalogs = tuple[Mapping[str, Any], Armory, Campaign | None]


class SheetIgnored(Event, tag="sheet-ignored"):
    """Tells the GM of something on a newcomer's sheet that has no effect."""

    place: str
    cause: str
    told = "Ignored: {place}: {cause}."
    public = None


class _Newcomer(Struct, forbid_unknown_fields=True):
    entities: list[tuple[Path, list[dict[str, Any]]]]
    hidden: bool
    ignored: list[Ignored] = []
    rules: Settings = {}
    """Its features that were not yet in play, with the rules that they bring."""


def without_sheet(replies: Iterable[Reply]) -> list[Reply]:
    return [reply for reply in replies if reply.kind != AS_READ]


def possible_ids(command: AddCombatant) -> list[str]:
    """The ids that it may bring in. Copies are numbered on from those in the fight."""
    name = command.target
    numbers = range(1, MAX_COMBATANTS + 1) if "count" in map(kebab, command.sheet) else ()
    return [name, *(f"{name}-{number}" for number in numbers)]


def spawn_newcomer(scenario: Scenario, fight: Fight, command: AddCombatant) -> None:
    """Make the newcomer's entities, for the command's handler to bring into play."""
    name, everyone = command.target, combatants(fight)
    if any(kebab(each.name) == kebab(name) for each in everyone):
        fight.reject("id-taken", "one with that id is in the fight already", target=name)
    if len(everyone) >= MAX_COMBATANTS:
        fight.reject("too-many", "the limit is {limit:,} combatants", limit=MAX_COMBATANTS)
    held = next((each for each in fight.asker.known if each.kind == AS_READ), None)
    try:
        held = held or Reply(AS_READ, name, None, 0, _read_sheet(scenario, fight, command))
        newcomer = json.decode(str(held.choice), type=_Newcomer)
        entities = _entities_of(newcomer)
        if newcomer.rules:
            rulebook_with(fight, newcomer.rules)
        names = [path[1] for path in entities if len(path) == 2]
        for each in names:
            _require_room(fight, each, entities[COMBATANT, each])
    except (BadInput, DecodeError) as error:
        raise Rejected.of_input(
            "bad-sheet", error, fight.rule, "sheet", f"combatants.{name}"
        ) from None
    fight.asker.replies.append(held)
    if newcomer.rules:
        add_rules(fight, newcomer.rules)
    for path, components in entities.items():
        for component in components.values():
            fight.world.at(path).set(component)
    for each in names if newcomer.hidden else ():
        hide(fight.scene.owned(COMBATANT)[each])
    audit = IgnoredFinder(fight.rulebook, (), Errors())
    first = fight.scene.owned(COMBATANT)[names[0]]
    audit.creature(first, partial(inside, inside("combatants", name)))
    for idle in (*newcomer.ignored, *audit.ignored):
        fight.emit(SheetIgnored(idle.place, idle.cause, actor=first.name, audience=[]))


def _read_sheet(scenario: Scenario, fight: Fight, command: AddCombatant) -> str:
    templates, armory, campaign = catalogs_of(scenario, fight)
    sheet, brought = command.sheet, None
    if isinstance(entry := sheet.get("veteran"), Mapping):
        sheet = sheet | {"veteran": True}
        campaign = brought = Campaign.joining(command.target, entry, fight.now)
    sheet_loader, errors = _sheet_loader(fight, templates, armory, campaign), Errors()
    with errors:
        sheet_loader.add_all({command.target: sheet})
    catalog = features_of(scenario, fight, errors, brought)
    bring_borne(catalog, sheet_loader.entities, sheet_loader.places)
    rules = not_in_play(catalog, fight)
    audit = IgnoredFinder(rulebook_with(fight, rules), armory.gear_tables[WEAPON].skills(), errors)
    for place, cause in catalog.idle:
        audit.note(place, cause)
    sheet_loader.review(None, audit)
    errors.raise_any()
    entities = [(path, list(row.values())) for path, row in sorted(sheet_loader.entities.items())]
    newcomer = {"entities": entities, "hidden": bool(sheet_loader.hidden), "ignored": audit.ignored}
    return to_json(newcomer | ({"rules": rules} if rules else {})).decode()


def bring_condition(scenario: Scenario, fight: Fight, command: SetCondition) -> None:
    """Bring a condition of the library into play, if the GM imposes one that is not yet."""
    name = kebab(command.condition)
    if not command.on or command.label or name in imposable_in(fight):
        return
    held = next((each for each in fight.asker.known if each.kind == AS_READ), None)
    try:
        if held is None:
            catalog = features_of(scenario, fight, errors := Errors())
            if not catalog.knows_condition(name):
                if meant := catalog.condition_like(name):
                    way_out = "To have it as a label, send `label = true`"
                    raise BadInput(f"{unknown_condition(name, meant)} {way_out}")
                return
            catalog.condition(name, "condition")
            errors.raise_any()
            held = Reply(AS_READ, name, None, 0, to_json(not_in_play(catalog, fight)).decode())
        rules = json.decode(str(held.choice), type=Settings)
        rulebook_with(fight, rules)
    except (BadInput, DecodeError) as error:
        fight.reject("unknown-condition", str(error))
    fight.asker.replies.append(held)
    add_rules(fight, rules)


def features_of(
    scenario: Scenario, fight: Fight, errors: Errors, brought: Campaign | None = None
) -> Catalog:
    """A veteran's own definitions count for least, and stay known once they are in play."""
    before = brought or catalogs_of(scenario, fight)[2]
    carried = dict(zip(library.TABLES, definitions_to_carry(fight, before), strict=True))
    for table, own in carried.items():
        kept = getattr(before, table, {})
        carried[table] = {
            k: v for k, v in own.items() if k in kept or k not in library.names(table)
        }
    on = [rule.id for rule in fight.rulebook.rules]
    catalog = catalog_of(
        {**scenario.declared, "campaign": carried}, choices_of(scenario, fight), on, errors
    )
    catalog.idle.clear()
    return catalog


def not_in_play(catalog: Catalog, fight: Fight) -> Settings:
    """What is in play keeps its definition."""
    on = settings_of(fight.rulebook) if catalog.settings else {}
    merged = {rule: each | on.get(rule, {}) for rule, each in catalog.settings.items()}
    return {rule: each for rule, each in merged.items() if each != on.get(rule)}


def rulebook_with(fight: Fight, rules: Settings) -> Rulebook:
    return Ruleset.of(settings_of(fight.rulebook) | rules).rulebook if rules else fight.rulebook


def choices_of(scenario: Scenario, fight: Fight) -> Choices:
    """Its `[rules]`, what was laid over them as it loaded, and each `set-rules` since."""
    own = read(scenario.declared.get("rules", {}), RuleChoice)
    return [(choice, "rules") for choice in (own, *scenario.changes, *later_choices(fight))]


def _entities_of(newcomer: _Newcomer) -> dict[Path, Components]:
    kinds = by_tag(Component)
    return {
        path: {kinds[each["component"]]: from_wire(each, kinds[each["component"]]) for each in row}
        for path, row in newcomer.entities
    }


def _require_room(fight: Fight, name: str, creature: Components) -> None:
    """An amendment may have put someone or something in its square since its sheet was read."""
    if name in fight.scene.owned(COMBATANT):
        fight.reject("id-taken", "one with that id is in the fight already", target=name)
    if not has_map(fight):
        return
    at = creature[Position]
    stand_in = {"side": "any", "position": [at.x, at.y], "size": creature[Creature].size}
    _sheet_loader(fight, {}, _no_gear(), None).add(name, stand_in)


@cache
def _no_gear() -> Armory:
    return Armory({name: {} for name in OWN_TABLES}, [])


def _sheet_loader(
    fight: Fight, templates: Mapping[str, Any], armory: Armory, campaign: Campaign | None
) -> SheetLoader:
    terrain = fight.scene[Terrain]
    field = MapEntry(none=not has_map(fight), width=terrain.width, height=terrain.height)
    sheet_loader = SheetLoader(templates, armory, field, board_of(fight), campaign)
    for each in combatants(fight):
        at = each.get(Position)
        fills = each.marks.isdisjoint((HELPLESS, ABSENT))
        squares = footprint(at.x, at.y, at.width) if at and fills else []
        sheet_loader.add_existing(each.name, each[Creature], squares)
    return sheet_loader


def _gear_in_use(scenario: Scenario, fight: Fight) -> list[str]:
    """A change of rules takes no catalog away, since the scenario's own gear may draw on it."""
    choices = [choice for choice, _ in choices_of(scenario, fight)]
    gear: list[str] = []
    for count in range(1 + len(scenario.changes), len(choices) + 1):
        latest = gear_of(choices[:count])
        gear = [each for each in gear if each not in latest] + latest
    return gear


def catalogs_of(scenario: Scenario, fight: Fight) -> _Catalogs:
    gear = _gear_in_use(scenario, fight)
    if (key := (catalogs_of, *gear)) not in scenario.cache:
        at_start = choices_of(scenario, fight)[: 1 + len(scenario.changes)]
        applied = apply_settings(scenario.declared, at_start, gear, skips_absent=True)
        declared = {**scenario.declared, **applied.tables}
        tables = {name: declared.get(name, {}) for name in OWN_TABLES}
        scenario.cache[key] = (
            templates_of(declared.get("templates", {}), gear),
            Armory(tables, gear),
            Campaign.parse(declared["campaign"]) if declared.get("campaign") else None,
        )
    catalogs: _Catalogs = scenario.cache[key]
    return catalogs
