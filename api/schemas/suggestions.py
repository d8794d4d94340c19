"""The names that a form suggests to a GM, beyond those in the view."""

from collections.abc import Iterable

from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.ecs.holds import Held
from vambrace.encounters.edits.catalogs import catalogs_of
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.views.catalog import gm_catalog
from vambrace.rules.loading import library


def suggestions(encounter: Encounter) -> dict[Held, list[str]]:
    fight = encounter.runner.fight
    known = gm_catalog(encounter.scenario, fight)
    _, armory, _ = catalogs_of(encounter.scenario, fight)
    names: dict[Held, Iterable[str]] = {
        "condition": known.conditions,
        "player": known.players,
        "rule": library.known_rules(),
        "template": [*known.templates, *known.bestiary],
        "catalog-weapon": armory.gear_tables[WEAPON].names(),
        "catalog-armor": armory.gear_tables[ARMOR].names(),
        "catalog-item": armory.gear_tables[ITEM].names(),
    }
    return {held: sorted(set(each)) for held, each in names.items()}
