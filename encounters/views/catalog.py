"""The names that the GM's commands take, for a page to offer."""

from msgspec import Struct

from vambrace.components.creature import COMBATANT, LIMB, Creature
from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.ecs.errors import Errors
from vambrace.ecs.fight import Fight
from vambrace.encounters.scenario.loading import Scenario
from vambrace.encounters.scenario.newcomers import catalogs_of, features_of
from vambrace.rules.loading.library import creature_names
from vambrace.systems.condition.states import imposable_in
from vambrace.systems.gm.values import settable
from vambrace.systems.lookup import find_combatant


class GmCatalog(Struct, frozen=True):
    """What the GM can bring into a fight, and who plays in it."""

    templates: list[str]
    """The scenario's, and those of its gear catalogs."""
    bestiary: list[str]
    conditions: list[str]
    players: list[str]


class Settable(Struct, frozen=True):
    """The names that `set-value` takes: for a combatant, and by its parts and pieces of gear."""

    own: list[str]
    part: dict[str, list[str]]
    weapon: dict[str, list[str]]
    armor: dict[str, list[str]]
    item: dict[str, list[str]]


def gm_catalog(scenario: Scenario, fight: Fight) -> GmCatalog:
    templates, _, _ = catalogs_of(scenario, fight)
    defined = features_of(scenario, fight, Errors()).names("conditions")
    everyone = fight.scene.owned(COMBATANT).values()
    return GmCatalog(
        sorted(templates),
        sorted(set(creature_names()) - set(templates)),
        sorted({*imposable_in(fight), *defined}),
        sorted({player for each in everyone for player in each[Creature].player}),
    )


def settable_of(fight: Fight, combatant: str) -> Settable:
    creature = find_combatant(fight.scene, combatant)
    owned = [
        {name: settable(each) for name, each in creature.owned(group).items()}
        for group in (LIMB, WEAPON, ARMOR, ITEM)
    ]
    return Settable(settable(creature), *owned)
