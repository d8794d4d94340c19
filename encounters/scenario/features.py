"""Finds the features that a scenario's sheets and gear bear, and so the rules that it needs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from vambrace.components.conditions import Conditions
from vambrace.components.creature import COMBATANT, Creature, StatedConditions
from vambrace.ecs.errors import Errors, quoted
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Path
from vambrace.encounters.scenario.campaign import Campaign
from vambrace.encounters.scenario.gear import GEAR_KEYS, Armory, Components
from vambrace.encounters.scenario.vocabulary import feat_readers
from vambrace.formats.measures import kebab
from vambrace.formats.reading import inside
from vambrace.rules.core.feats.unplayed import UNPLAYED_FEATS
from vambrace.rules.features import library
from vambrace.rules.features.bearing import LISTS, Features, Named, name_and_choice
from vambrace.rules.features.catalog import Catalog
from vambrace.rules.features.library import TABLES
from vambrace.rules.features.rule import features_in
from vambrace.rules.features.variants import NOTHING_GIVEN
from vambrace.rules.loading.ruleset import Definitions, RuleChoice


def catalog_of(
    own: Mapping[str, Any],
    choices: list[tuple[RuleChoice, str]],
    rules: Iterable[str],
    errors: Errors,
) -> Catalog:
    """`own` is the scenario as it was written, and `choices` are its `[rules]` and the changes.

    A later one's definitions win, and the campaign's count for least.
    """
    catalog = Catalog(set(rules), errors)
    (first, first_place), *changes = choices
    layers = [
        (own.get("campaign") or {}, "campaign"),
        (_tables(first), first_place),
        (own, ""),
        *((_tables(choice), place) for choice, place in changes),
    ]
    for tables, place in layers:
        for table in TABLES:
            catalog.define(table, tables.get(table) or {}, inside(place, table))
    catalog.choose(choices)
    return catalog


def _tables(choice: RuleChoice) -> dict[str, Any]:
    return {"features": choice.features, "conditions": choice.conditions}


def bring_borne(
    catalog: Catalog,
    entities: Mapping[Path, Components],
    places: Mapping[str, Callable[[str], str]],
) -> None:
    """`places` gives, for each combatant, the place of a key of its sheet."""
    for path, components in entities.items():
        if path[-2] in GEAR_KEYS:
            _bring_gear(catalog, path[-2], path[-1], components)
        if path[-2] != COMBATANT:
            continue
        where = places[path[-1]]
        _bring_listed(catalog, components, where)
        for name in (
            components[StatedConditions].conditions if StatedConditions in components else ()
        ):
            catalog.condition_or_label(name, where("conditions"))
        for held in components[Conditions].names if Conditions in components else ():
            if held in catalog.places["conditions"] or held in library.names("conditions"):
                catalog.condition(held, where("veteran"))


def _bring_listed(catalog: Catalog, components: Components, where: Callable[[str], str]) -> None:
    """A feat works in `feats` or in `features`, so each is put where its rules look for it."""
    sheet = components[Creature]
    listed = components[Features].features if Features in components else ()
    features, feats = [], list(sheet.feats)
    for index, named in enumerate(listed):
        place = f"{where('features')}[{index}]"
        if not (catalog.defines(named.name) or named.given != NOTHING_GIVEN) and (
            feat := _as_feat(catalog, named, place)
        ):
            feats += [] if feat in sheet.feats else [feat]
        else:
            catalog.bear(named, place, feats=feat_readers)
            features.append(named)
    for feat in sheet.feats:
        catalog.feat(feat, where("feats"))
        name, choice = name_and_choice(feat)
        if catalog.brings_rules(name) and all(each.name != name for each in listed):
            features.append(Named(name, choice))
    if len(feats) > len(sheet.feats):
        components[Creature] = replace(sheet, feats=tuple(feats))
    if tuple(features) != listed:
        components[Features] = Features(tuple(features))


def _as_feat(catalog: Catalog, named: Named, place: str) -> str | None:
    """How `feats` would name it, if it is a feat that has no definition."""
    readers = feat_readers()
    if named.name not in readers and named.name not in UNPLAYED_FEATS:
        return None
    if not catalog.plays_any(readers.get(named.name, ())):
        catalog.idle.append((place, f"no rule in play reads the feat {quoted(named.name)}"))
    return kebab(f"{named.name} ({named.choice})") if named.choice else named.name


def bring_own_gear(catalog: Catalog, armory: Armory) -> None:
    """A scenario's own gear is checked whether or not anyone carries it."""
    for group, gear_table in armory.gear_tables.items():
        for name, components in gear_table.own.items():
            _bring_gear(catalog, group, name, components)


def _bring_gear(catalog: Catalog, group: str, name: str, components: Components) -> None:
    for kind in LISTS:
        for index, named in enumerate(components[kind].features if kind in components else ()):
            catalog.bear(named, f"{GEAR_KEYS[group]}.{name}.features[{index}]", "on_gear")


def unused(catalog: Catalog, own: Iterable[str], templates: object) -> Iterator[tuple[str, str]]:
    """The place of each of a scenario's `own` features that nothing bears, and the cause."""
    for written in own:
        name = kebab(written)
        idle = name not in catalog.asked_for
        # A template is read only when it is used, so its text has to do.
        if idle and name not in kebab(str(templates)):
            yield inside("features", written), "no sheet or gear has it, nor `rules.everyone`"


def definitions_to_carry(fight: Fight, before: Campaign | None) -> tuple[Definitions, Definitions]:
    """For a campaign: the features and the conditions in play."""
    features, conditions = (before.features, before.conditions) if before else ({}, {})
    rules = features_in(fight).items()
    return (
        features | {name: it.feature for name, it in rules if it.feature is not None},
        conditions | {name: it.condition for name, it in rules if it.condition is not None},
    )
