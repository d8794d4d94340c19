"""Encumbrance counted in items, readied and stowed."""

from collections.abc import Iterable

from vambrace.rules.core.gear.load import ENCUMBERED, HEAVILY_ENCUMBERED, OVERLOADED
from vambrace.rules.kit.basics import Entity, Event, Modifier, Rule, Summed, any_of
from vambrace.rules.kit.conditions import set_conditions
from vambrace.rules.kit.creatures import (
    ArmorFields,
    ItemFields,
    SheetFields,
    WeaponFields,
    ability_score,
)
from vambrace.rules.kit.gear import ARMOR, ITEM, carried_weapons
from vambrace.rules.kit.measures import Count
from vambrace.rules.kit.movement import CAPACITY, LOAD_CHANGED, SPEED, Load

_BURDENS = (ENCUMBERED, HEAVILY_ENCUMBERED, OVERLOADED)
_BURDENED = any_of(*(each.name for each in _BURDENS))


class WeaponBulk(WeaponFields, frozen=True, tag="weapon-bulk"):
    encumbrance: Count


class ArmorBulk(ArmorFields, frozen=True, tag="armor-bulk"):
    encumbrance: Count


class ItemBulk(ItemFields, frozen=True, tag="item-bulk"):
    encumbrance: Count


class Stowed(SheetFields, frozen=True, tag="stowed"):
    stowed: Count


class LoadCounted(Event, tag="load-counted"):
    readied: int
    most_readied: int
    stowed: int
    most_stowed: int
    modifiers: list[Modifier]
    summed = Summed("Capacity, in percent", base=100)
    told = (
        "{target} has {readied} of {most_readied#item} readied and {stowed} of {most_stowed} "
        "stowed[ (in percent, {modifiers})]."
    )
    public = None


def _bulk(gear: Iterable[Entity]) -> int:
    stated = [each.get(WeaponBulk) or each.get(ArmorBulk) or each.get(ItemBulk) for each in gear]
    return sum(each.encumbrance if each else 1 for each in stated)


class ReadiedLoad(Rule, frozen=True):
    """A creature readies items up to half its Strength, and stows up to its Strength.

    With up to 2 more readied or 4 more stowed, a 10 m move becomes 7 m; with as much again, 5 m.
    """

    id = "core.readied-load"
    replaces = ("core.load",)
    ruling = (
        "Weapons and armor are readied. Other items, and the sheet's `stowed`, are stowed. Each "
        "counts 1 unless it states its `encumbrance`. Past the last limit it can only crawl."
    )

    readied_percent: Count = 50
    stowed_percent: Count = 100
    more_readied: Count = 2
    more_stowed: Count = 4
    speed_percents: tuple[Count, Count] = (70, 50)

    @LOAD_CHANGED.reacts(unless_actor="body:vehicle")
    def count(self, load: Load) -> None:
        creature = load.actor
        weapons = [each for each in carried_weapons(creature) if "natural" not in each.marks]
        readied = _bulk([*weapons, *creature.owned(ARMOR).values()])
        stowed = _bulk(creature.owned(ITEM).values()) + (creature.get(Stowed) or Stowed(0)).stowed
        modifiers: list[Modifier] = []
        strength, capacity = (
            ability_score(creature, "str"),
            CAPACITY.tally(creature, modifiers, 100),
        )
        most_readied, most_stowed = (
            strength * percent // 100 * capacity // 100
            for percent in (self.readied_percent, self.stowed_percent)
        )
        burden = [
            each
            for tier, each in enumerate(_BURDENS)
            if readied > most_readied + tier * self.more_readied
            or stowed > most_stowed + tier * self.more_stowed
        ][-1:]
        if creature.marks & _BURDENED != {each.name for each in burden}:
            counts = (readied, most_readied, stowed, most_stowed)
            load.fight.emit(LoadCounted(*counts, modifiers, target=creature.name))
            set_conditions(creature, burden)

    @SPEED.adjusts(when=_BURDENED, stage="burden")
    def load(self, creature: Entity, speed: int) -> int:
        return speed * self.speed_percents[ENCUMBERED.name not in creature.marks] // 100
