"""Reads the sheet of a combatant who joins a fight, as its scenario would have."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any

from msgspec import DecodeError, Struct, json

from vambrace.components.commands.gm import AddCombatant
from vambrace.components.conditions import ABSENT, HELPLESS
from vambrace.components.creature import COMBATANT, Creature
from vambrace.components.gear import WEAPON
from vambrace.components.grid.board import board_of
from vambrace.components.grid.place import Position, Terrain
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.errors import BadInput, Errors, Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Reply
from vambrace.encounters.edits.as_read import AS_READ, held_reading, tell_ignored
from vambrace.encounters.edits.as_written import StoredRows, restored
from vambrace.encounters.edits.catalogs import catalogs_of, features_of, not_in_play, rulebook_with
from vambrace.encounters.scenario.campaign import Campaign
from vambrace.encounters.scenario.features import bring_borne
from vambrace.encounters.scenario.gear import OWN_TABLES, Armory, Components
from vambrace.encounters.scenario.ignored import Ignored, IgnoredFinder
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.scenario.maps import MapEntry
from vambrace.encounters.scenario.sheet_layers import MAX_COMBATANTS
from vambrace.encounters.scenario.sheets import SheetLoader
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside
from vambrace.formats.wire import to_json
from vambrace.rules.loading.added_rules import add_rules
from vambrace.rules.loading.ruleset import Settings
from vambrace.systems.lookup import combatants
from vambrace.systems.movement.hiding import hide


class _Newcomer(Struct, forbid_unknown_fields=True):
    entities: StoredRows
    hidden: bool
    ignored: list[Ignored] = []
    rules: Settings = {}
    """Its features that were not yet in play, with the rules that they bring."""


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
    held = held_reading(fight)
    try:
        held = held or Reply(AS_READ, name, None, 0, _read_sheet(scenario, fight, command))
        newcomer = json.decode(str(held.choice), type=_Newcomer)
        entities = restored(newcomer.entities)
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
    finder = IgnoredFinder(fight.rulebook, (), Errors())
    first = fight.scene.owned(COMBATANT)[names[0]]
    finder.creature(first, partial(inside, inside("combatants", name)))
    tell_ignored(fight, (*newcomer.ignored, *finder.ignored), first.name)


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
    finder = IgnoredFinder(rulebook_with(fight, rules), armory.gear_tables[WEAPON].skills(), errors)
    for place, cause in catalog.idle:
        finder.note(place, cause)
    sheet_loader.review(None, finder)
    errors.raise_any()
    entities = [(path, list(row.values())) for path, row in sorted(sheet_loader.entities.items())]
    newcomer = {
        "entities": entities,
        "hidden": bool(sheet_loader.hidden),
        "ignored": finder.ignored,
    }
    return to_json(newcomer | ({"rules": rules} if rules else {})).decode()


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
        squares = at.squares if at and fills else []
        sheet_loader.add_existing(each.name, each[Creature], squares)
    return sheet_loader
