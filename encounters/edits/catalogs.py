"""The templates, gear and features that a fight in play can draw on."""

from collections.abc import Mapping
from typing import Any

from vambrace.ecs.dispatch.rule import Rulebook
from vambrace.ecs.errors import Errors
from vambrace.ecs.fight import Fight
from vambrace.encounters.scenario.campaign import Campaign
from vambrace.encounters.scenario.features import catalog_of, definitions_to_carry
from vambrace.encounters.scenario.gear import OWN_TABLES, Armory, templates_of
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.scenario.settings.applying import apply_settings
from vambrace.encounters.scenario.sources import Choices
from vambrace.rules.features import library
from vambrace.rules.features.catalog import Catalog
from vambrace.rules.loading.added_rules import later_choices, settings_of
from vambrace.rules.loading.ruleset import Ruleset, Settings, gear_of

_Catalogs = tuple[Mapping[str, Any], Armory, Campaign | None]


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


def _gear_in_use(scenario: Scenario, fight: Fight) -> list[str]:
    """A change of rules takes no catalog away, since the scenario's own gear may draw on it."""
    choices = [choice for choice, _ in choices_of(scenario, fight)]
    gear: list[str] = []
    for count in range(1 + len(scenario.changes), len(choices) + 1):
        latest = gear_of(choices[:count])
        gear = [each for each in gear if each not in latest] + latest
    return gear


def choices_of(scenario: Scenario, fight: Fight) -> Choices:
    """Its `[rules]`, what was laid over them as it loaded, and each `set-rules` since."""
    return [(choice, "rules") for choice in (*scenario.choices, *later_choices(fight))]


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
