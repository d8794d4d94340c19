"""The names that a form suggests to a GM, beyond those in the view."""

from collections.abc import Iterable

from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.ecs.holds import Held
from vambrace.encounters.encounter import Encounter
from vambrace.encounters.scenario.newcomers import catalogs_of
from vambrace.rules.features import library as features
from vambrace.rules.loading import library
from vambrace.systems.condition.states import imposable_in


def suggestions(encounter: Encounter) -> dict[Held, list[str]]:
    fight = encounter.runner.fight
    templates, armory, _ = catalogs_of(encounter.scenario, fight)
    own_conditions = encounter.scenario.declared.get("conditions", ())
    names: dict[Held, Iterable[str]] = {
        "condition": [*imposable_in(fight), *features.names("conditions"), *own_conditions],
        "rule": library.known_rules(),
        "template": [*templates, *library.creature_names()],
        "catalog-weapon": armory.gear_tables[WEAPON].names(),
        "catalog-armor": armory.gear_tables[ARMOR].names(),
        "catalog-item": armory.gear_tables[ITEM].names(),
    }
    return {held: sorted(set(each)) for held, each in names.items()}
