"""What a combatant has that a fight uses up."""

from collections import Counter
from typing import Literal

from vambrace.components.gear import ARMOR, ITEM, WEAPON, Ammunition
from vambrace.ecs.world import Entity
from vambrace.rules.core.medicine.drugs import Doses
from vambrace.rules.features.effects.limits import counted_uses

SupplyKind = Literal["pool", "ammunition", "loaded", "uses"]
"""`loaded` is the magazine of a weapon whose spare rounds are not counted."""
Supplies = dict[tuple[SupplyKind, str], int]


def supplies_of(creature: Entity) -> Supplies:
    found: Counter[tuple[SupplyKind, str]] = Counter()
    for component in creature.values():
        for label in component.labels:
            if label.gauge and label.maximum:
                found["pool", label.key] = _amount(component.shown()[label.key])
        for key in component.runs_out:
            found["uses", key] = _amount(component.shown()[key])
    for name, left in counted_uses(creature).items():
        found["uses", name] += left
    for group in (WEAPON, ARMOR, ITEM):
        for name, gear in creature.owned(group).items():
            if rounds := gear.get(Ammunition):
                kind: SupplyKind = "loaded" if rounds.spare is None else "ammunition"
                found[kind, name] = rounds.loaded + (rounds.spare or 0)
            if Doses in gear:
                found["uses", name] += gear[Doses].doses
            for feature, left in counted_uses(gear).items():
                found["uses", feature] += left
    return dict(found)


def _amount(shown: object) -> int:
    """A pool that is below zero has nothing left."""
    return max(0, shown) if isinstance(shown, int) else 0
