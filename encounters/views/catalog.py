"""The names that the GM's commands take, for a page to offer."""

from msgspec import Struct

from vambrace.components.creature import COMBATANT, LIMB, Creature
from vambrace.components.gear import ARMOR, ITEM, WEAPON
from vambrace.ecs.errors import Errors
from vambrace.ecs.fight import Fight
from vambrace.ecs.world import Entity
from vambrace.encounters.edits.catalogs import catalogs_of, features_of
from vambrace.encounters.scenario.loading import Scenario
from vambrace.rules.loading.library import creature_names
from vambrace.systems.condition.states import imposable_in
from vambrace.systems.gm.hooks import DIALS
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
    limbs: dict[str, dict[str, int]]
    """The numbers of each part, for those that a view leaves out while it is unhurt."""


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
    part, weapon, armor, item = [
        {name: settable(each) for name, each in creature.owned(group).items()}
        for group in (LIMB, WEAPON, ARMOR, ITEM)
    ]
    limbs = {name: _numbers_of(limb) for name, limb in creature.owned(LIMB).items()}
    return Settable(settable(creature), part, weapon, armor, item, limbs)


def _numbers_of(limb: Entity) -> dict[str, int]:
    numbers = {
        dial.name: dial.whole if dial.value is None else dial.value for dial in DIALS.answers(limb)
    }
    return {name: number for name, number in numbers.items() if number is not None}
