"""Reads the GM's `set-rules`, and puts the rules that it leads to in play."""

from collections.abc import Iterator
from functools import cache, partial

from msgspec import DecodeError, Struct, json
from msgspec.structs import fields

from vambrace.components.commands.rules import SetRules
from vambrace.components.creature import COMBATANT
from vambrace.components.gear import ARMOR, ITEM, WEAPON, Weapon
from vambrace.components.grid.place import ZONE
from vambrace.components.grid.unmapped import has_map
from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import BadInput, Errors, Rejected
from vambrace.ecs.fight import Fight
from vambrace.ecs.prompts import Reply
from vambrace.ecs.world import Component, Entity
from vambrace.encounters.edits.as_read import AS_READ, held_reading, tell_ignored
from vambrace.encounters.edits.catalogs import choices_of
from vambrace.encounters.scenario.features import bring_borne, catalog_of
from vambrace.encounters.scenario.ignored import Ignored, IgnoredFinder
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.scenario.settings.applying import refuse_sheet_settings
from vambrace.encounters.scenario.sources import Choices, read_choice
from vambrace.encounters.scenario.stated_tables import WrittenTable
from vambrace.encounters.scenario.vocabulary import keys_of
from vambrace.formats.reading import inside
from vambrace.formats.wire import to_json
from vambrace.rules.features import library
from vambrace.rules.features.bearing import Named
from vambrace.rules.features.catalog import Catalog
from vambrace.rules.features.rule import features_in
from vambrace.rules.loading.added_rules import add_rules, dropped_rules, settings_of
from vambrace.rules.loading.ruleset import (
    FEATURES,
    RuleChoice,
    Ruleset,
    Settings,
    idle_settings,
    laid_over,
    needing_a_map,
)
from vambrace.systems.gm.rule_changes import RulesSet, fit_sheets, let_go, require_allowed
from vambrace.systems.lookup import combatants

MAX_CHANGES = 200
_PLACE = "rules"
_TABLES = {WEAPON: "weapons", ARMOR: "armor", ITEM: "items"}


class _Change(Struct, forbid_unknown_fields=True):
    """What a table of rules came to, with the presets and the library of that day."""

    choice: RuleChoice
    rules: Settings
    """Those that come on, or get new settings."""
    dropped: list[str]
    ignored: list[Ignored]


def change_rules(scenario: Scenario, fight: Fight, command: SetRules) -> None:
    before, once_on = fight.rulebook, dropped_rules(fight)
    on, everyone = settings_of(before), list(combatants(fight))
    held = held_reading(fight)
    try:
        held = held or Reply(
            AS_READ, None, None, 0, to_json(_read(scenario, fight, command)).decode()
        )
        change = json.decode(str(held.choice), type=_Change)
        kept = {rule: each for rule, each in on.items() if rule not in change.dropped}
        coming = Ruleset.of(kept | change.rules).rulebook
    except (BadInput, DecodeError) as error:
        raise Rejected.of_input("bad-rules", error, fight.rule) from None
    fight.asker.replies.append(held)
    added, tuned = sorted(change.rules.keys() - on.keys()), sorted(change.rules.keys() & on.keys())
    fight.emit(RulesSet(added, change.dropped, tuned))
    let_go(everyone, coming)
    add_rules(fight, change.rules, change.dropped, change.choice)
    require_allowed(everyone, before)
    tell_ignored(fight, change.ignored)
    fit_sheets(everyone, before, once_on)


def _read(scenario: Scenario, fight: Fight, command: SetRules) -> _Change:
    errors, earlier, on = Errors(), choices_of(scenario, fight), settings_of(fight.rulebook)
    choice = read_choice(command.rules, _PLACE, errors)
    errors.raise_any()
    refuse_sheet_settings(choice, _PLACE, "in a fight, a sheet is changed with `edit-combatant`")
    if len(earlier) > MAX_CHANGES:
        raise BadInput(f"the limit is {MAX_CHANGES} changes of rules in one scene")
    asked = [(choice, _PLACE)]
    ruleset = laid_over(on, [each for each, _ in earlier], choice, _PLACE)
    was = _features(scenario, fight, earlier, on, Errors())
    now = _features(scenario, fight, earlier + asked, ruleset.settings, errors)
    errors.raise_any()
    # A feature keeps its definition unless this change touches it, whatever the library says now.
    ruleset = ruleset.with_more(
        {
            rule: on[rule] if rule in on and each == was.settings.get(rule) else each
            for rule, each in now.settings.items()
        }
    )
    idle = [*idle_settings(asked, ruleset), *(it for it in now.idle if it not in was.idle)]
    idle += () if has_map(fight) else needing_a_map(asked, ruleset)
    already = set(_ignored_under(fight.rulebook, fight))
    unread = [each for each in _ignored_under(ruleset.rulebook, fight) if each not in already]
    return _Change(
        choice,
        {rule: each for rule, each in ruleset.settings.items() if each != on.get(rule)},
        sorted(on.keys() - ruleset.rules.keys()),
        list(dict.fromkeys([*(Ignored(*each) for each in idle), *unread])),
    )


def _features(
    scenario: Scenario, fight: Fight, choices: Choices, rules: Settings, errors: Errors
) -> Catalog:
    """The features that are borne or in play, under these choices."""
    in_python = [rule for rule in rules if not rule.startswith(FEATURES)]
    catalog = catalog_of(scenario.declared, choices, in_python, errors)
    rows = {
        entity.path: {type(each): each for each in entity.values()}
        for entity in fight.world.entities()
        if entity.path[:1] == (COMBATANT,)
    }
    places = {each.name: partial(inside, _place_of(each)) for each in combatants(fight)}
    bring_borne(catalog, rows, places)
    noted = len(catalog.idle)
    # What a creature left behind, such as its poison, outlasts it.
    for name, rule in features_in(fight).items():
        if rule.feature is not None and catalog.defines(name) and not rule.everyone:
            catalog.bear(Named(name), _PLACE, "on_gear" if rule.on_gear else "")
        if rule.condition is not None and name in library.names("conditions"):
            catalog.condition(name, _PLACE)
    del catalog.idle[noted:]
    return catalog


def _place_of(creature: Entity) -> str:
    return inside("combatants", creature.name)


def _ignored_under(rulebook: Rulebook, fight: Fight) -> list[Ignored]:
    skills = {each[Weapon].skill for each in fight.world.having(Weapon)}
    finder = IgnoredFinder(rulebook, skills, Errors(), recorded=True)
    for entity, place in _stating(fight):
        stated = {
            (type(component), key): value
            for component in sorted(entity.values(), key=lambda each: type(each).__name__)
            for key, default in _defaults(type(component)).items()
            if (value := getattr(component, key)) and value != default
        }
        finder.table(WrittenTable(stated, place, stated))
    return finder.ignored


@cache
def _defaults(kind: type[Component]) -> dict[str, object]:
    """Of the keys that a scenario can state."""
    return {each.name: each.default for each in fields(kind)} if keys_of(kind) else {}


def _stating(fight: Fight) -> Iterator[tuple[Entity, str]]:
    """Each sheet, piece of gear and zone, with its place as a scenario would have it."""
    for creature in combatants(fight):
        yield creature, _place_of(creature)
        for group, table in _TABLES.items():
            for name, piece in creature.owned(group).items():
                yield piece, inside(inside(_place_of(creature), table), name)
    for name, zone in fight.scene.owned(ZONE).items():
        yield zone, inside("map.zones", name)
