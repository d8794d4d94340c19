"""What a badly hurt part needs before it is any use again."""

from collections.abc import Mapping

from vambrace.rules.core.medicine.public import OPERABLE
from vambrace.rules.kit.basics import Component, Entity, Event
from vambrace.rules.kit.conditions import Condition, declare_condition, lift
from vambrace.rules.kit.gear import parts_of
from vambrace.rules.modern.injuries.limb_pools import (
    Injury,
    PartPools,
    Severity,
    enter_state,
    severity_of,
)

NEEDS_SURGERY = declare_condition(OPERABLE, "The part does not heal until it is operated on.")
NEEDS_REPLACEMENT = declare_condition(
    "in-need-of-replacement", "The part cannot heal, and must be replaced."
)


class Owed(Component, frozen=True, tag="owed"):
    """On a part that takes more than one operation or one replacement."""

    surgeries: int = 1
    organs: int = 0

    def shown(self) -> Mapping[str, object]:
        return {"surgeries_owed": self.surgeries, "organs_owed": self.organs}


class PartTreated(Event, tag="part-treated"):
    part: str
    left: int | None = None
    """How many more operations it takes, if any."""
    told = "{target}'s {part} is operated on[, with {left} more to go]."
    public = ("part",)


def repair(part: Entity) -> None:
    """Count one surgery. The last leaves the part broken, so that it heals as any other does."""
    owed = part.get(Owed) or Owed()
    left = owed.surgeries - 1
    part.fight.emit(PartTreated(part.name, left if left > 0 else None, target=part.owner.name))
    if left > 0:
        part.set(Owed(left, owed.organs))
    elif NEEDS_REPLACEMENT.name in part.marks:
        part.set(Owed(0, owed.organs))
        lift(part, NEEDS_SURGERY)
    else:
        part.remove(Owed)
        part.change(PartPools, health=part[PartPools].max_health, hit_points=0)
        enter_state(part, "broken")


def renew(part: Entity) -> None:
    """Make a part as good as new."""
    part.remove(Owed)
    if pools := part.get(PartPools):
        part.change(PartPools, health=pools.max_health, hit_points=pools.max_hit_points)
        enter_state(part, "sound")


def care_for(injury: Injury) -> list[Condition]:
    """A crippled part needs surgery, and a destroyed one a replacement."""
    if injury.severity == Severity.DESTROYED:
        return [NEEDS_REPLACEMENT]
    return [NEEDS_SURGERY] if injury.severity == Severity.CRIPPLED else []


def worst_in(creature: Entity, limb: str) -> Severity:
    """The worst severity of an arm or leg and of its hand or foot."""
    return max(map(severity_of, parts_of(creature, limb)))
